// Finding a shared game's place on a shelf.
#include "storage/shared/filing.hpp"

#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

/// The text of a game, or of what is left of it.
std::string text_at(const GameShelf& shelf, int number) {
    if (auto saved = shelf.find(number)) return std::move(saved->text);
    return read_file(shelf.file_of(number, Place::deleted), max_json_bytes).value_or("");
}

/// A text in a file's fields; empty if there is none.
std::string text_field(const Json& fields, const char* name) {
    return fields.contains(name) && fields.at(name).is_string() ? fields.at(name).get<std::string>() : "";
}

}  // namespace

bool keep_number_for(const DataDir& dir, const GameShelf& shelf, const ShelvedGame& saved, const std::string& id) {
    // With no "id" of their own, these remains delete nobody else's copy.
    const std::string remains = to_stored_json({{"length", 0}, {"kept_for", id}});
    return shelf.replace(dir, WriteAccess(dir), saved, remains, Place::deleted);
}

std::string id_at(const GameShelf& shelf, int number) {
    const Json fields = parse_json(text_at(shelf, number));
    return text_field(fields, fields.contains("moves") ? "id" : "kept_for");
}

std::optional<int> file_once(const DataDir& dir, const GameShelf& shelf, const std::string& id, const std::string& text,
                             const GameShelf::BeforeFinishing& before_finishing) {
    const WriteAccess access(dir);
    const std::string quoted = '"' + id + '"';
    const auto is_its = [&](int number, Place place) {
        return read_file(shelf.file_of(number, place), max_json_bytes).value_or("").find(quoted) != std::string::npos;
    };
    // An import or a rename may have put it under any number, and an index could go stale and count it twice.
    for (const int number : shelf.finished()) {
        if (is_its(number, Place::done)) return number;
    }
    int place = shelf.highest_number() + 1;
    for (const int number : shelf.deleted()) {
        if (!is_its(number, Place::deleted)) continue;
        if (id_at(shelf, number) != id) return std::nullopt;
        place = number;
    }
    if (before_finishing) before_finishing(access, place);
    shelf.note_last_finished(access, place);
    if (!shelf.replace(dir, access, {place}, text, Place::done)) throw Failure("merge.in_play", {{"id", place}});
    return place;
}

}  // namespace sobremesa::storage
