// Loading a catalogue, and filling in its placeholders with {fmt}.
#include "views/catalogue.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace sobremesa::embedded {

// NOLINTBEGIN(misc-use-internal-linkage): the build generates their definitions.
/// The files of words/es, by their names.
std::map<std::string_view, std::string_view> spanish_words();
/// The files of words/en.
std::map<std::string_view, std::string_view> english_words();
// NOLINTEND(misc-use-internal-linkage)

}  // namespace sobremesa::embedded

namespace sobremesa::views {
namespace {

using Sentences = std::map<std::string, std::string>;

/// The sentences in some JSON files, with each list of lines joined.
Sentences sentences_in(const std::map<std::string_view, std::string_view>& files) {
    Sentences sentences;
    for (const auto& [name, file] : files) {
        const auto document = nlohmann::json::parse(file);
        for (const auto& [key, value] : document.items()) {
            sentences[key] = value.is_array()
                                 ? fmt::format("{}", fmt::join(value.get<std::vector<std::string>>(), "\n"))
                                 : value.get<std::string>();
        }
    }
    return sentences;
}

/// A language's sentences, which are read on first use.
const Sentences& sentences_of(Language language) {
    if (language == Language::spanish) {
        static const Sentences spanish = sentences_in(embedded::spanish_words());
        return spanish;
    }
    static const Sentences english = sentences_in(embedded::english_words());
    return english;
}

/// Whether a placeholder is one of those that take a side's letter.
bool may_be_side(std::string_view name) {
    return name == "disc" || name == "other" || name == "rival" || name == "first";
}

}  // namespace

std::optional<Language> parse_language(std::string_view code) {
    if (fold_case(code) == "es") return Language::spanish;
    if (fold_case(code) == "en") return Language::english;
    return std::nullopt;
}

Catalogue::Catalogue(Language language) : sentences_(&sentences_of(language)) {}

Catalogue Catalogue::for_page() const {
    Catalogue page = with_sides(text({"side.first"}), text({"side.second"}));
    page.is_for_page_ = true;
    return page;
}

Catalogue Catalogue::with_sides(std::string x, std::string o) const {
    Catalogue named = *this;
    named.sides_ = {std::move(x), std::move(o)};
    return named;
}

std::string Catalogue::text(const Message& message) const {
    std::string key =
        is_for_page_ && sentences_->contains("voice." + message.key) ? "voice." + message.key : message.key;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (const Argument& argument : message.arguments) {
        std::string value = argument.nested.key.empty() ? printable(argument.text) : text(argument.nested);
        if (may_be_side(argument.name) && (value == "X" || value == "O")) value = sides_.at(value == "X" ? 0 : 1);
        values.push_back(fmt::arg(argument.name.c_str(), value));
        if (argument.name == "count" && value == "1" && sentences_->contains(key + ".one")) key += ".one";
    }
    values.push_back(fmt::arg("X", sides_[0]));
    values.push_back(fmt::arg("O", sides_[1]));
    return fmt::vformat(sentences_->at(key), values);
}

}  // namespace sobremesa::views
