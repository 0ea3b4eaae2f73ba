// Fuzzing the reader and the writer of a player's board size.
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"
#include "storage/connect4/configuration_file.hpp"

namespace sobremesa::fuzz {

void fuzz_configuration(std::string_view input) {
    const TrialFolder folder;
    const Path file = folder.file_with("Ana_configuracion.txt", input);
    const connect4::Size size = storage::read_board_size(folder.dir, file);
    const bool was_refused = folder.warnings > 0;
    require(size.is_valid(), "a board's sides are from 1 to 10");
    require(!was_refused || size == connect4::Size(), "a file that cannot be read gives 10x10");

    storage::write_board_size(folder.dir, file, size);
    require(!was_refused || folder.has_kept(file, input), "a file that cannot be read is backed up");
    folder.warnings = 0;
    require(storage::read_board_size(folder.dir, file) == size && folder.warnings == 0, "a size comes back");
}

}  // namespace sobremesa::fuzz
