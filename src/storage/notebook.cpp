// The reader and the writer of a notebook.
#include "storage/notebook.hpp"

#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

constexpr std::string_view notebook_name = "notebook.json";

/// A mistake as it is stored.
Lesson lesson_in(const Json& fields) {
    Lesson lesson{natural(fields.at("decision")), natural(fields.at("player")), fields.at("solved")};
    lesson.streak = natural(fields.value("streak", Json(0U)));
    if (fields.contains("due")) lesson.due = natural<std::int64_t>(fields.at("due"));
    if (fields.contains("better")) lesson.better = natural(fields.at("better"));
    return lesson;
}

/// A mistake, to be stored.
Json lesson_json(const Lesson& lesson) {
    Json fields{{"decision", lesson.decision}, {"player", lesson.player}, {"solved", lesson.solved}};
    if (lesson.streak > 0) fields["streak"] = lesson.streak;
    if (lesson.due) fields["due"] = *lesson.due;
    if (lesson.better) fields["better"] = *lesson.better;
    return fields;
}

/// The notebook in the file. Throws a Failure if it cannot be read.
Notebook load_notebook(const Path& file) {
    Notebook notebook;
    const auto text = read_file(file, max_file_bytes);
    if (!text) return notebook;
    read_stored_json(file, *text, [&](const Json& fields) {
        notebook.level = natural(fields.at("level"));
        for (const Json& game : fields.at("reviewed")) {
            const int number = natural(game.at("game"));
            std::vector<Lesson>& lessons = notebook.lessons[number];
            for (const Json& lesson : game.at("mistakes")) lessons.push_back(lesson_in(lesson));
            notebook.editions[number] = natural(game.value("edition", Json(1U)));
        }
        if (fields.contains("rating")) notebook.rating = natural<std::int16_t>(fields.at("rating"));
        notebook.rated = fields.value("rated", notebook.rated);
        notebook.course = fields.value("course", notebook.course);
        return is_level(notebook.level);
    });
    return notebook;
}

/// The notebook as the text of its file.
std::string notebook_text(const Notebook& notebook) {
    Json fields{{"level", notebook.level}, {"reviewed", Json::array()}};
    for (const auto& [game, lessons] : notebook.lessons) {
        Json reviewed{{"game", game}, {"mistakes", Json::array()}};
        for (const Lesson& lesson : lessons) reviewed["mistakes"].push_back(lesson_json(lesson));
        const auto edition = notebook.editions.find(game);
        if (edition != notebook.editions.end() && edition->second > 1) reviewed["edition"] = edition->second;
        fields["reviewed"].push_back(reviewed);
    }
    if (!notebook.rated.empty()) fields.update(Json{{"rating", notebook.rating}, {"rated", notebook.rated}});
    if (!notebook.course.empty()) fields["course"] = notebook.course;
    return to_stored_json(fields);
}

}  // namespace

Notebook read_notebook(const DataDir& dir, const Path& folder) {
    Notebook notebook;
    dir.attempt([&] { notebook = load_notebook(folder / notebook_name); });
    return notebook;
}

bool update_notebook(const DataDir& dir, const Path& folder, const std::function<void(Notebook&)>& change) {
    return dir.attempt([&] {
        const WriteAccess access(dir);
        const Path file = folder / notebook_name;
        Notebook notebook;
        try {
            notebook = load_notebook(file);
        } catch (const DamagedFile&) {
            dir.back_up(file, read_file(file, max_file_bytes).value_or(""));
        }
        change(notebook);
        make_folder(folder);
        write_file(file, notebook_text(notebook));
    });
}

}  // namespace sobremesa::storage
