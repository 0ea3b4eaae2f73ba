// A link is cut at its slashes and its query, and the words that hold a game are looked for.
#include "connect4/positions/links.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "connect4/positions/sizes.hpp"
#include "connect4/positions/typed.hpp"
#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {

std::vector<std::string_view> links_in(std::string_view line) {
    const auto is_link = [](std::string_view text) {
        return text.find("://") != std::string_view::npos || text.find("?pos=") != std::string_view::npos ||
               text.find("&pos=") != std::string_view::npos || text.starts_with("pos=");
    };
    if (!is_link(line)) return {};
    std::vector<std::string_view> links = split(line, " \t\"'<>()[]");
    std::erase_if(links, std::not_fn(is_link));
    return links;
}

Pasted linked_game(std::string_view link, const PasteOptions& options) {
    const std::string text = fold_case(link.substr(0, std::min(link.find_last_not_of(".,;!") + 1, max_word_bytes)));
    const std::vector<std::string_view> words = split(text, "/?&=#");
    for (auto word = words.begin(); word != words.end(); ++word) {
        const std::span<const std::string_view> rest(word + 1, words.end());
        if (*word == "pos") {
            const Size size = agreed_size(classic_size, options);
            return {size, typed_game(size, rest.empty() ? "-" : rest.front(), 1)};
        }
        if (const auto shown = parse_size(*word); shown && !rest.empty() && parse_moves(rest.front())) {
            const Size size = agreed_size(*shown, options);
            return {size, typed_game(size, rest.front()), rest.size() > 1 && rest[1] == "o"};
        }
    }
    throw Failure("read.bad_link", {});
}

}  // namespace sobremesa::connect4
