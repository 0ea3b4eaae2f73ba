// Fuzzing the reader and the writer of a player's results.
#include <tuple>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "connect4/rules/size.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"
#include "storage/connect4/results_file.hpp"

namespace sobremesa::fuzz {
namespace {

constexpr std::string_view results_name = "Ana_resultados.txt";

/// The sum of a results file that holds these bytes.
storage::Tally tally_of(const TrialFolder& folder, std::string_view bytes) {
    folder.write(results_name, bytes);
    return read_results(folder.dir, storage::PlayerFiles::of(folder.dir, storage::Nick::typed("Ana")));
}

/// A tally's numbers, to compare.
auto numbers_of(const storage::Tally& tally) { return std::tuple(tally.won, tally.lost, tally.drawn, tally.moves); }

/// The text as an editor might leave it: with a byte-order mark, indented, and with Windows' line ends.
std::string as_edited(std::string_view text) {
    std::string edited = "\ufeff";
    for (const std::string_view line : lines_of(text)) edited += ' ' + std::string(line) + "\r\n";
    return edited;
}

}  // namespace

void fuzz_results(std::string_view input) {
    const TrialFolder folder;
    folder.write("Ana_configuracion.txt", "7\n6\n");
    storage::Tally tally = tally_of(folder, input);
    require(tally.moves >= 0 && tally.moves <= tally.games() * connect4::Size().cells(), "each game fits on a board");

    constexpr storage::Result won{storage::Outcome::won, 4};
    const std::string longer = results_with(folder.path() / results_name, won);
    require(!wide_mark_of(input).empty() || longer.starts_with(input), "every line stays");
    require(numbers_of(tally_of(folder, as_edited(decode_text(input)))) == numbers_of(tally),
            "encoding, spaces and line ends change no result");
    tally.add(won);
    require(numbers_of(tally_of(folder, longer)) == numbers_of(tally), "a new result counts once, with the old ones");
}

}  // namespace sobremesa::fuzz
