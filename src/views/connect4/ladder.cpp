// The JSON of the ladder, and the rivals' names.
#include "views/connect4/ladder.hpp"

namespace sobremesa::views {
namespace {

/// In the order of the rungs.
constexpr auto rung_names =
    std::to_array({"rung.chick", "rung.frog", "rung.mouse", "rung.rabbit", "rung.pig", "rung.cat", "rung.panda",
                   "rung.monkey", "rung.fox", "rung.lion", "rung.owl", "rung.dragon"});
static_assert(rung_names.size() == sessions::rungs.size());

/// The `name`, the `face` and the `rating` of a rival.
storage::Json portrait_of(int rating, const Catalogue& catalogue) {
    return {{"name", catalogue.text(rival_name(rating))},
            {"face", sessions::rungs.at(sessions::rung_of(rating)).face},
            {"rating", rating}};
}

/// What a game that has counted did, in words.
Message change_sentence(const sessions::RatingChange& change, int rival) {
    if (change.is_first_win) return {"rating.first_win", {{"name", rival_name(rival)}}};
    if (change.after == change.before) return {"rating.same"};
    return {change.after > change.before ? "rating.rose" : "rating.fell"};
}

}  // namespace

Message rival_name(int rating) { return {rung_names.at(sessions::rung_of(rating))}; }

storage::Json rival_page(const storage::Connect4Record& record, const Catalogue& catalogue) {
    if (!record.rating) return nullptr;
    storage::Json page = portrait_of(*record.rating, catalogue);
    page["adaptive"] = record.adaptive;
    page["counts"] = record.moves_rating();
    return page;
}

storage::Json rating_news_page(const sessions::Connect4Session& session, const Catalogue& catalogue) {
    const storage::Connect4Record& record = session.record();
    if (!record.rating || !record.is_over()) return nullptr;
    if (!record.moves_rating()) {
        const Message why{record.helped ? "rating.helped" : "rating.small_board"};
        return {{"before", nullptr}, {"after", nullptr}, {"first_win", false}, {"text", catalogue.text(why)}};
    }
    const auto change = session.rating_change();
    if (!change) return nullptr;
    return {{"before", change->before},
            {"after", change->after},
            {"first_win", change->is_first_win},
            {"text", catalogue.text(change_sentence(*change, *record.rating))}};
}

storage::Json ladder_page(const sessions::Connect4Player& player, const Catalogue& catalogue) {
    constexpr std::size_t longest_course = 31;
    const storage::RatedGames rated = player.rated_games();
    const std::vector<storage::PlayerRating> ratings = rated.course();
    storage::Json course = storage::Json::array();
    for (const storage::PlayerRating& rating : std::span(ratings).last(std::min(ratings.size(), longest_course)))
        course.push_back(rating.value());
    const auto beaten = sessions::beaten_rungs(rated);
    const std::optional<int> next = sessions::next_rung(rated);
    storage::Json rivals = storage::Json::array();
    for (int index = 0; const sessions::Rung& rung : sessions::rungs) {
        rivals.push_back(portrait_of(rung.rating, catalogue));
        rivals.back()["beaten"] = beaten.at(index);
        rivals.back()["next"] = next == index++;
    }
    return {{"rating", ratings.back().value()},
            {"best", std::ranges::max(ratings, {}, &storage::PlayerRating::value).value()},
            {"games", rated.games.size()},
            {"course", course},
            {"fitting", portrait_of(ratings.back().fitting_rival(), catalogue)},
            {"rivals", rivals}};
}

}  // namespace sobremesa::views
