// Listing the shelves, and reading their games.
#include "storage/shelf_walk.hpp"

#include "storage/game_kind.hpp"

namespace sobremesa::storage {

std::vector<Path> shelf_folders(const DataDir& dir) {
    std::vector<Path> folders;
    for (const GameKind& kind : game_kinds()) {
        if (kind.owner_of == nullptr) {
            folders.push_back(kind.folder(dir));
        } else {
            for (const std::string& name : list_folder(kind.folder(dir))) folders.push_back(kind.folder(dir) / name);
        }
    }
    return folders;
}

bool for_each_game(const DataDir& dir, const GameShelf& shelf, std::span<const int> ids,
                   const std::function<void(const ShelvedGame&)>& visit) {
    // Nearly all are finished, and the listing has left out the deleted ones. So one look finds them.
    ShelvedGame done{.file = shelf.file_of(0, Place::done)};
    const std::function<void()> look = [&] {
        done.file.replace_filename(std::to_string(done.id) + ".json");
        if (auto text = read_file(done.file, max_json_bytes)) {
            done.text = std::move(*text);
            visit(done);
        } else if (const auto other = shelf.find(done.id)) {
            visit(*other);
        }
    };
    bool is_whole = true;
    for (const int id : ids) {
        done.id = id;
        if (!dir.attempt(look)) is_whole = false;
    }
    return is_whole;
}

}  // namespace sobremesa::storage
