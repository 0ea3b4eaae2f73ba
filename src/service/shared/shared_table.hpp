// The table of this directory's copy of a shared game. Whatever is done at it is stored as entries before it is shown.
#pragma once

#include "service/shared/sitting.hpp"
#include "service/table.hpp"
#include "storage/shared/shared_shelf.hpp"

namespace sobremesa::service {

/// What a device is called in the games of an evening. It tells nothing of the device's name or of the secret.
[[nodiscard]] std::string tag_of(std::uint64_t secret, const std::string& device);

/// Its functions are in copy.cpp, acts.cpp and state.cpp, in the order of this list.
class SharedTable final : public Table {
public:
    /// The table of a game on the shared shelf. Throws a Failure if there is none.
    SharedTable(Hall& hall, const TableName& name);

    /// The `link` to the game as it stands. With `goes_live`, it first notes that the game is played through a relay.
    [[nodiscard]] Json share(bool goes_live);
    /// The game's rematch, with everybody in their seats. Throws a Refusal unless the visitor has one.
    [[nodiscard]] storage::SharedGame rematch(const Visitor& visitor);
    /// It deletes only this directory's copy, and its entry in the history.
    void erase(const Visitor& visitor) override;

    [[nodiscard]] std::optional<int> seat_named(const Visitor& visitor, const std::string& nick) override;
    /// Nobody can be asked for a seat, so it moves at once, and everybody is told.
    Json sit(const Visitor& visitor, std::optional<int> seat, const std::string& nick, bool claim) override;
    Json leave(const Visitor& visitor, int seat) override;
    Json move(const Call& call) override;
    Json decline(const Visitor& visitor, Ask ask, int seat) override;

private:
    bool reload() override;
    /// Replays the copy.
    void replay();
    /// Stores a change to the copy, together with whatever has come meanwhile, and takes the result.
    void store(const std::function<void(storage::SharedCopy&)>& change);
    /// Keeps the history in step: it has the game while that is over, if it has been played from here.
    void settle();
    /// Takes the game out of the history, to be filed again or `for_good`.
    void unfile(bool for_good) const;

    void play_for_computer(const Move& move) override;
    /// Stores the entries that a device adds. The others need not hear at once of those that are `quiet`.
    void add(const std::string& tag, const storage::SharedGame& longer, bool is_quiet = false);
    /// Stores a note of the visitor's, and returns their state.
    Json note(const Visitor& visitor, int seat, const std::string& text);
    /// The steps that a move for a seat would add. Throws a Failure if the rules refuse it.
    [[nodiscard]] std::vector<std::string> steps_of(const Move& move, int seat);
    /// Stores such steps.
    void add_steps(const std::string& tag, int seat, const std::vector<std::string>& steps);

    [[nodiscard]] std::vector<int> seats_of(const std::string& device) const override;
    [[nodiscard]] bool only_watches(const std::string& /*device*/) const override { return false; }
    [[nodiscard]] Json seats_for(const Visitor& visitor) const override;
    [[nodiscard]] Json sharing_for(const Visitor& visitor) const override;
    [[nodiscard]] Json with_company(const Visitor& visitor, Json state) const override;
    [[nodiscard]] bool allows_hints() const override { return copy_.game.has_hints; }
    [[nodiscard]] std::optional<std::chrono::milliseconds> computers_pause() const override;
    /// Whether the open request waits for the visitor.
    [[nodiscard]] bool is_asked(const Visitor& visitor) const;
    /// Whether the others have yet to hear of something here, and the visitor has nothing more to do first.
    [[nodiscard]] bool is_to_send(const Visitor& visitor) const;
    /// Whether the visitor may delete the copy.
    [[nodiscard]] bool may_erase(const Visitor& visitor) const;
    /// What has happened since the visitor last moved.
    [[nodiscard]] Json news_for(const Visitor& visitor) const;

    Hall& hall_;
    storage::SharedShelf shelf_;
    storage::SharedCopy copy_;
    std::optional<std::string> seen_;  ///< The copy's file, as it was last read.
    std::uint64_t secret_ = 0;
    std::optional<Sitting> sitting_;
    std::string link_;
    bool has_rematch_ = false;
};

}  // namespace sobremesa::service
