// The parts of a merge, in their order: the names first, since they say whose everything else is.
#include "storage/merge/merge.hpp"

#include "storage/classroom/journal.hpp"
#include "storage/game_kind.hpp"
#include "storage/merge/shelf_merge.hpp"
#include "storage/shared/shared_shelf.hpp"
#include "storage/shelf_walk.hpp"

namespace sobremesa::storage {
namespace {

/// The directory at `root`, whose warnings go to `told`. Those that tell of something left out are counted.
DataDir counting_failures(const Path& root, const DataDir& told, int& count) {
    return {root, [&told, &count](const Message& warning) {
                if (!warning.is_remark) ++count;
                told.warn(warning);
            }};
}

/// The `advance` of a merge with the directory at `theirs`, which tells `progress` of each hundredth.
std::function<void()> counting_games(const Path& theirs, const Progress& progress) {
    if (!progress) return [] {};
    const DataDir quiet = DataDir{theirs}.quiet();  // The merge tells of what cannot be read.
    std::size_t steps = 1;
    quiet.attempt([&] {
        for (const Path& folder : shelf_folders(quiet)) steps += 2 * GameShelf(folder).all().size();
    });
    return [&progress, steps, done = std::size_t{0}]() mutable {
        ++done;
        if (done < steps && done % (1 + steps / 100) == 0)
            progress(static_cast<double>(done) / static_cast<double>(steps));
    };
}

/// Takes the backups that we lack. Each is named after its content.
void merge_backups(const Merging& merging) {
    const WriteAccess access(merging.ours);
    const Path ours = merging.ours.hidden() / "backups";
    const Path theirs = merging.theirs.hidden() / "backups";
    for (const std::string& name : list_folder(theirs)) {
        if (is_there(ours / name)) continue;
        make_folder(ours);
        merging.ours.attempt([&] { write_file(ours / name, read_file(theirs / name, max_file_bytes).value_or("")); });
    }
}

}  // namespace

Merged merge_into(const DataDir& ours, const Path& theirs, const Progress& progress) {
    ours.require_writable();
    catch_up(ours);
    Merged merged;
    const Merging merging{counting_failures(ours.root, ours, merged.failures),
                          counting_failures(theirs, ours, merged.failures), merged, counting_games(theirs, progress)};
    merging.ours.attempt([&] { merged.names = Names::of(merging.theirs).merge_into(merging.ours); });
    const Names names = Names::of(merging.ours);
    for (const GameKind& kind : game_kinds()) kind.merge(merging, names);
    SharedShelf::merge(merging);
    Journals::merge(merging);
    merging.ours.attempt([&] { merge_backups(merging); });
    return merged;
}

void follow_names(const DataDir& dir) {
    catch_up(dir);
    const Names names = Names::of(dir);
    for (const GameKind& kind : game_kinds()) kind.follow_names(dir, names);
}

}  // namespace sobremesa::storage
