// What the entries of a shared game add up to: the game, who holds each seat, and what has happened. Every copy with
// the same entries comes to the same, since nothing else is looked at.
#pragma once

#include <set>

#include "service/game.hpp"
#include "storage/shared/shared_game.hpp"

namespace sobremesa::service {

/// The first word of a note, which says what its device did for its seat.
namespace verbs {
inline constexpr std::string_view sit = "sit";          ///< With a name, which may be empty.
inline constexpr std::string_view claim = "claim";      ///< The seat, from whoever has it.
inline constexpr std::string_view leave = "leave";      ///< The seat.
inline constexpr std::string_view step = "do";          ///< With a step of the game.
inline constexpr std::string_view ask = "ask";          ///< With a moment and a step. Asking for the same is agreeing.
inline constexpr std::string_view decline = "decline";  ///< With the moment of what was asked.
}  // namespace verbs

/// A shared game, replayed. Devices are known by their tags.
class Sitting {
public:
    /// Who holds a seat.
    struct Place {
        std::string holder;  ///< Empty while it is free.
        std::set<std::string> displaced;
    };

    /// A step that waits for the others' leave.
    struct Request {
        std::string step;
        int seat = 0;
        Consent consent;
        std::set<std::string> agreed;
    };

    /// A line of the game's story.
    struct Happening {
        News news;
        int seat = 0;
        bool is_move = false;    ///< So its player has seen all that came before.
        std::string only_for{};  ///< The device whose note did not go as it meant.
    };

    /// Replays the entries on a `game` at its opening. Throws a Failure if a play is illegal; a note may come too late.
    Sitting(std::shared_ptr<Game> game, const std::vector<storage::SharedEntry>& entries);

    /// The game now.
    [[nodiscard]] const std::shared_ptr<Game>& game() const { return game_; }
    /// Each seat's holder.
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    /// The seats that a device holds.
    [[nodiscard]] std::vector<int> seats_of(const std::string& tag) const;
    /// The person's seat with a name, if there is one.
    [[nodiscard]] std::optional<int> seat_of_name(const std::string& name) const;
    /// The open request, if there is one.
    [[nodiscard]] const std::optional<Request>& request() const { return request_; }
    /// The seats that have yet to agree to it.
    [[nodiscard]] std::vector<int> awaited() const;
    /// How many steps have been made, undos too. A request is about the game at one such moment.
    [[nodiscard]] int moment() const { return moment_; }
    /// The one device that plays for the computer now: that of the last person to move, who is surely there.
    [[nodiscard]] std::string driver() const;
    /// The story so far.
    [[nodiscard]] const std::vector<Happening>& story() const { return story_; }

private:
    /// Makes a step, and returns whether the rules allow it.
    bool make(std::string_view step, const storage::SharedEntry& entry);
    /// Does what a note says, and returns whether that could still be done.
    bool take(const storage::SharedEntry& note);
    /// Seats a device under a name: where it asked, or where that name is, or else wherever there is room.
    void sit(const storage::SharedEntry& note, const std::string& name);
    /// Gives a seat to a device.
    void seat(int seat, const std::string& tag);
    /// Opens a request or agrees to it, and makes its step once all have. Returns whether it could.
    bool ask(const storage::SharedEntry& note, std::string_view step);
    /// Adds a line about whoever has a seat.
    void tell(const char* key, int seat);

    std::shared_ptr<Game> game_;
    std::vector<Seat> seats_;
    std::vector<Place> places_;
    std::optional<Request> request_;
    std::vector<Happening> story_;
    int moment_ = 0;
    int last_mover_ = 0;  ///< The seat of the last person to make a step.
};

}  // namespace sobremesa::service
