// Several devices play, undo, correct, delete, rename and exchange their folders at random. What they end with must not
// depend on the order in which things arrive, or on how often.
#include <algorithm>
#include <array>
#include <list>
#include <map>
#include <set>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "connect4/rules/notation.hpp"
#include "generala/rules/rule_text.hpp"
#include "sessions/connect4/player.hpp"
#include "sessions/generala/history.hpp"
#include "sessions/generala/opening.hpp"
#include "sessions/generala/session.hpp"
#include "sessions/lesson_queue.hpp"
#include "sessions/people.hpp"
#include "storage/generala/family_rules.hpp"
#include "storage/merge/merge.hpp"
#include "support/data_folder.hpp"
#include "support/project_files.hpp"

namespace sobremesa::sessions {
namespace {

using testing::DataFolder;

/// What has happened on any device.
struct Happened {
    std::set<std::string> begun;
    std::set<std::string> deleted;
    std::map<std::pair<Path, int>, std::string> numbered;  ///< The game that each number has been seen on.
};

/// One step of one device's people.
class RandomStep {
public:
    RandomStep(const DataFolder& device, Random& random, Happened& happened)
        : dir_(device.dir), random_(random), happened_(happened) {}

    /// Does something, unless it is refused.
    void take() {
        dir_.quiet().attempt([&] {
            const int kind = random_.below(20);
            if (kind < 8) in_connect4();
            if (kind >= 8 && kind < 16) in_generala();
            if (kind >= 16 && kind < 19) choose();
            if (kind == 19) rename_person(dir_, "Sofia", "Sofía", true);
        });
    }

private:
    /// One of some values.
    template <class Values>
    auto one_of(const Values& values) {
        return values[random_.below(static_cast<int>(values.size()))];
    }

    /// A player, whose name has two spellings.
    Connect4Player player() { return {dir_, storage::Nick::typed(one_of(std::array{"Sofia", "Sofía"}))}; }

    /// Notes mistakes in a finished game, and solves one.
    void practise(const Path& folder, int id) {
        record_lessons(dir_, folder, id, {{.decision = 0}, {.decision = 1}, {.decision = 2}});
        LessonQueue(dir_, folder, std::chrono::system_clock::now, {}).mark_solved({id, random_.below(3)});
    }

    /// Begins, plays, undoes, resigns, practises or deletes a game of Conecta 4.
    void in_connect4() {
        const Connect4Player someone = player();
        someone.log_in();
        std::vector<int> ids = storage::GameShelf(someone.folder()).all();
        if (ids.empty() || random_.below(5) == 0) {
            ids = {store_as_new(dir_, someone.folder(),
                                someone.new_game({.level = one_of(std::array{0, 3, 3})}).record())};
        }
        Connect4Session game = someone.open(one_of(ids));
        happened_.begun.insert(game.record().identity.id);
        const int kind = random_.below(10);
        if (kind == 0) {
            game.erase();
            happened_.deleted.insert(game.record().identity.id);
        } else if (game.is_over()) {
            practise(someone.folder(), game.id());
        } else if (kind < 4) {
            game.resign(true);
        } else if (kind == 4) {
            game.undo();
        } else {
            for (int move = 0; move < 2; ++move) game.play(random_.below(3));
        }
    }

    /// The same on a score pad, where a game can also be corrected and opened again.
    void in_generala() {
        namespace moves = generala::moves;
        std::vector<int> ids = storage::GameShelf(generala_folder(dir_)).all();
        if (ids.empty() || random_.below(5) == 0) {
            ids = {shelve(dir_, new_generala({.seats = {{"Sofia"}, {"Luis"}}, .real_dice = true}, 0))};
        }
        GeneralaSession game(dir_, GeneralaHistory(dir_).saved(one_of(ids)));
        happened_.begun.insert(game.record().identity.id);
        const auto row = one_of(std::array{generala::Row::escalera, generala::Row::full, generala::Row::poker});
        const int kind = random_.below(12);
        if (kind == 0) {
            game.erase();
            happened_.deleted.insert(game.record().identity.id);
        } else if (kind < 3) {
            game.play(TakeBack{});
        } else if (kind < 6) {
            game.play(moves::Correct{0, row, row, one_of(possible_points(row, game.record().table.rules))});
        } else if (game.record().is_over()) {
            practise(generala_folder(dir_), game.id());
        } else {
            game.play(kind < 8 ? moves::Write{generala::Row::generala, generala::Rules().real_points()}
                               : moves::Write{row, 0});
        }
    }

    /// Chooses a setting, names some rules, or tries a puzzle.
    void choose() {
        const Connect4Player someone = player();
        someone.log_in();
        const int kind = random_.below(4);
        if (kind == 0) someone.set_board_size({4 + random_.below(3), 6});
        if (kind == 1) std::ignore = someone.set_level(1 + random_.below(5));
        if (kind == 2) {
            const std::string rules = fmt::format("G={}", 60 + random_.below(4));
            remember_rules(dir_, {one_of(std::array{"", "Casa", "CASA", "Abuela"}), generala::parse_rules(rules)});
            if (random_.below(3) == 0)
                forget_rules(dir_, generala::parse_rules(fmt::format("G={}", 60 + random_.below(4))));
        }
        if (kind < 3) return;
        update_notebook(dir_, someone.folder(), [&](storage::Notebook& notebook) {
            notebook.puzzles.note(std::to_string(random_.below(9)), 900 + random_.below(400), random_.below(2) == 0);
        });
    }

    const storage::DataDir& dir_;
    Random& random_;
    Happened& happened_;
};

/// A shelf's games in their order, with what the coach has noted of each, and no number.
template <class Record>
std::string shelf_text(const storage::DataDir& dir, const Path& folder, Record (*read)(const storage::ShelvedGame&)) {
    const storage::GameShelf shelf(folder);
    storage::Notebook notebook = read_notebook(dir, folder);
    std::string text = fmt::format("level {}, rating {}\n", notebook.level, notebook.puzzles.rating());
    for (const int id : shelf.all()) {
        text += to_text(read(shelf.get(id)));
        for (const storage::Lesson& lesson : notebook.lessons[id])
            text += fmt::format("  {} {} {}\n", lesson.decision, lesson.solved, lesson.streak);
    }
    return text;
}

/// All that a person could see of a folder, but for its numbers and the order of its lines of results.
std::string all_of(const DataFolder& folder) {
    const storage::DataDir& dir = folder.dir;
    std::string text =
        shelf_text(dir, generala_folder(dir), storage::read_generala_record) + folder.read("ranking.txt");
    for (const std::string& name : known_names(dir)) {
        const Connect4Player player(dir, storage::Nick::typed(name));
        std::vector<storage::Result> results = storage::results_in(folder.read(name + "_resultados.txt"));
        std::ranges::sort(results);
        text += fmt::format("{} {}\n{}", name, to_string(player.board_size()), to_text(results));
        for (const auto& [level, tally] : player.practice_results())
            text += fmt::format("{}: {}\n", level, tally.games());
        text += shelf_text(dir, player.folder(), storage::read_connect4_record);
    }
    for (const auto& [name, rules] : read_family_rules(dir)) text += name + ' ' + to_string(rules) + '\n';
    return text;
}

/// The identities of a folder's games, and for each whether it is a ranked result. No number may have been another's.
std::multimap<std::string, bool> games_in(const DataFolder& folder, Happened& happened) {
    std::multimap<std::string, bool> games;
    const auto note = [&](const Path& shelf, int number, const std::string& id, bool is_ranked) {
        EXPECT_EQ(happened.numbered.try_emplace({shelf, number}, id).first->second, id);
        games.emplace(id, is_ranked);
    };
    for (const auto& [id, record] : GeneralaHistory(folder.dir).all())
        note(generala_folder(folder.dir), id, record.identity.id, false);
    for (const storage::PlayerFiles& files : storage::PlayerFiles::all(folder.dir)) {
        const Connect4Player player(folder.dir, files.nick());
        int ranked = 0;
        for (const auto& [id, record] : player.history()) {
            note(player.folder(), id, record.identity.id, record.is_over() && record.is_ranked());
            ranked += record.is_over() && record.is_ranked() ? 1 : 0;
        }
        EXPECT_EQ(player.standing().tally.games(), ranked) << files.nick().text();
    }
    return games;
}

/// Whether a merge has changed nothing.
bool is_idle(const storage::Merged& merged) {
    return merged.games_added + merged.games_changed + merged.games_deleted + merged.results_added +
               merged.results_removed + merged.notebooks + merged.boards + merged.rules + std::ssize(merged.names) ==
           0;
}

class Devices : public ::testing::TestWithParam<int> {};

TEST_P(Devices, EndAlikeWhateverTheOrderOfTheirExchanges) {
    Random random(GetParam());
    const std::array<DataFolder, 3> devices;
    std::list<DataFolder> exports;
    Happened happened;
    // Two of them begin with copies of what an earlier release stored.
    for (const DataFolder& device : std::span(devices).first(2)) {
        device.copy_from(testing::project_file("tests/cli/stored-v2"));
    }
    for (int step = 0; step < 110; ++step) {
        const DataFolder& device = devices.at(random.below(3));
        const int kind = random.below(12);
        if (kind == 0) {
            exports.emplace_back().copy_from(device.path());
        } else if (kind == 1 && !exports.empty()) {
            merge_into(device.dir, std::next(exports.begin(), random.below(static_cast<int>(exports.size())))->path());
        } else if (const DataFolder& other = devices.at(random.below(3)); kind == 2 && &other != &device) {
            merge_into(device.dir, other.path());
        } else {
            RandomStep(device, random, happened).take();
        }
        if (kind < 3) games_in(device, happened);
    }

    const std::array<DataFolder, 2> newcomers;
    for (const DataFolder& device : devices) merge_into(newcomers[0].dir, device.path());
    for (const DataFolder& old : exports) merge_into(newcomers[1].dir, old.path());
    for (const int device : {2, 0, 2, 1}) merge_into(newcomers[1].dir, devices.at(device).path());
    const std::string whole = all_of(newcomers[0]);
    EXPECT_EQ(all_of(newcomers[1]), whole);
    for (const int device : {1, 2}) merge_into(devices[0].dir, devices.at(device).path());
    for (const int device : {1, 2}) merge_into(devices.at(device).dir, devices[0].path());
    for (const DataFolder& device : devices) {
        EXPECT_EQ(all_of(device), whole);
        EXPECT_TRUE(is_idle(merge_into(device.dir, newcomers[1].path())));
        const auto games = games_in(device, happened);
        for (const auto& [id, is_ranked] : games) {
            EXPECT_EQ(games.count(id), 1);
            EXPECT_TRUE(is_ranked || !happened.deleted.contains(id)) << id;
        }
        for (const std::string& id : happened.begun) {
            EXPECT_TRUE(happened.deleted.contains(id) || whole.find(id) != std::string::npos) << id;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Seeded, Devices, ::testing::Range(1, 7));

}  // namespace
}  // namespace sobremesa::sessions
