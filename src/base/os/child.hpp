// Another program, with pipes to its standard streams.
#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace sobremesa::os {

/// What to start.
struct Launch {
    /// What `text` is.
    enum class Kind { shell_command, program_file, python_file };

    Kind kind = Kind::shell_command;
    std::string text;
    std::map<std::string, std::string> variables;  ///< Set for it, besides ours.
};

/// A running program. It and all that it has started end with this object, or with our process, however that ends.
class Child {
public:
    using Clock = std::chrono::steady_clock;

    /// How much of the end of its standard error is kept.
    static constexpr std::size_t kept_error_bytes = 1024;

    /// Starts the program. Throws std::system_error if it cannot.
    explicit Child(const Launch& launch);
    /// Kills it.
    ~Child();
    Child(const Child&) = delete;
    Child(Child&&) = delete;
    Child& operator=(const Child&) = delete;
    Child& operator=(Child&&) = delete;

    /// Writes to its standard input, and never waits. A program that has left many kilobytes unread may miss it.
    void write(std::string_view text);
    /// The next few kilobytes at most of its standard output: none if `deadline` comes first, and nothing at its end.
    [[nodiscard]] std::optional<std::string> read(Clock::time_point deadline);
    /// Its exit status, or 128 plus its signal, if it ends by `deadline`.
    [[nodiscard]] std::optional<int> wait(Clock::time_point deadline);
    /// The end of what it has written to standard error.
    [[nodiscard]] std::string errors();

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sobremesa::os
