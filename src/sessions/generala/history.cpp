// Looking games up, and following each person through them.
#include "sessions/generala/history.hpp"

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "storage/notebook.hpp"

namespace sobremesa::sessions {
namespace {

/// One person's measures, a number for each game, newest first.
struct Measures {
    GeneralaProgress who;
    std::vector<double> points;
    std::vector<double> mistakes;
};

}  // namespace

std::vector<GeneralaEntry> GeneralaHistory::all(HistoryPage page) const {
    return read_played(dir_, shelf_, shelf_.all(), storage::read_generala_record, page);
}

GeneralaEntry GeneralaHistory::last_finished() const {
    const auto id = shelf_.last_finished();
    if (!id) throw Failure("history.none_finished", {});
    return entry(*id);
}

std::optional<GeneralaEntry> GeneralaHistory::to_resume(int current) const {
    std::vector<int> ids = shelf_.unfinished();
    std::erase(ids, current);
    const auto games = read_played(dir_, shelf_, ids, storage::read_generala_record);
    if (games.empty()) return std::nullopt;
    const auto played = std::ranges::find_if(games, [](const auto& game) { return !game.record.has_no_decision(); });
    return played != games.end() ? *played : games.front();
}

std::optional<storage::TableSettings> GeneralaHistory::last_table(int current) const {
    std::vector<int> ids = shelf_.all();
    ids.insert(ids.begin(), current);
    for (const int id : ids) {
        const auto record = read_game(dir_, shelf_, id, storage::read_generala_record);
        if (record && (!record->has_no_decision() || record->table != storage::TableSettings())) return record->table;
    }
    return std::nullopt;
}

std::vector<GeneralaProgress> progress_of(const storage::DataDir& dir, const std::vector<GeneralaEntry>& games) {
    const storage::Notebook notebook = read_notebook(dir, generala_folder(dir));
    std::map<std::pair<std::string, int>, Measures> people;  // By name or, with none, by seat.
    for (const auto& [id, record] : games) {
        const generala::Sheet& sheet = record.game.sheet();
        for (int player = 0; player < sheet.players(); ++player) {
            const storage::Seat& seat = record.table.seats[player];
            if (seat.level != storage::person) continue;
            Measures& person =
                people.try_emplace({fold_case(seat.name), seat.name.empty() ? player : 0}, Measures{{seat, player}})
                    .first->second;
            if (sheet.open_rows(player).empty()) person.points.push_back(sheet.total(player));
            if (const auto reviewed = notebook.lessons.find(id); reviewed != notebook.lessons.end()) {
                const auto mistakes = std::ranges::count(reviewed->second, player, &storage::Lesson::player);
                person.mistakes.push_back(static_cast<double>(mistakes));
            }
        }
    }
    std::vector<GeneralaProgress> progress;
    progress.reserve(people.size());
    for (const auto& [key, person] : people) {
        progress.push_back({person.who.seat, person.who.player, trend_of(person.points), trend_of(person.mistakes)});
    }
    return progress;
}

}  // namespace sobremesa::sessions
