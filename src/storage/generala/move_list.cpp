// Joining the moves to the settings, and parting them.
#include "storage/generala/move_list.hpp"

#include <algorithm>

namespace sobremesa::storage {
namespace {

constexpr std::string_view list_start = R"(,"moves":[)";
constexpr std::string_view file_end = "}\n";

/// The start of a text, up to the first byte that would not stand for itself in a JSON string.
std::string_view plain_start(std::string_view text) {
    const auto is_plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
    return {text.begin(), std::ranges::find_if_not(text, is_plain)};
}

}  // namespace

std::string with_moves(std::string settings, std::span<const std::string> moves) {
    settings.resize(settings.size() - file_end.size());
    settings += list_start;
    for (const std::string& move : moves) settings.append(&move == moves.data() ? "\"" : ",\"").append(move) += '"';
    (settings += ']') += file_end;
    return settings;
}

std::optional<PartedGame> part_moves(std::string_view text) {
    const std::size_t start = text.find(list_start);
    if (start == std::string_view::npos || !text.ends_with(file_end)) return std::nullopt;
    std::string_view list = text.substr(start + list_start.size());
    PartedGame game{std::string(text.substr(0, start)).append(file_end)};
    game.moves.reserve(list.size() / 8);
    for (bool goes_on = list.starts_with('"'); goes_on;) {
        const std::string_view move = plain_start(list.substr(1));
        list.remove_prefix(1 + move.size());
        goes_on = list.starts_with(R"(",")");
        if (!list.starts_with('"')) return std::nullopt;
        list.remove_prefix(goes_on ? 2 : 1);
        game.moves.push_back(move);
    }
    return list == "]}\n" ? std::optional(std::move(game)) : std::nullopt;
}

}  // namespace sobremesa::storage
