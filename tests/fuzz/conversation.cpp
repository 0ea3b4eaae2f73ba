// Pointing the standard streams at files, and playing.
#include "fuzz/conversation.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include "base/text.hpp"
#include "console/connect4/menu.hpp"
#include "console/generala/room.hpp"
#include "console/generala/setup.hpp"
#include "fuzz/trial_folder.hpp"

namespace sobremesa::fuzz {
namespace {

/// Whether the line asks the coach, or could choose the level that needs Generala's table or a deep search.
bool starts_a_search(std::string_view line) {
    using enum console::Word;
    if (std::ranges::count(std::array{hint, tutor, review, practice, level}, console::Command(line).word) > 0) {
        return true;
    }
    std::vector<storage::Seat> seats;
    succeeds([&] { seats = console::typed_seats(line); });
    return std::ranges::count(seats, storage::highest_level, &storage::Seat::level) > 0;
}

/// Plays until the input ends. Only the menus catch a Failure, so one that escapes is a finding.
void play_to_the_end(bool is_connect4, const Path& data_dir) {
    console::Dialog dialog(views::Language::spanish, data_dir, 1);
    try {
        if (is_connect4) {
            console::Connect4Menu(dialog, {.level = storage::lowest_level}).run();
        } else {
            for (console::GeneralaRoom room(dialog);;) room.start({});
        }
    } catch (const console::Quit& quit) {
        require(quit.status == 0, "the end of input is no error");
    }
}

/// Requires that every game in the folder can be read again.
template <class Record>
void require_readable_games(const Path& folder, Record (*read)(const storage::ShelvedGame&)) {
    const storage::GameShelf shelf(folder);
    for (const int id : shelf.all()) require(succeeds([&] { read(shelf.get(id)); }), "each saved game can be read");
}

}  // namespace

bool try_conversation(std::string_view input) {
    const bool is_connect4 = input.starts_with("conecta4\n");
    if (!is_connect4 && !input.starts_with("generala\n")) return false;
    std::string typed;
    for (const std::string_view line : lines_of(input.substr(input.find('\n') + 1))) {
        if (!starts_a_search(line)) typed += std::string(line) + '\n';
    }

    const TrialFolder folder;
    // NOLINTBEGIN(cppcoreguidelines-owning-memory): the streams stay the C library's.
    require(std::freopen(folder.file_with("typed", typed).c_str(), "r", stdin) != nullptr, "the input opens");
    require(std::freopen(folder.file_with("shown", "").c_str(), "a", stdout) != nullptr, "the output opens");
    // NOLINTEND(cppcoreguidelines-owning-memory)
    std::FILE* const reports = std::exchange(stderr, stdout);  // Descriptor 2 stays open for the sanitizers.
    play_to_the_end(is_connect4, folder.path());
    stderr = reports;

    require_plain(folder.read("shown"));
    require_readable_games(generala_folder(folder.dir), storage::read_generala_record);
    for (const std::string& player : list_folder(private_folders(folder.dir))) {
        require_readable_games(private_folders(folder.dir) / player, storage::read_connect4_record);
    }
    return true;
}

}  // namespace sobremesa::fuzz
