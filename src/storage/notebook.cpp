// The reader and the writer of a notebook.
#include "storage/notebook.hpp"

#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

/// A mistake as it is stored.
Lesson lesson_in(const Json& fields) {
    Lesson lesson{natural(fields.at("decision")), natural(fields.at("player")), fields.at("solved")};
    lesson.streak = natural(fields.value("streak", Json(0U)));
    if (fields.contains("due")) lesson.due = natural<std::int64_t>(fields.at("due"));
    if (fields.contains("better")) lesson.better = natural(fields.at("better"));
    lesson.practised = stamp_in(fields, "practised");
    return lesson;
}

/// A mistake, to be stored.
Json lesson_json(const Lesson& lesson) {
    Json fields{{"decision", lesson.decision}, {"player", lesson.player}, {"solved", lesson.solved}};
    if (lesson.streak > 0) fields["streak"] = lesson.streak;
    if (lesson.due) fields["due"] = *lesson.due;
    if (lesson.better) fields["better"] = *lesson.better;
    if (lesson.practised > 0) fields["practised"] = lesson.practised;
    return fields;
}

/// The puzzles in a notebook's fields.
PuzzleRecord puzzles_in(const Json& fields) {
    PuzzleRecord puzzles;
    // An earlier format has those two fields at the top.
    for (const Json& each : fields.contains("rated") ? Json::array({fields}) : fields.value("earlier", Json::array())) {
        puzzles.earlier.insert({each.at("rated"), natural<std::int16_t>(each.at("rating"))});
    }
    for (const Json& each : fields.value("attempts", Json::array())) {
        puzzles.attempts.insert({stamp_in(each, "time"), natural<std::uint32_t>(each.at("puzzle")),
                                 natural<std::int16_t>(each.at("rating")), each.at("solved")});
    }
    return puzzles;
}

/// The rated games in a notebook's fields.
RatedGames rated_games_in(const Json& fields) {
    RatedGames rated;
    for (const Json& each : fields.value("rated_games", Json::array())) {
        rated.games.insert({stamp_in(each, "time"), each.at("id"),
                            static_cast<int>(natural_up_to(highest_stored_rating, each.at("rival"))),
                            static_cast<int>(natural_up_to(2, each.at("halves")))});
    }
    return rated;
}

/// The notebook in the file. Throws a Failure if it cannot be read.
Notebook load_notebook(const Path& file) {
    Notebook notebook;
    read_stored_file(file, [&](const Json& fields) {
        notebook.level = natural(fields.at("level"));
        for (const Json& game : fields.at("reviewed")) {
            const int number = natural(game.at("game"));
            std::vector<Lesson>& lessons = notebook.lessons[number];
            for (const Json& lesson : game.at("mistakes")) lessons.push_back(lesson_in(lesson));
            notebook.editions[number] = natural(game.value("edition", Json(1U)));
        }
        notebook.puzzles = puzzles_in(fields);
        notebook.rated = rated_games_in(fields);
        notebook.level_chosen = stamp_in(fields, "level_chosen");
        notebook.board = fields.value("board", "");
        notebook.board_chosen = stamp_in(fields, "board_chosen");
        notebook.course = fields.value("course", notebook.course);
        notebook.shown = fields.value("shown", DayNotes());
        notebook.repeated = fields.value("repeated", DayNotes());
        for (const Json& each : fields.value("routines", Json::array()))
            notebook.routines[each.at("name")] = routine_in(each);
        return is_level(notebook.level);
    });
    return notebook;
}

/// The notebook as the fields of its file.
Json notebook_fields(const Notebook& notebook) {
    Json fields{{"level", notebook.level}, {"reviewed", Json::array()}};
    for (const auto& [game, lessons] : notebook.lessons) {
        Json reviewed{{"game", game}, {"mistakes", Json::array()}};
        for (const Lesson& lesson : lessons) reviewed["mistakes"].push_back(lesson_json(lesson));
        const auto edition = notebook.editions.find(game);
        if (edition != notebook.editions.end() && edition->second > 1) reviewed["edition"] = edition->second;
        fields["reviewed"].push_back(reviewed);
    }
    for (const auto& [names, rating] : notebook.puzzles.earlier)
        fields["earlier"].push_back({{"rating", rating}, {"rated", names}});
    for (const auto& [time, puzzle, difficulty, is_solved] : notebook.puzzles.attempts) {
        fields["attempts"].push_back(
            {{"time", time}, {"puzzle", puzzle}, {"rating", difficulty}, {"solved", is_solved}});
    }
    for (const auto& [time, id, rival, halves] : notebook.rated.games)
        fields["rated_games"].push_back({{"time", time}, {"id", id}, {"rival", rival}, {"halves", halves}});
    if (!notebook.course.empty()) fields["course"] = notebook.course;
    if (!notebook.shown.empty()) fields["shown"] = notebook.shown;
    if (!notebook.repeated.empty()) fields["repeated"] = notebook.repeated;
    for (const auto& [name, routine] : notebook.routines) {
        fields["routines"].push_back(routine_json(routine));
        fields["routines"].back()["name"] = name;
    }
    if (notebook.level_chosen > 0) fields["level_chosen"] = notebook.level_chosen;
    if (notebook.board_chosen > 0)
        fields.update(Json{{"board", notebook.board}, {"board_chosen", notebook.board_chosen}});
    return fields;
}

}  // namespace

Path notebook_file(const Path& folder) { return folder / "notebook.json"; }

Notebook read_notebook(const DataDir& dir, const Path& folder) {
    Notebook notebook;
    dir.attempt([&] { notebook = load_notebook(notebook_file(folder)); });
    return notebook;
}

bool update_notebook(const DataDir& dir, const Path& folder, const std::function<void(Notebook&)>& change) {
    return dir.attempt([&] { change_notebook(dir, WriteAccess(dir), folder, change); });
}

bool change_notebook(const DataDir& dir, const WriteAccess& /*access*/, const Path& folder,
                     const std::function<void(Notebook&)>& change) {
    const Path file = notebook_file(folder);
    Notebook notebook = load_to_change(dir, file, load_notebook);
    const Json before = notebook_fields(notebook);
    change(notebook);
    const Json after = notebook_fields(notebook);
    if (after != before) write_stored_file(file, after);
    return after != before;
}

}  // namespace sobremesa::storage
