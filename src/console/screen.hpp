// What the program writes: sentences in the player's language, colour, warnings and progress.
#pragma once

#include <string>
#include <string_view>

#include "base/files.hpp"
#include "base/progress.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::console {

/// How a piece of text stands out on a terminal.
enum class Style { plain, strong, faint, own_disc, rival_disc, own_last, rival_last, winning, good, bad };

/// The text in a style, or as it is if standard output takes none.
[[nodiscard]] std::string paint(Style style, std::string_view text);

/// Writes a line to standard output.
void print_line(std::string_view line = "");

/// Writes a paragraph after its bullet. On a terminal, it is broken between words to fit in 80 columns.
void print_paragraph(std::string_view text, std::string_view bullet = "");

/// Replaces the line of progress on standard error, if that is a terminal. An empty one clears it.
void show_status(std::string_view line);

/// Puts messages into words and writes them: the game to standard output, and all else to standard error.
class Screen {
public:
    /// A screen that speaks this language.
    explicit Screen(views::Language language) : catalogue_(language) {}

    /// The sentences of its language.
    [[nodiscard]] const views::Catalogue& catalogue() const { return catalogue_; }
    /// The message in words.
    [[nodiscard]] std::string text(const Message& message) const { return catalogue_.text(message); }
    /// Writes a line of the game.
    void say(const Message& message, Style style = Style::plain) const { print_line(paint(style, text(message))); }
    /// Writes a notice, a warning or an error.
    void notify(const Message& message) const;
    /// Tells why something asked for at a prompt was not done: trouble with a file is an error, and all else is game
    /// text.
    void report(const Failure& failure) const;
    /// Says, on standard error, where the data directory is.
    void name_folder(const Path& data_dir) const;
    /// A callback that does `notify`.
    [[nodiscard]] Warn warner() const;
    /// A callback that shows a job's progress: a bar on a terminal, and otherwise a line for each quarter.
    [[nodiscard]] Progress progress_bar(const Message& title) const;

private:
    views::Catalogue catalogue_;
};

}  // namespace sobremesa::console
