// Every sentence that a person reads, in words/es and words/en, a file for each subject. A sentence has {placeholders},
// and may be a list of lines. A key that ends in ".one" is the singular, used when the message's `count` is 1.
#pragma once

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

    /// The message in words. Its arguments are shown as text, so none can hold a terminal's control codes.
    [[nodiscard]] std::string text(const Message& message) const;
    /// Each key's sentence.
    [[nodiscard]] const std::map<std::string, std::string>& sentences() const { return *sentences_; }

private:
    const std::map<std::string, std::string>* sentences_;
};

}  // namespace sobremesa::views
