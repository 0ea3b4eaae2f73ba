// Telling dice from entries, and finding the entry to correct.
#include "console/generala/pad.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "console/generala/input.hpp"
#include "generala/rules/row_names.hpp"
#include "views/generala/phrases.hpp"

namespace sobremesa::console {
namespace {

using sessions::GeneralaSession;
using sessions::Step;

/// Ends the turn with an entry. Throws a Failure if the rules refuse it.
Step write_entry(GeneralaSession& session, Entry entry) {
    const Step step = session.write(entry.row, entry.points);
    if (step == Step::refused) throw Failure(why_refused(session.game().sheet(), session.game().player(), entry));
    return step;
}

/// The dice and the roll's number in "22555 3".
std::optional<generala::Throw> typed_throw(const Command& command) {
    const auto dice = typed_dice(command.text.substr(0, command.text.find(' ')));
    if (!dice || command.arguments.size() != 1 || !command.number(0)) return std::nullopt;
    return generala::Throw{*dice, *command.number(0)};
}

/// Takes a player's name or number off the front of `text`, and returns that player.
std::optional<int> take_player(std::string& text, std::span<const storage::Seat> seats) {
    std::optional<int> found;
    std::size_t longest = 0;
    for (int player = 0; player < std::ssize(seats); ++player) {
        const std::string number = std::to_string(player + 1);
        for (const std::string& name :
             {fold_word(seats[player].name), number, 'j' + number, "jugador " + number, "player " + number}) {
            if (name.size() <= longest || !text.starts_with(name + ' ')) continue;
            found = player;
            longest = name.size();
        }
    }
    text.erase(0, longest);
    return found;
}

}  // namespace

Message pad_prompt(const GeneralaSession& session) {
    const generala::Game& game = session.game();
    if (game.current().rolls.empty()) return {"pad.prompt_first"};
    return {"pad.prompt_again", {{"count", generala::dice_count - game.kept().size()}}};
}

Step note_on_pad(GeneralaSession& session, const Command& command) {
    Step step = Step::refused;
    if (const auto dice = typed_dice(command.text)) step = session.note_roll(*dice);
    if (const auto thrown = typed_throw(command); thrown && step == Step::refused) step = session.note_throw(*thrown);
    if (step != Step::refused) return step;
    if (const auto entry = typed_entry(command)) return write_entry(session, *entry);
    const generala::Game& game = session.game();
    if (game.current().rolls.empty()) throw Failure("pad.bad_first", {});
    throw Failure("pad.bad_again", {{"count", generala::dice_count - game.kept().size()}});
}

std::optional<Step> write_on_pad(GeneralaSession& session, const Command& command) {
    const auto entry = typed_entry(command);
    const bool may_be_dice = session.game().phase() == generala::Phase::keep && typed_dice(command.text);
    if (!session.record().table.real_dice || !entry || may_be_dice) return std::nullopt;
    return write_entry(session, *entry);
}

Step correct_on_pad(GeneralaSession& session, const Command& command) {
    if (!session.record().table.real_dice) throw Failure("pad.only_real_dice", {});
    std::string text = fmt::format("{}", fmt::join(command.arguments, " "));
    const auto player = take_player(text, session.record().table.seats);
    const std::vector<std::string_view> words = split(text, " ");
    if (!player || words.size() < 2 || words.size() > 3) throw Failure("pad.correct_usage", {});
    const auto old_row = generala::row_named(words.front());
    const auto new_row = generala::row_named(words[words.size() - 2]);
    const auto points = parse_natural(words.back());
    if (!old_row || !new_row || !points) throw Failure("pad.correct_usage", {});

    if (!session.game().sheet().cell(*player, *old_row))
        throw Failure("pad.nothing_to_correct", {{"row", label_of(*old_row)}});
    const Step step = session.correct(*player, *old_row, *new_row, *points);
    if (step != Step::refused) return step;
    generala::Sheet without_entry = session.game().sheet();
    without_entry.set(*player, *old_row, std::nullopt);
    throw Failure(why_refused(without_entry, *player, {*new_row, *points}));
}

}  // namespace sobremesa::console
