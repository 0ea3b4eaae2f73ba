// A shared table's copy: reading it, storing it, and filing it in the history.
#include <fmt/format.h>

#include "base/checksum.hpp"
#include "service/game_kind.hpp"
#include "service/hall.hpp"
#include "service/shared/shared_table.hpp"
#include "sessions/lesson_queue.hpp"
#include "storage/shared/filing.hpp"

namespace sobremesa::service {
namespace {

/// The name of a shared game's table: the one that it had before, if it began here.
TableName own_name(const storage::DataDir& dir, const TableName& name) {
    const auto copy = storage::SharedShelf(dir).find(name.shared);
    if (!copy || copy->game.kind != name.game) throw storage::GameGone(0);
    TableName own = copy->table.empty() ? name : TableName::parse(copy->table);
    own.shared = name.shared;
    return own;
}

}  // namespace

std::string tag_of(std::uint64_t secret, const std::string& device) {
    return fmt::format("{:08x}", Random(secret).branch(hash_of(device)).next() >> 32);
}

SharedTable::SharedTable(Hall& hall, const TableName& name)
    : Table(own_name(hall.dir(), name), hall.settings(), hall.scheduler()), hall_(hall), shelf_(hall.dir()) {
    secret_ = shelf_.secret_of(name.shared.substr(0, name.shared.find('-')));
    reload();
    take_change();
}

Json SharedTable::share(bool goes_live) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    if (goes_live && !copy_.game.is_live) {
        store([](storage::SharedCopy& copy) { copy.game.is_live = true; });
        publish();
    }
    return {{"link", link_}};
}

storage::SharedGame SharedTable::rematch(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    if (seats_of(visitor.device).empty()) throw Refusal(Status::forbidden, "web.not_your_seat");
    storage::SharedGame next = copy_.game;
    if (++next.round == storage::most_rounds) throw Failure("apart.too_long", {});
    next.opening = storage::to_line(game_->opening(true));
    next.entries.clear();
    for (int seat = 0; const Sitting::Place& place : sitting_->places()) {
        if (!place.holder.empty()) next.note(place.holder, seat, std::string(verbs::sit));
        ++seat;
    }
    return next;
}

void SharedTable::erase(const Visitor& visitor) {
    const std::scoped_lock lock(mutex_);
    catch_up();
    if (!may_erase(visitor)) throw Refusal(Status::forbidden, "web.delete_not_yours");
    unfile(true);
    shelf_.remove(name().shared, !game_->is_over());
    close(&visitor);
}

bool SharedTable::reload() {
    const auto text = shelf_.text_of(name().shared);
    const bool has_changed = !text || text != seen_;
    if (has_changed) {
        const auto stored = shelf_.find(name().shared);
        if (!stored) throw storage::GameGone(name().number);
        const storage::SharedCopy before = std::exchange(copy_, *stored);
        try {
            if (copy_.game != before.game) replay();
        } catch (const Failure&) {
            copy_ = before;
            throw;
        }
        seen_ = text;
        hall_.dir().attempt([&] { settle(); });
    }
    const bool has_rematch = shelf_.has(fmt::format("{}-{}", copy_.game.evening, copy_.game.round + 1));
    return std::exchange(has_rematch_, has_rematch) != has_rematch || has_changed;
}

void SharedTable::replay() {
    const storage::SharedGame& shared = copy_.game;
    const std::uint64_t seed = Random(secret_).branch(shared.round).next();
    sitting_ = Sitting(name().kind().open_shared(hall_, shared, seed), shared.entries);
    game_ = sitting_->game();
    link_ = link_to_shared(shared);
    stop_thinking();
}

void SharedTable::store(const std::function<void(storage::SharedCopy&)>& change) {
    shelf_.update(name().shared, [&](std::optional<storage::SharedCopy>& copy) {
        if (!copy) throw storage::GameGone(name().number);
        change(*copy);
    });
    reload();
    take_change();
    start_thinking();
}

void SharedTable::settle() {
    // A seat that has moved to another browser was still played from here.
    const auto is_local = [&](const std::string& tag) { return copy_.tags.contains(tag); };
    const std::vector<Sitting::Place>& places = sitting_->places();
    auto own = std::ranges::find_if(places, is_local, &Sitting::Place::holder);
    if (own == places.end())
        own = std::ranges::find_if(places,
                                   [&](const auto& each) { return std::ranges::any_of(each.displaced, is_local); });
    const auto seat = static_cast<int>(own - places.begin());
    const std::string ending = game_->is_over() ? fmt::format("{} {}", seat, checksum(game_->text())) : "";
    const auto is_in_place = [&] {
        const TableName filed = TableName::parse(copy_.filed);
        return id_at(storage::GameShelf(filed.shelf(hall_.dir())), filed.number) == name().shared;
    };
    if (ending == copy_.filed_ending && (copy_.filed.empty() || is_in_place())) return;
    if (ending != copy_.filed_ending) unfile(false);
    std::optional<TableName> filed;
    // A longer copy's ending prevails when two histories are merged.
    const storage::Identity identity{name().shared, static_cast<int>(copy_.game.entries.size()), 1};
    if (game_->is_over() && own != places.end()) filed = game_->file(identity, seat, copy_.game.has_hints);
    copy_.filed = filed ? filed->text() : "";
    copy_.filed_ending = ending;
    shelf_.update(name().shared, [&](std::optional<storage::SharedCopy>& copy) {
        if (copy) std::tie(copy->filed, copy->filed_ending) = std::tie(copy_.filed, copy_.filed_ending);
    });
}

void SharedTable::unfile(bool for_good) const {
    if (copy_.filed.empty()) return;
    const storage::DataDir& dir = hall_.dir();
    const TableName filed = TableName::parse(copy_.filed);
    const storage::GameShelf history(filed.shelf(dir));
    const auto saved = history.find(filed.number);
    if (!saved || id_at(history, filed.number) != name().shared) return;
    const bool has_left = for_good ? history.replace(dir, storage::WriteAccess(dir), *saved,
                                                     storage::remains_of(name().shared, {}, game_->steps().size()),
                                                     storage::Place::deleted)
                                   : keep_number_for(dir, history, *saved, name().shared);
    if (!has_left) throw Failure("delete.moved_on", {});
    sessions::forget_lessons(dir, history.folder(), filed.number);
    if (filed.kind().recount != nullptr) filed.kind().recount(dir, storage::WriteAccess(dir), history.folder());
}

}  // namespace sobremesa::service
