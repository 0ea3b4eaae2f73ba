// Fuzzing the JSON files under `.sobremesa`: the saved games of both kinds, the notebook, practice totals and seats.
#include "base/encoding.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"
#include "service/home/seating.hpp"
#include "sessions/generala/session.hpp"
#include "storage/connect4/result_ledger.hpp"
#include "storage/notebook.hpp"
#include "storage/stored_json.hpp"
#include "support/failure.hpp"
#include "views/connect4/page.hpp"
#include "views/generala/page.hpp"

namespace sobremesa::fuzz {
namespace {

using storage::Json;

/// Requires that each number at the top of a file that was `written` again is the one that was read in `input`.
void require_same_numbers(std::string_view input, std::string_view written) {
    const Json before = storage::parse_json(decode_text(input));
    const Json after = storage::parse_json(written);
    for (const auto& [name, value] : after.items()) {
        require(!value.is_number() || name == "version" || !before.value(name, value).is_number() ||
                    before.value(name, value).get<double>() == value.get<double>(),
                "no number is cut to fit");
    }
}

/// The record that `read` finds in the input, if any. It must come back as it is after being written.
template <class Record>
std::optional<Record> sound_record(std::string_view input, Record (*read)(const storage::ShelvedGame&)) {
    std::optional<Record> record;
    if (!succeeds([&] { record = read({1, "1.json", std::string(input)}); })) return std::nullopt;
    const std::string written = to_text(*record);
    require(read({1, "1.json", written}) == record, "a saved game comes back as it was written");
    require_same_numbers(input, written);
    return record;
}

/// Shows a saved game of Conecta 4, and takes back all of its moves.
void try_connect4_record(std::string_view input) {
    const auto record = sound_record(input, storage::read_connect4_record);
    if (!record) return;
    const TrialFolder folder;
    sessions::Connect4Session session(folder.dir, storage::Nick::typed("Ana"), *record);
    do {
        require(views::game_page(session, catalogue()).is_object(), "a saved game can be shown");
    } while (session.can_undo() && session.undo() == sessions::Step::done);
}

/// Shows a saved game of Generala, and takes back all of its steps.
void try_generala_record(std::string_view input) {
    auto record = sound_record(input, storage::read_generala_record);
    if (!record) return;
    require(views::game_page(*record, catalogue()).is_object(), "a saved game can be shown");
    require(record->log.rewound(record->log.entries().size()) == record->log, "its moves lead to it again");
    require(record->log.rewound(0).game() == generala::Game(record->table.rules, record->log.founders()),
            "undoing every step leads to the start");
}

/// Reads a notebook, and changes it.
void try_notebook(std::string_view input) {
    const TrialFolder folder;
    const Path file = folder.file_with("notebook.json", input);
    const storage::Notebook notebook = read_notebook(folder.dir, folder.path());
    const bool was_refused = folder.warnings > 0;
    require(is_level(notebook.level), "the notebook's level is one of the computer's");
    const bool was_changed = update_notebook(folder.dir, folder.path(), [](storage::Notebook& /*same*/) {});
    require(!was_refused || folder.has_kept(file, input), "a notebook that cannot be read is kept");
    if (was_refused) return;
    require(was_changed && read_notebook(folder.dir, folder.path()).lessons.size() == notebook.lessons.size(),
            "a notebook keeps its games");
    require_same_numbers(input, folder.read(file));
}

/// Reads the totals of practice games.
void try_practice(std::string_view input) {
    const TrialFolder folder;
    folder.write("practice.json", input);
    std::optional<storage::PracticeTotals> totals;
    if (!succeeds([&] { totals = read_practice(folder.dir, folder.path()); }) || !totals) return;
    for (const auto& [level, tally] : *totals) require(tally.games() > 0, "each level's averages can be taken");
    const std::string written = to_text(*totals);
    folder.write("practice.json", written);
    require(to_text(read_practice(folder.dir, folder.path()).value()) == written, "totals come back as they were");
}

/// Reads a table's seats, and changes them.
void try_seats(std::string_view input) {
    const TrialFolder folder;
    const Path file = folder.file_with("seats/1.json", input);
    service::Seating seating(folder.dir, folder.path(), 1);
    const bool was_refused = folder.warnings > 0;
    require(!was_refused || seating.is_vacant(), "seats that cannot be read are free");
    const service::Holder holder{seating.holder(0).device + "another"};
    seating.assign(0, holder);
    const auto check_version = [&] { storage::read_stored_json(file, input, [](const Json&) { return true; }); };
    if (testing::failure_of(check_version) == "file.newer") {
        require(folder.read(file) == input, "a later version's file is not replaced");
    } else {
        require(service::Seating(folder.dir, folder.path(), 1).holder(0) == holder, "seats come back");
    }
}

}  // namespace

void fuzz_saved_games(std::string_view input) {
    try_connect4_record(input);
    try_generala_record(input);
    try_notebook(input);
    try_practice(input);
    try_seats(input);
}

}  // namespace sobremesa::fuzz
