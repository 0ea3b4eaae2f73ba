// The one step by which a game of any kind is saved: lock, compare and store.
#pragma once

#include "storage/game_shelf.hpp"
#include "storage/identity.hpp"

namespace sobremesa::sessions {

/// How a move fared.
enum class Step {
    done,
    refused,    ///< The rules forbid it, and nothing changed.
    overtaken,  ///< The game had moved on elsewhere. The move is dropped, and the session now holds the newer game.
};

/// How a step of a shared game travels. storage/shared/shared_game.hpp says what plays and notes are.
enum class Travel {
    play,
    quiet_play,  ///< One that can wait for the next before the others hear of it.
    note,
};

/// The step that takes back a person's last move.
inline constexpr std::string_view undo_step = "undo";

/// A game in memory, and its file, on which each kind of game builds its session.
/// A save that fails is a warning: the game goes on, and the next save stores it all.
template <class Record>
class SavedGame {
public:
    /// Decodes a game's file.
    using Reader = Record (*)(const storage::ShelvedGame&);

    /// The game's number in the history; 0 until it has been saved.
    [[nodiscard]] int id() const { return file_.id; }
    /// The game and its settings.
    [[nodiscard]] const Record& record() const { return record_; }
    /// The text of its file, or what that would be if it could be saved.
    [[nodiscard]] std::string text() const { return is_unsaved_ || !is_shelved() ? to_text(record_) : file_.text; }
    /// Whether the last attempt to save it failed.
    [[nodiscard]] bool is_unsaved() const { return is_unsaved_; }

protected:
    /// A game of the shelf in `folder` that stands at `record`. One that is new has no `file` until it is first stored.
    SavedGame(storage::DataDir dir, Path folder, Reader read, Record record, storage::ShelvedGame file = {})
        : dir_(std::move(dir)),
          shelf_(std::move(folder)),
          read_(read),
          record_(std::move(record)),
          file_(std::move(file)) {}

    /// A game that is on no shelf, since it is replayed from a shared one. Saving it changes only the memory.
    SavedGame(storage::DataDir dir, Record record) : SavedGame(std::move(dir), {}, nullptr, std::move(record)) {}

    /// Whether it is on a shelf, or will be.
    [[nodiscard]] bool is_shelved() const { return read_ != nullptr; }
    /// The record of a game that is not, to be changed in place.
    [[nodiscard]] Record& unshelved() { return record_; }
    /// The data directory.
    [[nodiscard]] const storage::DataDir& dir() const { return dir_; }

    /// Takes `next` as the game, and stores it. If somebody else has changed the file meanwhile, takes their game. If
    /// they have deleted it, throws a GameGone, unless this was only another try at a save that had failed.
    Step save(Record next, const storage::GameShelf::BeforeFinishing& before_finishing = {}) {
        if (!is_shelved()) {
            record_ = std::move(next);
            return Step::done;
        }
        follow(record_, next);
        try {
            if (const auto newer = shelf_.save(dir_, file_, to_text(next), next.is_over(), before_finishing)) {
                adopt(*newer);
                return Step::overtaken;
            }
            is_unsaved_ = false;
        } catch (const storage::GameGone&) {
            if (!std::exchange(is_unsaved_, false) || next != record_) throw;
        } catch (const Failure& failure) {
            if (!is_unsaved_ || next.is_over()) dir_.warn({"game.not_saved", {{"cause", failure.message()}}});
            is_unsaved_ = true;
        }
        record_ = std::move(next);
        return Step::done;
    }

    /// Takes the stored game if somebody else has changed it, and says whether so. Throws a Failure if it is
    /// unreadable, and a GameGone if it has been deleted.
    bool take_stored() {
        const storage::ShelvedGame stored = shelf_.get(id());
        if (stored.text == file_.text) return false;
        adopt(stored);
        return true;
    }

    /// Deletes the game for every copy of it, unless somebody else has changed it. Returns whether it did.
    [[nodiscard]] bool discard(const storage::WriteAccess& access) const {
        return leave(access, remains_of(record_.identity.id, beginning_of(record_), move_texts(record_).size()));
    }
    /// The same for this copy alone: another device may have gone on with it.
    [[nodiscard]] bool put_away() const { return leave(storage::WriteAccess(dir_), storage::remains_of()); }

private:
    /// Leaves these remains in the game's place, unless somebody else has changed it. Returns whether it did.
    [[nodiscard]] bool leave(const storage::WriteAccess& access, const std::string& remains) const {
        return shelf_.replace(dir_, access, file_, remains, storage::Place::deleted);
    }

    /// Takes a stored game as this one. Throws a GameGone if it is another, as when a hand has swapped the files.
    void adopt(const storage::ShelvedGame& stored) {
        Record newer = read_(stored);
        if (newer.identity.id != record_.identity.id) throw storage::GameGone(id());
        record_ = std::move(newer);
        file_ = stored;
        is_unsaved_ = false;
    }

    storage::DataDir dir_;
    storage::GameShelf shelf_;
    Reader read_;
    Record record_;
    storage::ShelvedGame file_;  ///< As it was last read or written.
    bool is_unsaved_ = false;
};

/// Saves a new game before its first move, so that it has a number by which several devices can find it. Returns that
/// number, on the shelf in `folder`. Throws a Failure if it cannot.
template <class Record>
[[nodiscard]] int store_as_new(const storage::DataDir& dir, const Path& folder, Record record) {
    follow(Record(), record);
    storage::ShelvedGame saved;
    storage::GameShelf(folder).save(dir, saved, to_text(record), record.is_over());
    return saved.id;
}

}  // namespace sobremesa::sessions
