// A stored JSON with `deeds`, each a list of its time and its words.
#include "storage/classroom/journal.hpp"

#include <set>

#include "base/text.hpp"
#include "storage/merge/merge.hpp"
#include "storage/merge/shelf_merge.hpp"
#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

/// Deeds by their time.
using TimedDeeds = std::set<std::pair<Stamp, std::vector<std::string>>>;

/// The verb that ends all that came before it.
constexpr const char* erasure = "deleted";

/// The deeds in a file's fields.
TimedDeeds deeds_in(const Json& fields) {
    TimedDeeds deeds;
    for (const Json& list : fields.at("deeds")) {
        std::vector<std::string> words{list.at(1).get<std::string>()};
        for (std::size_t place = 2; place < list.size(); ++place) words.push_back(list[place].get<std::string>());
        deeds.emplace_hint(deeds.end(), natural_up_to(std::uint64_t{1} << 52, list.at(0)), std::move(words));
    }
    return deeds;
}

/// The deeds in a file.
TimedDeeds load_deeds(const Path& file) {
    TimedDeeds deeds;
    read_stored_file(file, [&](const Json& fields) {
        deeds = deeds_in(fields);
        return true;
    });
    return deeds;
}

/// Whether a deed is the one that begins the journal with this id.
bool begins(const std::vector<std::string>& words, const std::string& id) {
    return id.starts_with(words.front() + '-');
}

/// Stores the deeds since the last erasure, and that one.
void store_deeds(const Path& file, const TimedDeeds& deeds) {
    Json lists = Json::array();
    for (const auto& [time, words] : deeds) {
        if (words.front() == erasure) lists.clear();
        lists.push_back(Json::array({time}));
        for (const std::string& word : words) lists.back().push_back(word);
    }
    write_stored_file(file, object_of({{"deeds", std::move(lists)}}));
}

}  // namespace

const std::string& Deed::operator[](std::size_t place) const {
    static const std::string none;
    return place < words.size() ? words[place] : none;
}

int Deed::number(std::size_t place) const { return parse_natural((*this)[place]).value_or(-1); }

bool Journals::is_id(std::string_view text) {
    return text.size() <= 40 && text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
}

std::vector<std::string> Journals::ids(std::string_view prefix) const {
    std::vector<std::string> found;
    for (const std::string& name : list_folder(file_of("").parent_path())) {
        const std::string id = name.substr(0, name.find('.'));
        if (id.starts_with(prefix) && is_id(id) && name == id + ".json") found.push_back(id);
    }
    return found;
}

std::vector<Deed> Journals::read(const std::string& id) const {
    std::vector<Deed> journal;
    if (!is_id(id)) return journal;
    for (const auto& [time, words] : load_deeds(file_of(id))) {
        // Another device may have added to a journal that had been deleted.
        if (!journal.empty() || begins(words, id)) journal.push_back({words});
    }
    return journal;
}

std::optional<Deed> Journals::opening(const std::string& id) const {
    if (!is_id(id)) return std::nullopt;
    // If this is not where the first deed ends, what comes before it is no JSON.
    const std::string text = read_file(file_of(id), max_file_bytes).value_or("");
    const std::string start = text.substr(0, text.find(R"("],[)")) + R"("]]})";
    TimedDeeds first;
    dir_.quiet().attempt([&] {
        read_stored_json(file_of(id), start, [&](const Json& fields) { return !(first = deeds_in(fields)).empty(); });
    });
    if (!first.empty() && begins(first.begin()->second, id)) return Deed{first.begin()->second};
    const std::vector<Deed> journal = read(id);
    return journal.empty() ? std::nullopt : std::optional(journal.front());
}

bool Journals::mentions(const std::string& id, const std::string& word) const {
    return read_file(file_of(id), max_file_bytes).value_or("").find('"' + word + '"') != std::string::npos;
}

void Journals::add(const std::string& id, const std::vector<Deed>& deeds) const {
    if (deeds.empty()) return;
    const PartAccess access(dir_, id);
    TimedDeeds all = load_to_change(dir_, file_of(id), load_deeds);
    for (const Deed& deed : deeds) all.emplace(stamp_after(all.empty() ? 0 : all.rbegin()->first), deed.words);
    store_deeds(file_of(id), all);
}

void Journals::erase(const std::string& id) const {
    if (is_id(id) && is_there(file_of(id))) add(id, {Deed{{erasure}}});
}

void Journals::merge(const Merging& merging) {
    const Journals ours(merging.ours);
    const Journals theirs(merging.theirs);
    for (const std::string& id : theirs.ids("")) {
        merging.ours.attempt([&] {
            TimedDeeds all = load_deeds(theirs.file_of(id));
            const PartAccess access(merging.ours, id);
            const TimedDeeds before = load_to_change(merging.ours, ours.file_of(id), load_deeds);
            for (const auto& deed : before) all.insert(deed);
            store_deeds(ours.file_of(id), all);
            if (load_deeds(ours.file_of(id)) != before) ++merging.merged.classes;
        });
    }
}

}  // namespace sobremesa::storage
