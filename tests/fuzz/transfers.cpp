// Fuzzing what comes from another device: a directory to merge, its zip, and a game's link.
#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"
#include "sessions/connect4/player.hpp"
#include "sessions/generala/opening.hpp"
#include "storage/archive/transfer.hpp"
#include "storage/archive/zip.hpp"
#include "storage/game_link.hpp"
#include "storage/shared/shared_game.hpp"
#include "views/generala/page.hpp"
#include "views/imports.hpp"

namespace sobremesa::fuzz {
namespace {

/// Imports a zip into a directory that has games of its own, and then again.
void try_import(std::string_view zip) {
    const TrialFolder ours;
    const sessions::Connect4Player ana(ours.dir, storage::Nick::typed("Ana"));
    ana.new_game({}).resign();
    std::ignore = sessions::shelve(ours.dir, sessions::new_generala({}, 1));
    const storage::Archive before = storage::from_zip(export_folder(ours.dir, {}));
    storage::Merged merged;
    if (!succeeds([&] { merged = import_archive(ours.dir, zip); })) {
        require(storage::from_zip(export_folder(ours.dir, {})) == before, "a refused import changes nothing");
        return;
    }
    for (const Message& sentence : views::import_sentences(merged)) require_tellable(sentence);
    const sessions::Connect4Player renamed(ours.dir, ana.nick());
    require(renamed.standing().tally.lost > 0, "our own result stays");
    require(storage::GameShelf(generala_folder(ours.dir)).find(1).has_value(), "our own game stays");
    merged = import_archive(ours.dir, zip);
    require(merged.games_added + merged.games_changed + merged.games_deleted + merged.results_added +
                    merged.results_removed + merged.notebooks + merged.boards + merged.rules +
                    std::ssize(merged.names) ==
                0,
            "a second import changes nothing");
}

/// Opens a link as either game. What opens must come back from a link of its own.
void try_link(std::string_view link) {
    succeeds([&] {
        const storage::Connect4Record record = storage::read_link(link, storage::read_connect4_record);
        require(
            storage::read_link(storage::link_to(to_fields(record)), storage::read_connect4_record).game == record.game,
            "a link comes back");
    });
    succeeds([&] {
        const storage::GeneralaRecord record = storage::read_link(link, storage::read_generala_record);
        require(views::game_page(record, catalogue()).is_object(), "a link's game can be shown");
        require(
            storage::read_link(storage::link_to(to_fields(record)), storage::read_generala_record).log == record.log,
            "a link comes back");
    });
    succeeds([&] {
        const storage::SharedGame shared = storage::read_shared_link(link);
        require(storage::read_shared_link(link_to_shared(shared)) == shared, "a shared game's link comes back");
    });
}

}  // namespace

void fuzz_merge(std::string_view input) {
    storage::Archive files;
    for (const std::string_view line : lines_of(input)) {
        const std::size_t tab = line.find('\t');
        if (tab == std::string_view::npos) continue;
        std::ranges::replace(files[std::string(line.substr(0, tab))] = line.substr(tab + 1), '|', '\n');
    }
    try_import(storage::to_zip(files, {}));
}

void fuzz_zip(std::string_view input) { try_import(input); }

void fuzz_link(std::string_view input) {
    try_link(input);
    if (const storage::Json fields = storage::parse_json(input); fields.is_object()) try_link(storage::link_to(fields));
}

}  // namespace sobremesa::fuzz
