// A copy of the data directory that version 1 of the formats wrote.
#pragma once

#include "cli/program.hpp"
#include "support/project_files.hpp"

namespace sobremesa::testing {

/// A test that works on a copy of `stored-v1`.
class StoredFolder : public ProgramTest {
public:
    /// The private folder of Iñaki, its one player of Conecta 4.
    static constexpr std::string_view player_folder = ".sobremesa/conecta4/9c386174c4891a62/";

    /// Makes the copy.
    StoredFolder() { restore(); }

    /// Starts again from a fresh copy of a folder in tests/cli.
    void restore(const Path& stored = "stored-v1") const {
        clear();
        copy(project_file("tests/cli") / stored, path(), std::filesystem::copy_options::recursive);
    }
};

}  // namespace sobremesa::testing
