// Generala in a data directory: merging its one shelf, its house rules and its sheet, and finding who has played.
#include "storage/game_kind.hpp"
#include "storage/generala/family_rules.hpp"
#include "storage/generala/record.hpp"
#include "storage/generala/sheet_writer.hpp"
#include "storage/merge/shelf_merge.hpp"

namespace sobremesa::storage {
namespace {

/// Merges the games and the notebook. With no `folder` of theirs, it only respells our own.
void merge_tables(const Merging& merging, const Names& names, const std::optional<Path>& folder) {
    const auto read = [&](const ShelvedGame& saved) {
        GeneralaRecord record = read_generala_record(saved);
        const std::vector<Seat> as_saved = record.table.seats;
        respell(record.table.seats, names);
        GameCopy copy = copy_of(saved, record);
        copy.is_respelled = record.table.seats != as_saved;
        return copy;
    };
    merging.ours.attempt(
        [&] { merge_shelves(merging, WriteAccess(merging.ours), generala_folder(merging.ours), folder, read); });
}

/// Takes their jugadas.csv if we have none. Otherwise, if no saved game of theirs can hold it, it is kept as a backup.
void merge_sheet(const Merging& merging) {
    const WriteAccess access(merging.ours);
    const Path file = merging.ours.root / "jugadas.csv";
    const auto sheet = read_file(merging.theirs.root / "jugadas.csv", max_file_bytes);
    const auto own = sheet ? read_file(file, max_file_bytes) : std::nullopt;
    if (sheet == own || (own && is_there(generala_folder(merging.theirs)))) return;
    if (!own) write_file(file, *sheet);
    if (!own || merging.ours.quiet().back_up(file, *sheet)) ++merging.merged.sheets;
}

/// Adds all that they have of Generala.
void merge_generala(const Merging& merging, const Names& names) {
    merge_tables(merging, names, generala_folder(merging.theirs));
    std::tie(merging.merged.rules, merging.merged.redefined) = merge_family_rules(merging.ours, merging.theirs);
    merging.ours.attempt([&] { merge_sheet(merging); });
}

/// Gives the people in the saved games their current names.
void respell_tables(const DataDir& dir, const Names& names) {
    Merged untold;
    merge_tables({dir, dir, untold}, names, std::nullopt);
}

/// The people who gave a name at each of the `latest` games that were played, and alone, each one who has a routine.
std::vector<Company> people_at_tables(const DataDir& dir, int latest) {
    const GameShelf shelf(generala_folder(dir));
    std::vector<Company> tables;
    for (const int id : shelf.all()) {
        if (std::ssize(tables) == latest) break;
        const auto record = read_game(dir, shelf, id, read_generala_record);
        if (!record || record->is_unplayed()) continue;
        Company& people = tables.emplace_back();
        for (const auto& [name, level] : record->table.seats) {
            if (level == person && !name.empty() && !seat_number_in(name)) people.push_back(name);
        }
    }
    const Names names = Names::of(dir.quiet());
    for (const auto& [name, routine] : read_notebook(dir.quiet(), generala_folder(dir)).routines) {
        if (!name.empty()) tables.push_back({names.current(name)});
    }
    return tables;
}

}  // namespace

GameKind generala_kind() {
    return {.name = "generala",
            .is_own_file = [](std::string_view name) { return name == "jugadas.csv"; },
            .catch_up = catch_up_sheet,
            .merge = merge_generala,
            .follow_names = respell_tables,
            .companies = people_at_tables,
            .ends_turn = [](std::string_view play) { return play.starts_with("score") || play.starts_with("write"); }};
}

}  // namespace sobremesa::storage
