// The first save of a game of either kind.
#include "sessions/shelving.hpp"

namespace sobremesa::sessions {
namespace {

/// Stores the text as the next game in `folder`, and returns its number.
int store_as_new(const storage::DataDir& dir, const Path& folder, std::string text, bool is_finished) {
    storage::ShelvedGame saved;
    storage::GameShelf(folder).save(dir, saved, std::move(text), is_finished);
    return saved.id;
}

}  // namespace

int shelve(const Connect4Player& player, const storage::Connect4Record& record) {
    return store_as_new(player.dir(), player.folder(), to_text(record), false);
}

int shelve(const storage::DataDir& dir, const storage::GeneralaRecord& record) {
    dir.require_writable();
    return store_as_new(dir, generala_folder(dir), to_text(record), record.is_over());
}

}  // namespace sobremesa::sessions
