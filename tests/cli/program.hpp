// Running the built program, with pipes or a real pseudo-terminal. $SOBREMESA_PROGRAM may name another one.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <gmock/gmock.h>
#include <termios.h>

#include "storage/json.hpp"
#include "support/scratch_folder.hpp"

namespace sobremesa::testing {

using storage::Json;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

inline constexpr std::string_view nick_prompt = "Dame tu nick para comenzar el juego:";
inline constexpr std::string_view option_prompt = "Dame opción:";
inline constexpr std::string_view column_prompt = "Seleccione la columna para su tirada:";
inline constexpr std::string_view dice_prompt = "¿Qué dados vuelves a tirar?";
inline constexpr std::string_view row_prompt = "¿En qué fila anotas?";

/// The content of files, by their paths within a folder.
using Files = std::map<std::string, std::string>;

/// How the program is started.
struct Launch {
    std::vector<std::string> environment;  ///< "NAME=value". They come before the test cache and TERM, and so win.
    bool on_terminal = false;              ///< Then standard error is part of `out`.
    bool unprivileged = false;             ///< Not as root, whom no permission stops.
    std::string input_file;                ///< Standard input, in place of what is sent.
    uid_t user = 0;  ///< Who runs it, if not 0, with a group of their own and that of `folder`. Only root can ask.
    std::size_t max_file_bytes = 0;  ///< If not 0, the system's limit on the size of a file, its output's too.
};

/// How a run ended.
struct Ended {
    int status = 0;  ///< The exit status, or 128 plus the signal.
    std::string out;
    std::string err;
    std::size_t peak_bytes = 0;  ///< The most memory that it held.

    /// Standard output as JSON.
    [[nodiscard]] Json json() const { return Json::parse(out); }
};

/// A running copy of the program.
class Program {
public:
    /// Starts it in `folder`, with arguments that are separated by spaces; a "~" in one stands for a space.
    Program(const Path& folder, std::string_view arguments, const Launch& launch = {});
    /// Kills it, if it still runs.
    ~Program();
    Program(const Program&) = delete;
    Program(Program&&) = delete;
    Program& operator=(const Program&) = delete;
    Program& operator=(Program&&) = delete;

    /// Types the text.
    void send(std::string_view text) const;
    /// Waits for the text to be printed, and returns the output from the previous wait up to it.
    std::string expect(std::string_view text);
    /// Sends a signal.
    void signal(int number) const;
    /// Waits for the end, after closing the input unless it is a terminal.
    Ended finish();
    /// The local modes of its terminal: echo, line editing and signals.
    [[nodiscard]] tcflag_t terminal_modes() const;

private:
    /// Everything printed so far.
    const std::string& output();

    ScratchFolder logs_;
    int input_ = -1;
    int terminal_ = -1;  ///< The program's side of the pseudo-terminal.
    pid_t process_ = 0;
    std::string output_;
    std::size_t seen_ = 0;
};

/// A test with a data directory of its own.
class ProgramTest : public ::testing::Test, public ScratchFolder {
public:
    // NOLINTBEGIN(modernize-use-nodiscard): a run is often made only for the files that it leaves.
    /// Runs the program there to its end.
    Ended run(std::string_view arguments, std::string_view input = "", const Launch& launch = {}) const;
    /// Runs Conecta 4 there, with a fixed seed.
    Ended connect4(std::string_view input) const { return run("conecta4 --seed 1", input); }
    // NOLINTEND(modernize-use-nodiscard)
    /// Gives a player a board of one column and four rows, where "0" twice is a drawn game.
    void give_tiny_board(const std::string& nick) const { write(nick + "_configuracion.txt", "1\n4"); }
    /// The contents of the backups.
    [[nodiscard]] std::vector<std::string> backups() const;
    /// Whether these bytes are still in the file, or else in a backup.
    [[nodiscard]] bool holds(const Path& file, const std::string& bytes) const;
    /// Every file in the folder and below it.
    [[nodiscard]] Files all_files() const;
    /// Deletes all that the folder holds.
    void clear() const;
};

/// How many times `part` occurs in the text.
[[nodiscard]] int occurrences(std::string_view text, std::string_view part);

/// What two players type to score their first rolls in each of these rows.
[[nodiscard]] std::string scoring_in(std::string_view rows);

}  // namespace sobremesa::testing
