// A table whose devices all reach this service, and whose game is a file of its kind's shelf.
#pragma once

#include <map>
#include <set>

#include "service/home/seating.hpp"
#include "service/table.hpp"

namespace sobremesa::service {

/// Its functions are in seats.cpp, requests.cpp and moves.cpp, in the order of this list.
class HomeTable final : public Table {
public:
    /// The table of a saved game.
    HomeTable(std::unique_ptr<Game> game, const Settings& settings, Scheduler& scheduler);

    /// Gives each person's seat of a new game to its holder, and returns the visitor's state.
    Json open(const Visitor& visitor, storage::StoredSeats seats);
    /// The seats as they are stored.
    [[nodiscard]] storage::StoredSeats seats();
    /// Notes that the rematch is the game with this number, and tells everyone.
    void move_on(int rematch);
    /// Lets `take` have the game and its holders, with no move in between.
    void hand_over(const std::function<void(const Game& game, const std::vector<Holder>& holders)>& take);
    [[nodiscard]] std::optional<int> seat_named(const Visitor& visitor, const std::string& nick) override;
    /// A seat's holder is asked for it unless they are away. With no seat, and nobody seated, it gives them all.
    Json sit(const Visitor& visitor, std::optional<int> seat, const std::string& nick, bool claim) override;
    /// The seat goes to whoever has asked for it. The host may also free that of a device that is away.
    Json leave(const Visitor& visitor, int seat) override;

    /// It does so for the host, or for the last of its players to ask. For any other player, it puts the request
    /// to the rest and throws a Refusal that names them.
    void erase(const Visitor& visitor) override;
    Json decline(const Visitor& visitor, Ask ask, int seat) override;

    Json move(const Call& call) override;

private:
    /// What a device has asked for, and how far the others have agreed.
    struct Request {
        Ask ask = Ask::second_try;
        std::string device;
        Consent consent;  ///< Who has a say.
        std::set<std::string> agreed;
        Move move;     ///< Of a second try.
        int seat = 0;  ///< For which that is made.
    };

    bool reload() override;
    [[nodiscard]] std::vector<int> seats_of(const std::string& device) const override {
        return seating_.seats_of(device);
    }
    [[nodiscard]] Json seats_for(const Visitor& visitor) const override;
    [[nodiscard]] bool awaits_guest() const override;
    /// The name in a seat.
    [[nodiscard]] Message name_in(int seat) const;
    /// Whether `nick` is that of whoever plays in the seat.
    [[nodiscard]] bool is_named(int seat, const std::string& nick) const;
    /// Whether the visitor may free the seat.
    [[nodiscard]] bool may_free(const Visitor& visitor, int seat) const;
    /// Gives the visitor a seat that another device holds, if that needs no asking. Otherwise asks.
    void claim_seat(const Visitor& visitor, int seat);
    /// Passes a seat to another device, and tells everyone.
    void hand_seat(int seat, const Holder& next, const char* notice);
    /// Gives one device every person's seat.
    void seat_everyone(const std::string& device);
    /// Takes these seats, but for the computer's.
    void reseat(storage::StoredSeats seats);

    void follow_move() override;
    [[nodiscard]] bool only_watches(const std::string& device) const override;
    [[nodiscard]] Json with_company(const Visitor& visitor, Json state) const override;
    /// Changes what everyone is told, unless that is a request to undo which is still open.
    void tell(std::optional<Message> notice);
    /// Whether the visitor may delete the game, or ask its other players to.
    [[nodiscard]] bool may_erase(const Visitor& visitor) const;
    /// The open request of a kind, for this seat if it is for one; null if there is none.
    [[nodiscard]] const Request* open_request(Ask ask, int seat = 0) const;
    /// The devices that have a say in a request for one seat, and have yet to agree.
    [[nodiscard]] std::set<std::string> awaited_at(int seat, const Request& request) const;
    /// The names in the seats that have yet to agree to it.
    [[nodiscard]] std::vector<Message> yet_to_agree(const Request& request) const;
    /// Whether there is such a request, and it waits for the visitor's answer.
    [[nodiscard]] bool is_asked(const Visitor& visitor, const Request* request) const;

    void play_for_computer(const Move& move) override;
    /// The move in a call, for the visitor's seat. Throws a Refusal if they may not make it.
    [[nodiscard]] Request request_in(const Call& call) const;
    /// A sentence about what a device has done. It names a player only if the device holds no other seat, and
    /// otherwise has the `nameless` key.
    [[nodiscard]] Message said_of(const std::string& device, const char* key, const char* nameless,
                                  std::vector<Argument> arguments) const;

    Seating seating_;
    std::map<std::pair<Ask, int>, Request> requests_;  ///< The open ones, as `open_request` finds them.
    /// The device from which each of some seats was taken. It needs no leave to come back until the new holder moves.
    std::map<int, std::string> just_displaced_;
};

}  // namespace sobremesa::service
