// Every sentence that a person reads, in words/es and words/en, a file for each subject. A sentence has {placeholders},
// and may be a list of lines. A key that ends in ".one" is the singular, used when the message's `count` is 1.
//
// The terminal keeps the briefs' words. Where the page has others, they are under "voice." and the same key. `{X}` and
// `{O}` stand for the two sides of a board, and so does an argument that is just one of those letters.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"

namespace sobremesa::views {

enum class Language { spanish, english };

/// The language whose code is "es" or "en", in either case.
[[nodiscard]] std::optional<Language> parse_language(std::string_view code);

/// The sentences of one language.
class Catalogue {
public:
    /// The embedded catalogue of this language.
    explicit Catalogue(Language language);

    /// The same in the page's voice, which calls the sides by their colours.
    [[nodiscard]] Catalogue for_page() const;
    /// The same with other names for the sides.
    [[nodiscard]] Catalogue with_sides(std::string x, std::string o) const;

    /// The message in words. Its arguments are shown as text, so none can hold a terminal's control codes.
    [[nodiscard]] std::string text(const Message& message) const;
    /// What the two sides are called.
    [[nodiscard]] const std::array<std::string, 2>& sides() const { return sides_; }
    /// Each key's sentence.
    [[nodiscard]] const std::map<std::string, std::string>& sentences() const { return *sentences_; }

private:
    const std::map<std::string, std::string>* sentences_;
    bool is_for_page_ = false;
    std::array<std::string, 2> sides_{"X", "O"};
};

}  // namespace sobremesa::views
