// Fuzzing the reader of sheets, and with it the decoding of text and of CSV.
#include <algorithm>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"
#include "storage/generala/sheet_reader.hpp"
#include "storage/generala/sheet_writer.hpp"

namespace sobremesa::fuzz {
namespace {

/// Requires a sheet with two to twelve players, and only scores that dice can give.
void require_possible(const generala::Sheet& sheet) {
    require(sheet.players() >= 2 && sheet.players() <= generala::max_players, "a sheet has two to twelve players");
    for (const generala::Row row : rows_of(sheet.rules())) {
        const std::vector<int> possible = possible_points(row);
        for (int player = 0; player < sheet.players(); ++player) {
            require(std::ranges::count(possible, sheet.cell(player, row).value_or(0)) > 0, "dice give each score");
        }
    }
}

}  // namespace

void fuzz_sheet(std::string_view input) {
    require(code_points(decode_text(input)).has_value(), "any bytes decode to UTF-8");
    const TrialFolder folder;
    const Path file = folder.file_with("jugadas.csv", input);
    generala::Sheet sheet;
    if (!succeeds([&] { sheet = storage::read_sheet(file, {}).sheet; }) &&
        !succeeds([&] { sheet = storage::read_sheet(file, {.zeros_open = false}, "1").sheet; })) {
        return;
    }
    require_possible(sheet);

    storage::SheetWriter(folder.dir, generala::Sheet()).save(sheet);
    require(folder.has_kept(file, input), "somebody else's sheet is backed up");
    require(storage::read_sheet(file, {.zeros_open = false}).sheet == sheet, "a sheet comes back as it was written");
}

}  // namespace sobremesa::fuzz
