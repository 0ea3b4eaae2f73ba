// The reader and the writer of a notebook.
#include "storage/notebook.hpp"

#include "storage/stored_json.hpp"

namespace sobremesa::storage {
namespace {

constexpr std::string_view notebook_name = "notebook.json";

/// The notebook in the file. Throws a Failure if it cannot be read.
Notebook load_notebook(const Path& file) {
    Notebook notebook;
    const auto text = read_file(file, max_file_bytes);
    if (!text) return notebook;
    read_stored_json(file, *text, [&](const Json& fields) {
        notebook.level = natural(fields.at("level"));
        for (const Json& game : fields.at("reviewed")) {
            std::vector<Lesson>& lessons = notebook.lessons[natural(game.at("game"))];
            for (const Json& lesson : game.at("mistakes")) {
                lessons.push_back({natural(lesson.at("decision")), natural(lesson.at("player")), lesson.at("solved")});
            }
        }
        return is_level(notebook.level);
    });
    return notebook;
}

/// The notebook as the text of its file.
std::string notebook_text(const Notebook& notebook) {
    Json reviewed = Json::array();
    for (const auto& [game, lessons] : notebook.lessons) {
        Json mistakes = Json::array();
        for (const Lesson& lesson : lessons) {
            mistakes.push_back({{"decision", lesson.decision}, {"player", lesson.player}, {"solved", lesson.solved}});
        }
        reviewed.push_back({{"game", game}, {"mistakes", mistakes}});
    }
    return to_stored_json({{"level", notebook.level}, {"reviewed", reviewed}});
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
