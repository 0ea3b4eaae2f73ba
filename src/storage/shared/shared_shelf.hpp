// `.sobremesa/shared`: this directory's copy of each shared game, as `ID.json`, and the secret of each evening, as
// `EVENING.json`. A game that is deleted while it goes on stays as `ID.old`, so opening its link again buys no second
// try.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>

#include "storage/data_dir.hpp"
#include "storage/shared/shared_game.hpp"

namespace sobremesa::storage {

struct Merging;

/// A shared game, and what only this directory knows of it.
struct SharedCopy {
    SharedGame game;
    std::set<std::string> tags;  ///< Of the devices that have used this copy.
    std::string table;           ///< The name of its table before it was shared, if it began here.
    int acts = 0;                ///< How often those devices have done something that the others should hear of.
    bool has_lost_play = false;  ///< Since they last did, a play that was here has given way to another.
    bool is_unsent = false;      ///< It has something that no link from the others has had yet.
    std::string filed;           ///< The table of its entry in the history, if it has one.
    std::string filed_ending;    ///< What tells the ending that was filed from any other. Empty while it goes on.

    bool operator==(const SharedCopy&) const = default;
};

/// The shared games of a directory.
class SharedShelf {
public:
    /// The shelf of a directory. It need not exist yet.
    explicit SharedShelf(DataDir dir) : dir_(std::move(dir)) {}

    /// Its folder.
    [[nodiscard]] Path folder() const { return dir_.hidden() / "shared"; }
    /// The ids of its games.
    [[nodiscard]] std::vector<std::string> ids() const;
    /// Whether it has a game.
    [[nodiscard]] bool has(const std::string& id) const { return is_shared_id(id) && is_there(file_of(id)); }
    /// The text of a game's file, if it has one.
    [[nodiscard]] std::optional<std::string> text_of(const std::string& id) const;
    /// The copy of a game, if it has one. Throws a Failure if that cannot be read.
    [[nodiscard]] std::optional<SharedCopy> find(const std::string& id) const;
    /// The same, unless its ending has been filed. Such a one is not decoded.
    [[nodiscard]] std::optional<SharedCopy> find_unfiled(const std::string& id) const;
    /// The copy of a game as it was when it was put away, if it was.
    [[nodiscard]] std::optional<SharedCopy> find_put_away(const std::string& id) const;
    /// The secret of an evening, which is drawn and stored when it is first wanted.
    [[nodiscard]] std::uint64_t secret_of(const std::string& evening) const;

    /// Lets `change` make or change the copy of a game, under its lock. A damaged one goes to the backups.
    void update(const std::string& id, const std::function<void(std::optional<SharedCopy>&)>& change) const;
    /// Removes the copy of a game, and puts it away if that `goes_on`.
    void remove(const std::string& id, bool goes_on) const;
    /// Adds their games, and the secrets of the evenings that are new here, so that their seats come along.
    static void merge(const Merging& merging);

private:
    /// The file of a game or an evening.
    [[nodiscard]] Path file_of(const std::string& name) const { return folder() / (name + ".json"); }

    DataDir dir_;
};

}  // namespace sobremesa::storage
