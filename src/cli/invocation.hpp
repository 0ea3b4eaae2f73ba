// What one run of the program was asked to do: the options that every command has.
#pragma once

#include <cstdint>
#include <functional>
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

/// The options that every command has.
struct CommonOptions {
    std::optional<std::string> data_dir;
    std::optional<std::uint64_t> seed;
};

/// What any command is given, and the screen that it answers on.
class Invocation {
public:
    /// An invocation whose messages are in `language`.
    Invocation(CommonOptions options, views::Language language);

    /// Where to write.
    [[nodiscard]] const console::Screen& screen() const { return screen_; }
    /// The language of its messages.
    [[nodiscard]] views::Language language() const { return language_; }
    /// --data-dir, else $SOBREMESA_DATA, else the current directory.
    [[nodiscard]] storage::DataDir data_dir() const;
    /// --seed, else a fresh one.
    [[nodiscard]] std::uint64_t seed() const { return seed_; }
    /// --seed, if it was given.
    [[nodiscard]] std::optional<std::uint64_t> given_seed() const { return options_.seed; }

    /// Holds a conversation with the player until it ends or the player leaves, and returns the exit status.
    int converse(const std::function<void(console::Dialog&)>& conversation) const;

private:
    CommonOptions options_;
    views::Language language_;
    console::Screen screen_;
    std::uint64_t seed_;
};

}  // namespace sobremesa::cli
