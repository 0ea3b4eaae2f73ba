// What one run of the program was asked to do: the values of its arguments, checked as they are read.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "console/dialog.hpp"

namespace sobremesa::cli {

inline constexpr int exit_done = 0;
inline constexpr int exit_bad_input = 1;
inline constexpr int exit_wrong_usage = 2;

/// A command line that makes no sense, as opposed to bad data.
class UsageError : public Failure {
public:
    using Failure::Failure;
};

/// The arguments by name: "--size" for an option, and "MOVES" for one given by its place. A flag's value is empty.
using Values = std::map<std::string, std::string>;

/// The arguments of a command, and the screen that it answers on. A getter throws a UsageError for a wrong value.
class Invocation {
public:
    /// An invocation whose messages are in `language`.
    Invocation(Values values, views::Language language);

    /// Where to write.
    [[nodiscard]] const console::Screen& screen() const { return screen_; }
    /// The language of its messages.
    [[nodiscard]] views::Language language() const { return language_; }
    /// Whether the argument was given.
    [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }
    /// The argument's value, which must have been given.
    [[nodiscard]] const std::string& required(const std::string& name) const;
    /// The argument's value, a whole number from `lowest` to `highest`, if it was given.
    [[nodiscard]] std::optional<int> number(const std::string& name, int lowest, int highest) const;
    /// The same for one of the computer's levels.
    [[nodiscard]] std::optional<int> level(const std::string& name) const;
    /// Throws a UsageError if both arguments were given.
    void forbid_together(const std::string& name, const std::string& other) const;

    /// --data-dir, else $SOBREMESA_DATA, else the current directory.
    [[nodiscard]] storage::DataDir data_dir() const;
    /// --seed, else a fresh one.
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// --game, the number of a saved game, if it was given.
    [[nodiscard]] std::optional<int> game() const;
    /// --threads, else every core.
    [[nodiscard]] int threads() const;

    /// Holds a conversation with the player until it ends or the player leaves, and returns the exit status.
    int converse(const std::function<void(console::Dialog&)>& conversation) const;

private:
    Values values_;
    views::Language language_;
    console::Screen screen_;
    std::uint64_t seed_;
};

}  // namespace sobremesa::cli
