// Joining, writing and reading shared games. What is read may come from anybody.
#include "storage/shared/shared_game.hpp"

#include <algorithm>
#include <set>
#include <span>
#include <stdexcept>

#include "base/text.hpp"
#include "storage/game_kind.hpp"
#include "storage/game_link.hpp"

namespace sobremesa::storage {
namespace {

/// Twelve players make 800 plays.
constexpr std::size_t most_entries = 3000;
/// Each of these may undo a move, and so play the whole game again.
constexpr std::ptrdiff_t most_notes = 400;
constexpr std::size_t longest_text = 200;
constexpr std::size_t evening_digits = 24;
constexpr int highest_seat = 15;
constexpr int highest_clock = 1'000'000;

/// How many plays a copy has.
std::ptrdiff_t plays_in(const SharedGame& game) { return std::ranges::count_if(game.entries, &SharedEntry::is_play); }

/// How many turns they finish.
std::ptrdiff_t turns_in(const SharedGame& game) {
    const auto ends_turn = std::ranges::find(game_kinds(), game.kind, &GameKind::name)->ends_turn;
    return std::ranges::count_if(game.entries, [&](const SharedEntry& entry) {
        return entry.is_play() && (ends_turn == nullptr || ends_turn(entry.text));
    });
}

/// Throws a Failure if a copy is past the limits.
void require_fit(const SharedGame& game) {
    if (game.entries.size() > most_entries || std::ssize(game.entries) - plays_in(game) > most_notes)
        throw Failure("apart.too_long", {});
}

/// A copy without the notes that follow its last play.
SharedGame line_of(SharedGame game) {
    while (!game.entries.empty() && !game.entries.back().is_play()) game.entries.pop_back();
    return game;
}

/// Whether a text is so many hexadecimal digits.
bool is_hexadecimal(std::string_view text, std::size_t digits) {
    return text.size() == digits && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

/// Makes the file damaged unless all is well.
void require_sound(bool is_well) {
    if (!is_well) throw std::range_error("not a shared game");
}

/// Whether a text is short, and safe to show in a terminal.
bool is_plain(std::string_view text) { return printable(text, longest_text) == text; }

/// The same for every text in a value.
bool has_plain_texts(const Json& value) {
    if (value.is_structured()) return std::ranges::all_of(value, has_plain_texts);
    return !value.is_string() || is_plain(value.get<std::string>());
}

/// Adds the entries of one item of the list: a note, or a seat's number and its plays, a line each.
void read_entries(std::vector<SharedEntry>& entries, const Json& item) {
    if (item.is_array()) {
        const auto clock = static_cast<int>(natural_up_to(highest_clock, item.at(0)));
        entries.push_back({clock, item.at(1), natural(item.at(2)), item.at(3)});
        require_sound(clock > 0 && is_hexadecimal(entries.back().by, 8));
        return;
    }
    const std::string run = item;
    const std::vector<std::string_view> lines = split(run, "\n");
    require_sound(lines.size() > 1);
    for (const std::string_view text : std::span(lines).subspan(1))
        entries.push_back({.seat = parse_natural(lines.front()).value_or(-1), .text = std::string(text)});
}

}  // namespace

ShelvedGame SharedGame::opening_with(std::uint64_t seed) const {
    return {0, "link", to_stored_json(object_of({{"seed", seed}}, parse_json(opening)))};
}

void SharedGame::play(int seat, std::string text) {
    entries.push_back({.seat = seat, .text = std::move(text)});
    require_fit(*this);
}

void SharedGame::note(std::string by, int seat, std::string text) {
    const int latest = entries.empty() ? 0 : std::ranges::max(entries).clock;
    if (latest == highest_clock) throw Failure("apart.too_long", {});
    entries.push_back({latest + 1, std::move(by), seat, std::move(text)});
    require_fit(*this);
}

bool is_shared_id(std::string_view text) {
    if (text.size() <= evening_digits || text[evening_digits] != '-') return false;
    const std::string_view round = text.substr(evening_digits + 1);
    return is_hexadecimal(text.substr(0, evening_digits), evening_digits) &&
           std::to_string(parse_natural(round).value_or(-1)) == round;
}

SharedGame joined(const SharedGame& a, const SharedGame& b) {
    const auto rank = [](const SharedGame& line) {
        return std::tuple(turns_in(line), plays_in(line), std::tie(line.entries, line.opening, line.has_hints));
    };
    SharedGame game = std::max(line_of(a), line_of(b), [&](const auto& x, const auto& y) { return rank(x) < rank(y); });
    std::set<SharedEntry> notes;
    for (const SharedGame* copy : {&a, &b}) {
        for (const SharedEntry& entry : copy->entries) {
            if (!entry.is_play()) notes.insert(entry);
        }
    }
    for (const SharedEntry& entry : game.entries) notes.erase(entry);
    game.entries.insert(game.entries.end(), notes.begin(), notes.end());
    game.key = std::max(a.key, b.key);
    game.is_live = a.is_live || b.is_live;
    require_fit(game);
    return game;
}

bool has_plays_of(const SharedGame& whole, const SharedGame& part) {
    auto next = whole.entries.begin();
    return std::ranges::all_of(part.entries, [&](const SharedEntry& entry) {
        if (!entry.is_play()) return true;
        next = std::find_if(next, whole.entries.end(), [](const SharedEntry& each) { return each.is_play(); });
        if (next == whole.entries.end()) return false;
        return (next++)->text == entry.text;
    });
}

Json to_fields(const SharedGame& game) {
    Json items = Json::array();
    const SharedEntry* last = nullptr;
    for (const SharedEntry& entry : game.entries) {
        if (entry.is_play()) {
            if (last == nullptr || !last->is_play() || last->seat != entry.seat)
                items.push_back(std::to_string(entry.seat));
            items.back().get_ref<std::string&>() += '\n' + entry.text;
        } else {
            items.push_back(Json::array({entry.clock, entry.by, entry.seat, entry.text}));
        }
        last = &entry;
    }
    return object_of({{"game", game.kind},
                      {"evening", game.evening},
                      {"round", game.round},
                      {"key", game.key},
                      {"live", game.is_live},
                      {"hints", game.has_hints},
                      {"opening", parse_json(game.opening)},
                      {"entries", std::move(items)}});
}

SharedGame shared_game_in(const Json& fields) {
    SharedGame game{fields.at("game"), fields.at("evening"), natural(fields.at("round")),  fields.at("key"),
                    fields.at("live"), fields.at("hints"),   to_line(fields.at("opening"))};
    require_sound(std::ranges::count(game_kinds(), game.kind, &GameKind::name) == 1 && is_shared_id(game.id()) &&
                  game.round < most_rounds && is_hexadecimal(game.key, 32));
    require_sound(fields.at("opening").is_object() && game.opening.size() < 4096 &&
                  has_plain_texts(fields.at("opening")));
    for (const Json& item : fields.at("entries")) read_entries(game.entries, item);
    require_fit(game);
    for (const SharedEntry& entry : game.entries)
        require_sound(entry.seat >= 0 && entry.seat <= highest_seat && is_plain(entry.text));
    return joined(game, game);
}

std::string link_to_shared(const SharedGame& game) { return link_to(to_fields(game)); }

SharedGame read_shared_link(std::string_view link) {
    // In a whole link it is the third part of the fragment: "#/GAME/partida/PART".
    if (const std::size_t fragment = link.find("#/"); fragment != std::string_view::npos) {
        const std::vector<std::string_view> parts = split(link.substr(fragment + 1), "/");
        link = parts.size() >= 3 ? parts[2] : "";
    }
    return read_link<SharedGame>(trim(link), [](const ShelvedGame& saved) {
        SharedGame game;
        read_stored_json(saved.file, saved.text, [&](const Json& fields) {
            if (!fields.contains("evening") && fields.contains("moves")) throw Failure("apart.only_to_review", {});
            game = shared_game_in(fields);
            return fields.contains("seed");  // The reader of links adds it to those whose checksum is right.
        });
        return game;
    });
}

}  // namespace sobremesa::storage
