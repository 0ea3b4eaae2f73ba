// A saved game of Generala: its table and its turns.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generala/rules/game.hpp"
#include "storage/game_shelf.hpp"
#include "storage/levels.hpp"

namespace sobremesa::storage {

/// One place at the table.
struct Seat {
    std::string name;    ///< Empty for "Jugador 1" and the like, which depend on the language.
    int level = person;  ///< The computer's, if it sits here.

    bool operator==(const Seat&) const = default;
};

/// Adds a seat. Throws a Failure if the table is full, or somebody at it has that name.
void add_seat(std::vector<Seat>& seats, const Seat& seat);

/// Who plays, with what dice and by which rules.
struct TableSettings {
    std::vector<Seat> seats{{}, {}};
    generala::Rules rules;
    bool real_dice = false;  ///< People roll their own dice, and type what came up.
    bool tutor = false;

    bool operator==(const TableSettings&) const = default;
};

/// Everything needed to resume, replay and review a game.
struct GeneralaRecord {
    std::string started;
    TableSettings table;
    std::uint64_t seed = 0;  ///< What the dice follow from.
    generala::Game game;
    bool resigned = false;  ///< The player to move gave up.

    /// Whether the game has ended, by the rules or by resignation.
    [[nodiscard]] bool is_over() const { return resigned || game.phase() == generala::Phase::over; }
    /// Whether nobody has decided anything yet.
    [[nodiscard]] bool has_no_decision() const;
    /// Whether it goes on, and no person has even rolled in it: a table that was only opened.
    [[nodiscard]] bool is_unplayed() const;
    /// Who won. After a resignation, the others with the highest total.
    [[nodiscard]] std::vector<int> winners() const;

    bool operator==(const GeneralaRecord&) const = default;
};

/// The folder under `.sobremesa` for the saved games and the notebook of Generala.
[[nodiscard]] Path generala_folder(const DataDir& dir);

/// The record as the text of its file.
[[nodiscard]] std::string to_text(const GeneralaRecord& record);

/// The record in a saved game. Throws a Failure if it is damaged or from a later version.
[[nodiscard]] GeneralaRecord read_generala_record(const ShelvedGame& saved);

}  // namespace sobremesa::storage
