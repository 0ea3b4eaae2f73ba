// The calls of "Gana al nivel 5", and of the explorer of openings.
#include "service/connect4/path.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "connect4/rules/notation.hpp"
#include "service/connect4/fields.hpp"
#include "service/connect4/parts.hpp"
#include "service/hall.hpp"
#include "sessions/connect4/daily.hpp"
#include "views/connect4/page.hpp"
#include "views/connect4/path.hpp"
#include "views/history_page.hpp"
#include "views/routine.hpp"

namespace sobremesa::service {
namespace {

using connect4::Repertoire;

/// The hall's one solver for the course, so that a game's next move does not solve its earlier ones again.
struct CourseSolver {
    /// One that knows nothing yet.
    explicit CourseSolver(Hall& /*hall*/) {}

    std::mutex mutex;
    connect4::Defences defences;
};

/// What `work` gives with that solver to itself.
Json with_defences(const Call& call, const std::function<Json(connect4::Defences&)>& work) {
    auto& solver = call.hall.kept<CourseSolver>();
    const std::scoped_lock lock(solver.mutex);
    return work(solver.defences);
}

/// The name of an exercise, in its parts.
struct PathName {
    bool is_rehearsal = false;
    std::optional<int> number;             ///< A rehearsal's seed, or a drill's chapter.
    std::optional<connect4::Moves> moves;  ///< Of a drill's card, or of its mirror image.

    /// The parts of a name, if it is one.
    static std::optional<PathName> parse(const std::string& text) {
        const std::vector<std::string_view> parts = split(text, "/");
        if (parts.empty()) return std::nullopt;
        const PathName name{parts[0] == "rehearsal", parts.size() > 1 ? parse_natural(parts[1]) : std::nullopt,
                            parts.size() > 2 ? connect4::parse_moves(parts[2]) : std::nullopt};
        const bool is_drill = (!name.number || !Repertoire::built_in().chapter(*name.number).empty()) &&
                              (!name.moves || sessions::card_with(*name.moves) != nullptr);
        return name.text() == text && (name.is_rehearsal || is_drill) ? std::optional(name) : std::nullopt;
    }

    /// The name.
    [[nodiscard]] std::string text() const {
        if (is_rehearsal) return number ? fmt::format("rehearsal/{}", *number) : "rehearsal";
        return "drill/" + (number ? std::to_string(*number) : "due") + (moves ? "/" + connect4::to_string(*moves) : "");
    }
};

/// The name in the field `exercise`. Throws a Refusal if it is none, or is not `whole` when it must be.
PathName path_name_in(const Call& call, bool whole) {
    const std::optional<PathName> name = PathName::parse(call.fields.text("exercise"));
    if (!name || (whole && !(name->is_rehearsal ? name->number.has_value() : name->moves.has_value())))
        throw Refusal(Status::conflict, "web.no_exercise");
    return *name;
}

/// The routine of the player in the field `nick`.
sessions::RoutineBook pupils_book(const Call& call) { return routine_of(player_in(call), call.hall.calendar()); }

/// The board of the course after some moves.
Json course_board_page(const Call& call, const connect4::Moves& moves) {
    return views::board_page({connect4::course_board, false, moves}, call.catalogue());
}

/// What is said under an exercise.
std::string path_label(const Call& call, const PathName& name, const sessions::RoutineBook& book) {
    if (name.is_rehearsal) return call.text({"path.rehearsal_label"});
    const connect4::Card& card = *sessions::card_with(name.moves.value());
    return call.text({"path.drill_label",
                      {{"state", views::drill_sentence(book, sessions::drill_name(card))},
                       {"count", sessions::DrillRound(book, name.number).waiting()}}});
}

/// One answer to an exercise of the course.
class PathAnswer {
public:
    /// The one in a call. Throws a Refusal if its `played` is not a game that the course foresees.
    PathAnswer(const Call& call, connect4::Defences& defences)
        : call_(call), defences_(defences), name_(path_name_in(call, true)), book_(pupils_book(call)) {
        const auto played = connect4::parse_moves(call.fields.has("played") ? call.fields.text("played") : "-");
        if (!played || played->size() % 2 != 0 || (!name_.is_rehearsal && !played->empty()) ||
            find_illegal_move(connect4::course_board, *played) || !Repertoire::built_in().foresees(*played, defences)) {
            Fields::reject("played");
        }
        moves_ = name_.moves.value_or(*played);
    }

    /// Judges it, and notes it unless it is asked `again`.
    Json judge() {
        const connect4::Position position(connect4::course_board, moves_);
        const auto column =
            call_.fields.has("column") ? std::optional(column_in(call_.fields, position)) : std::nullopt;
        const sessions::TaughtMove move = sessions::taught_move(moves_, defences_, column);
        const bool is_right = column == move.column;
        const bool is_done = name_.is_rehearsal ? is_right && position.wins_with(move.column) : is_right || !column;
        const bool has_more = note(is_right);

        views::Remark remark = views::taught_remark(move);
        if (column && !is_right) {
            remark = {views::stray_sentence(move, *column, defences_.wins_with(position, *column))};
        } else if (is_right && name_.is_rehearsal) {
            remark = {play_on(move.column, remark.text)};
        }
        Json page = views::remark_page(remark, call_.catalogue());
        page.update(Json{{"done", is_done},
                         {"right", is_right},
                         {"more", has_more},
                         {"board", course_board_page(call_, moves_)},
                         {"warning", nullptr},
                         {"played", name_.is_rehearsal ? connect4::to_string(moves_) : "-"},
                         {"label", path_label(call_, name_, book_)},
                         {"rating_text", nullptr}});
        return page;
    }

private:
    /// Notes the answer, and returns whether its round has more cards. A rehearsal only brings back those forgotten.
    bool note(bool is_right) {
        const bool counts = !call_.fields.flag("again");
        const sessions::Answered answer = is_right ? sessions::Answered::right : sessions::Answered::wrong;
        if (name_.is_rehearsal) {
            const connect4::Card* card = Repertoire::built_in().move_after(moves_).memory;
            if (counts && !is_right && card != nullptr) book_.note_drill(sessions::drill_name(*card), answer);
            return false;
        }
        const connect4::Card& card = *sessions::card_with(moves_);
        const sessions::DrillRound round(book_, name_.number);
        const bool is_free_practice = name_.number && round.waiting() == 0;
        if (counts) book_.note_drill(sessions::drill_name(card), answer);
        return round.waiting() > 0 || (is_free_practice && round.goes_on_after(card));
    }

    /// Plays a right column of a rehearsal and the rival's reply, and says so after its `reason`.
    Message play_on(int column, const Message& reason) {
        moves_.push_back(column);
        if (connect4::Position(connect4::course_board, moves_).is_over()) return {"path.rehearsal_won"};
        const std::vector<int> replies = defences_.after(moves_);
        Random random = Random(name_.number.value()).branch(moves_.size());
        moves_.push_back(replies[random.below(static_cast<int>(replies.size()))]);
        return {"path.goes_on", {{"reason", reason}, {"column", moves_.back()}}};
    }

    const Call& call_;
    connect4::Defences& defences_;
    PathName name_;
    sessions::RoutineBook book_;
    connect4::Moves moves_;
};

/// The `card` of a `chapter`, both from 1.
Json show_card(const Call& call) {
    const int chapter = call.fields.number("chapter", 1, Repertoire::built_in().chapters());
    const std::span<const connect4::Card> cards = Repertoire::built_in().chapter(chapter);
    const int card = call.fields.number("card", 1, static_cast<int>(cards.size()));
    return with_defences(call, [&](connect4::Defences& defences) {
        const connect4::Card& shown = cards[card - 1];
        return views::card_page(chapter, card, sessions::taught_move(shown.moves, defences, shown.column),
                                call.catalogue());
    });
}

/// A position as an opening, with the latest games of the `nick` if there is one.
Json show_opening(const Call& call) {
    const storage::Replay game = replay_in(call.fields);
    const std::vector<sessions::Connect4Entry> played = call.fields.has("nick")
                                                            ? player_in(call).history({views::games_per_page})
                                                            : std::vector<sessions::Connect4Entry>();
    return with_defences(call, [&](connect4::Defences& defences) {
        const sessions::Opening opening = sessions::opening_of(game, played, defences);
        std::optional<sessions::TaughtMove> move;
        // The course's sentences call its pupil X.
        if (opening.is_foreseen && game.moves.size() % 2 == 0 && !game.rival_began)
            move = sessions::taught_move(game.moves, defences);
        return views::opening_page(game, opening, move, call.catalogue());
    });
}

}  // namespace

bool is_about_path(const Call& call) {
    const std::string name = call.fields.has("exercise") ? call.fields.text("exercise") : "";
    return name.starts_with("drill/") || name.starts_with("rehearsal");
}

Json set_path_exercise(const Call& call) {
    constexpr int seeds = 1'000'000;
    PathName name = path_name_in(call, false);
    const sessions::RoutineBook book = pupils_book(call);
    if (name.is_rehearsal && !name.number) name.number = Random(call.hall.next_seed()).below(seeds);
    if (!name.is_rehearsal && !name.moves) {
        const auto last = PathName::parse(call.fields.has("after") ? call.fields.text("after") : "");
        name.moves = sessions::DrillRound(book, name.number)
                         .next(last && last->moves ? sessions::card_with(*last->moves) : nullptr);
    }
    return {{"exercise", name.text()},
            {"text", call.text({name.is_rehearsal ? "path.rehearsal_task" : "path.drill_task"})},
            {"board", course_board_page(call, name.moves.value_or(connect4::Moves()))},
            {"label", path_label(call, name, book)},
            {"theme", nullptr},
            {"difficulty", nullptr}};
}

Json judge_path_answer(const Call& call) {
    return with_defences(call, [&](connect4::Defences& defences) { return PathAnswer(call, defences).judge(); });
}

Routes connect4_path_routes() {
    const auto overview = [](const Call& call) { return views::path_page(pupils_book(call), call.catalogue()); };
    return {{"conecta4/path", {overview}},
            {"conecta4/card", {show_card, Lane::coach}},
            {"conecta4/opening", {show_opening, Lane::coach}}};
}

}  // namespace sobremesa::service
