// Reading, writing and merging the files of shared games.
#include "storage/shared/shared_shelf.hpp"

#include "base/random.hpp"
#include "storage/merge/shelf_merge.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

/// The copy in the text of a file, if there is one.
std::optional<SharedCopy> shared_copy_in(const Path& file, const std::optional<std::string>& text) {
    std::optional<SharedCopy> copy;
    if (!text) return copy;
    read_stored_json(file, *text, [&](const Json& fields) {
        copy = {shared_game_in(fields), fields.at("tags"),   fields.at("table"), natural(fields.at("acts")),
                fields.at("lost_play"), fields.at("unsent"), fields.at("filed"), fields.at("filed_ending")};
        return file.stem() == copy->game.id();
    });
    return copy;
}

/// The copy in a file, if there is one.
std::optional<SharedCopy> load_shared_copy(const Path& file) {
    return shared_copy_in(file, read_file(file, max_file_bytes));
}

/// The secret in a file, if there is one.
std::optional<std::uint64_t> load_secret(const Path& file) {
    std::optional<std::uint64_t> secret;
    read_stored_file(file, [&](const Json& fields) {
        secret = natural<std::uint64_t>(fields.at("secret"));
        return true;
    });
    return secret;
}

/// The secret in a file, which is made to hold `fresh` if it has none.
std::uint64_t keep_secret(const DataDir& dir, const Path& file, std::uint64_t fresh) {
    const PartAccess access(dir, file.filename().string());
    if (const auto secret = load_to_change(dir, file, load_secret)) return *secret;
    make_folder(file.parent_path());
    write_file(file, to_stored_json({{"secret", fresh}}), Readers::owner);
    return fresh;
}

}  // namespace

std::vector<std::string> SharedShelf::ids() const {
    std::vector<std::string> found;
    for (const std::string& name : list_folder(folder())) {
        const std::string id = name.substr(0, name.rfind(".json"));
        if (id != name && is_shared_id(id)) found.push_back(id);
    }
    return found;
}

std::optional<std::string> SharedShelf::text_of(const std::string& id) const {
    return read_file(file_of(id), max_file_bytes);
}

std::optional<SharedCopy> SharedShelf::find(const std::string& id) const { return load_shared_copy(file_of(id)); }

std::optional<SharedCopy> SharedShelf::find_unfiled(const std::string& id) const {
    // Inside a JSON string these quotes would be escaped, so this can only be the field.
    constexpr std::string_view field = R"("filed_ending":")";
    const std::optional<std::string> text = text_of(id);
    const std::size_t start = text ? text->find(field) : std::string::npos;
    if (start != std::string::npos && (*text)[start + field.size()] != '"') return std::nullopt;
    std::optional<SharedCopy> copy = shared_copy_in(file_of(id), text);
    return copy && copy->filed_ending.empty() ? copy : std::nullopt;
}

std::optional<SharedCopy> SharedShelf::find_put_away(const std::string& id) const {
    return load_to_change(dir_, folder() / (id + ".old"), load_shared_copy);
}

std::uint64_t SharedShelf::secret_of(const std::string& evening) const {
    return keep_secret(dir_, file_of(evening), fresh_seed());
}

void SharedShelf::update(const std::string& id, const std::function<void(std::optional<SharedCopy>&)>& change) const {
    const PartAccess access(dir_, id);
    const std::optional<SharedCopy> before = load_to_change(dir_, file_of(id), load_shared_copy);
    std::optional<SharedCopy> copy = before;
    change(copy);
    if (!copy || copy == before) return;
    const Json fields = object_of({{"tags", copy->tags},
                                   {"table", copy->table},
                                   {"acts", copy->acts},
                                   {"lost_play", copy->has_lost_play},
                                   {"unsent", copy->is_unsent},
                                   {"filed", copy->filed},
                                   {"filed_ending", copy->filed_ending}},
                                  to_fields(copy->game));
    make_folder(folder());
    write_file(file_of(id), to_stored_json(fields), Readers::owner);
}

void SharedShelf::remove(const std::string& id, bool goes_on) const {
    const PartAccess access(dir_, id);
    const Path put_away = folder() / (id + ".old");
    move_file(file_of(id), put_away);
    if (!goes_on) remove_file(put_away);
}

void SharedShelf::merge(const Merging& merging) {
    const SharedShelf ours(merging.ours);
    const SharedShelf theirs(merging.theirs);
    for (const std::string& id : theirs.ids()) {
        merging.theirs.attempt([&] {
            SharedCopy other = theirs.find(id).value();
            const std::string& evening = other.game.evening;
            const auto secret = load_secret(theirs.file_of(evening));
            if (!secret || keep_secret(merging.ours, ours.file_of(evening), *secret) != secret) other.tags.clear();
            ours.update(id, [&](std::optional<SharedCopy>& own) {
                // One that is over is counted with the history that holds it.
                const int news = other.filed_ending.empty() ? 1 : 0;
                if (!own) merging.merged.games_added += news;
                if (!own) own = {other.game};
                const SharedGame before = std::exchange(own->game, joined(own->game, other.game));
                if (own->game != before) merging.merged.games_changed += news;
                own->has_lost_play = own->has_lost_play || !has_plays_of(own->game, before);
                own->tags.merge(other.tags);
                own->acts = std::max(own->acts, other.acts);
            });
        });
    }
}

}  // namespace sobremesa::storage
