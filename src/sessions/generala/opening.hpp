// How a game of Generala begins: afresh, after a draw for who goes first, or from a sheet.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "storage/generala/record.hpp"
#include "storage/generala/sheet_doubt.hpp"

namespace sobremesa::sessions {

/// The words for a person who gave no name, by their seat. They keep them when the seats turn round.
using UnnamedPerson = std::function<std::string(int seat)>;

/// A game that is about to be played.
struct GeneralaOpening {
    storage::GeneralaRecord record;
    std::vector<int> listed;  ///< For each seat, its place among those that were asked for; -1 if it has none.
};

/// A game at this table, before its first roll.
[[nodiscard]] storage::GeneralaRecord new_generala(const storage::TableSettings& table, std::uint64_t seed);

/// The same, begun by the seat at `first`, with the others following in their order.
[[nodiscard]] GeneralaOpening open_generala(const storage::TableSettings& table, std::uint64_t seed, int first,
                                            const UnnamedPerson& unnamed);

/// Who begins at this table, by a fair draw that follows from the game's seed.
[[nodiscard]] int draw_first(const storage::TableSettings& table, std::uint64_t seed);

/// The seat that a name asks for, if it is a word for the computer: "compu 4". Its level is as given, valid or not.
[[nodiscard]] std::optional<storage::Seat> computer_named(std::string_view name);

/// The rules that a family has saved under a name, whatever its case and accents.
[[nodiscard]] std::optional<generala::Rules> family_rules_named(const storage::DataDir& dir, std::string_view name);

/// A sheet to go on from, and what its owner has said about it so far.
struct SheetToLoad {
    std::string bytes;
    std::string name;                ///< The file's.
    std::optional<bool> zeros_open;  ///< Its zeros are open cells.
    std::optional<bool> fit_rules;   ///< It was played by the rules that fit its scores.
    std::optional<bool> make_up;     ///< Those who are behind will make up their turns.
    std::string readings;            ///< The answers to its other doubts, as a SheetOwner takes them.

    /// Notes the answer to a doubt: the place of a reading, or else 0 for yes and 1 for no.
    void answer(const storage::SheetDoubt& doubt, std::size_t choice);
};

/// The game that has reached a sheet. Each named column goes to the seat of that name, or else to a new person of that
/// name; the others go to the table's seats in order. It stores nothing, and notes in `tell` how the table differs from
/// the one asked for. Throws a SheetDoubt for what only the owner knows, and a Failure if no game reaches the sheet.
[[nodiscard]] GeneralaOpening load_generala(const storage::TableSettings& table, std::uint64_t seed,
                                            const SheetToLoad& file, const UnnamedPerson& unnamed, const Warn& tell);

}  // namespace sobremesa::sessions
