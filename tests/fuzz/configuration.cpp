// Fuzzing the reader and the writer of a player's board size.
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"
#include "storage/connect4/configuration_file.hpp"

namespace sobremesa::fuzz {

void fuzz_configuration(std::string_view input) {
    const TrialFolder folder;
    const Path file = folder.file_with("Ana_configuracion.txt", input);
    connect4::Size size{7, 6};
    const bool was_read = folder.dir.attempt([&] { size = storage::read_board_size({&file, 1}); });
    require(size.is_valid(), "a board's sides are from 1 to 10");

    storage::write_board_size(folder.dir, file, size);
    require(was_read || folder.has_kept(file, input), "a file that cannot be read is backed up");
    require(storage::read_board_size({&file, 1}) == size, "a size comes back");
}

}  // namespace sobremesa::fuzz
