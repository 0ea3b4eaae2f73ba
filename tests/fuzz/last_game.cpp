// Fuzzing both forms of the last game's file.
#include "base/checksum.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"
#include "storage/connect4/last_game_file.hpp"
#include "support/failure.hpp"

namespace sobremesa::fuzz {
namespace {

constexpr std::string_view last_game_magic{"SC4\0", 4};

/// The bytes and then their checksum, which a fuzzer would seldom guess.
std::string with_checksum(std::string_view bytes) {
    std::string sealed(bytes);
    for (const int shift : {0, 8, 16, 24}) sealed += static_cast<char>(checksum(bytes) >> shift);
    return sealed;
}

/// Reads the bytes as a last game, and writes what they hold.
void try_last_game(std::string_view bytes) {
    constexpr connect4::Size configured{7, 6};
    const TrialFolder folder;
    const Path file = folder.file_with("Ana_ultimapartida.dat", bytes);
    std::optional<storage::Replay> game;
    const auto read_game = [&] { game = storage::read_last_game(folder.dir, file, configured); };
    if (!succeeds(read_game) && testing::failure_of(read_game) == "file.newer") {
        require(!succeeds([&] { storage::write_last_game(file, {}); }), "a later version's file is not replaced");
    }
    succeeds([&] { storage::pin_board_of_last_game(folder.dir, file, configured); });
    require(folder.has_kept(file, bytes), "the original's game is backed up before it is rewritten");
    if (!game) return;

    require(game->size.is_valid() && !find_illegal_move(game->size, game->moves), "the game is legal");
    require(storage::read_last_game(folder.dir, file, {4, 9}) == game, "a pinned game keeps its board");
    storage::write_last_game(file, *game);
    require(storage::read_last_game(folder.dir, file, configured) == game, "a game comes back as it was written");
    require(!bytes.starts_with(last_game_magic) || folder.read(file) == bytes, "a game has one binary form");
}

}  // namespace

void fuzz_last_game(std::string_view input) {
    try_last_game(input);
    if (input.starts_with(last_game_magic)) try_last_game(with_checksum(input));
}

}  // namespace sobremesa::fuzz
