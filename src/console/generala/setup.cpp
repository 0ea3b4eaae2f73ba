// The questions of the word `mesa`.
#include "console/generala/setup.hpp"

#include "base/text.hpp"
#include "storage/nick.hpp"

namespace sobremesa::console {
namespace {

/// The seat that one name asks for.
storage::Seat typed_seat(std::string_view name) {
    const Command command(name);
    const std::string first_word = command.text.substr(0, command.text.find(' '));
    if (first_word != "ordenador" && first_word != "computadora" && first_word != "computer") {
        return {storage::checked_name(name)};
    }
    const int level = command.arguments.empty() ? storage::default_level : command.number(0).value_or(0);
    if (!storage::is_level(level)) throw Failure("level.invalid", {});
    return {"", level};
}

/// Asks for the names until they make a table. An empty line is two players without names.
std::vector<storage::Seat> ask_seats(Dialog& dialog) {
    while (true) {
        const std::string names = dialog.ask_or_cancel({"table.prompt_players"}).typed;
        if (trim(names).empty()) return storage::TableSettings().seats;
        try {
            std::vector<storage::Seat> seats = typed_seats(names);
            if (seats.size() >= 2) return seats;
            dialog.say({"table.player_count"});
        } catch (const Failure& refusal) {
            dialog.report(refusal);
        }
    }
}

}  // namespace

std::vector<storage::Seat> typed_seats(std::string_view names) {
    std::vector<storage::Seat> seats;
    for (const std::string_view name : split(names, ",")) add_seat(seats, typed_seat(name));
    return seats;
}

storage::TableSettings ask_table(Dialog& dialog) {
    storage::TableSettings table{.seats = ask_seats(dialog)};
    table.real_dice = dialog.confirm({"table.prompt_real_dice"});
    table.rules.doble = dialog.confirm({"table.prompt_doble"});
    table.rules.ace_straight = dialog.confirm({"table.prompt_ace_straight"});
    return table;
}

}  // namespace sobremesa::console
