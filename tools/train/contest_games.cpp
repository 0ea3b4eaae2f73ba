// A game goes on, by moves and by offers, until its contest looks cheap. The search then tells how it ends and what
// that costs, which flows back to the opening. Some of the contests that the search answers on its way teach too.
#include "contest_games.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "connect4/outcome/best_first.hpp"

namespace sobremesa::connect4::train {
namespace {

using outcome::Answer;
using outcome::Contest;
using outcome::Forecast;
using outcome::Question;

/// The log-odds of what has been proved.
constexpr float sure = 9;

/// The chance that some log-odds stand for.
float chance_of(float log_odds) { return 1 / (1 + std::exp(-log_odds)); }

/// The nodes that a question is expected to take.
float nodes_of(const Forecast& forecast) {
    return std::lerp(std::exp2(forecast.bits_if_no), std::exp2(forecast.bits_if_yes), chance_of(forecast.log_odds));
}

/// The logarithm of a move's chance for each node. The highest is best tried first.
float appeal_of(const Forecast& move) { return std::log2(chance_of(move.log_odds) / nodes_of(move)); }

/// The forecast of a contest, from those of its moves. A yes costs the moves that are tried until one works, and a no
/// costs them all.
Forecast forecast_by(std::vector<Forecast> moves) {
    constexpr float unshared = 0.8F;    // Their proofs have parts in common.
    constexpr float after_miss = 0.7F;  // Where one move fails, the next is less likely than it looked.
    std::ranges::sort(moves, std::greater{}, appeal_of);
    Forecast whole{.log_odds = -2 * sure};
    float missed = 0;
    float unsettled = 1;
    float weights = 0;
    for (const Forecast& move : moves) {
        const float weight = unsettled * chance_of(move.log_odds);
        whole.log_odds = std::max(whole.log_odds, move.log_odds);
        whole.bits_if_yes += weight * std::log2(1 + missed + std::exp2(move.bits_if_yes));
        weights += weight;
        unsettled *= chance_of(-move.log_odds) * after_miss;
        missed += std::exp2(move.bits_if_no);
    }
    return {whole.log_odds, whole.bits_if_yes / (weights + 1e-20F), std::log2(1 + unshared * missed)};
}

/// A contest in which the mover had a choice.
struct Turn {
    Contest contest;
    std::vector<Forecast> moves;
    float bits_by_offer = 0;            ///< What a no costs with the best offer, if that helps.
    std::optional<std::size_t> played;  ///< Nothing if the game went on in an offer.
    bool keeps_turn = false;
};

/// Plays on boards of any size.
class ContestPlayer {
public:
    /// A player that borrows its arguments, and appends to `examples`.
    ContestPlayer(const outcome::Forecaster& forecaster, Random& random, std::vector<ContestExample>& examples)
        : memory_(table_, false, forecaster), random_(random), examples_(examples) {
        memory_.listener = [this](const Contest& contest, Answer answer, std::uint64_t nodes) {
            constexpr double share_per_node = 0.006;
            if (random_.fraction() < share_per_node * static_cast<double>(std::min<std::uint64_t>(nodes, 32)))
                add_answer(contest, answer, nodes);
        };
    }

    /// Plays a game.
    void play(Size size) {
        Question question = outcome::ask(opening(size));
        std::vector<Turn> choices;
        Forecast last;
        while (question.answer == Answer::open) {
            question.asker_moves = true;
            last = memory_.foresee(question);
            outcome::Options options;
            if (measure(question, options, last)) break;
            choices.push_back(choose(question, options.items()));
        }
        for (Turn& choice : std::views::reverse(choices)) last = learn_from(choice, last);
    }

private:
    /// A contest after a few random moves, mostly near the centre. Mostly, it must be won by the player who wins such
    /// boards: the first, but for an even height with 8 or 9 columns.
    Contest opening(Size size) {
        Contest contest =
            Contest::of(Position(size), (random_.below(8) != 0) == (size.rows % 2 != 0 || size.columns % 3 == 1));
        for (int moves = random_.below(7); moves > 0; --moves) {
            const auto any = [&] { return random_.below(size.columns); };
            const int column = random_.below(2) == 0 ? any() : (any() + any() + any() + 1) / 3;
            if (const Cells move = contest.playable() & network::frame.column(column); move != 0)
                contest = contest.after(move);
        }
        return contest;
    }

    /// Lists the options of a question. If that answers it, or if it looks cheap and a search does, sets the
    /// `forecast` to what was found and returns true.
    bool measure(const Question& question, outcome::Options& options, Forecast& forecast) {
        constexpr float cheap_nodes = 36;
        constexpr int ending_cells = 14;
        constexpr std::uint64_t most_nodes = 384;
        const bool is_won = list_options(question.contest, options);
        Answer answer = is_won ? Answer::yes : Answer::no;
        std::uint64_t nodes = 1;
        if (!is_won && options.count > 0) {
            if (nodes_of(forecast) > cheap_nodes && count_cells(question.contest.open) > ending_cells) return false;
            nodes = 0;
            answer = search_.search(question.contest, {.nodes = most_nodes}, &nodes);
            if (answer == Answer::open) nodes = 3 * most_nodes;
        }
        const float bits = std::log2(static_cast<float>(nodes));
        if (answer == Answer::open) {
            add(question.contest, {forecast.log_odds, bits, bits}, 0);
            return false;
        }
        add_answer(question.contest, answer, nodes);
        forecast = answer == Answer::yes ? Forecast{sure, bits, forecast.bits_if_no}
                                         : Forecast{-sure, forecast.bits_if_yes, bits};
        return true;
    }

    /// Rates the moves and the offers of a question, and goes on to one of them. The winner keeps closer to the best
    /// than the loser, all of whose moves are in the proof.
    Turn choose(Question& question, std::span<Question> options) {
        Turn choice{question.contest};
        std::vector<std::pair<float, std::size_t>> order;
        for (const Question& option : options) {
            choice.moves.push_back(memory_.foresee(option));
            order.emplace_back(-choice.moves.back().log_odds, order.size());
        }
        std::ranges::sort(order);
        for (const auto& [doubt, move] : order | std::views::take(2)) choice.moves[move] = look_closer(options[move]);
        const Forecast whole = forecast_by(choice.moves);
        const std::optional<Question> part = weigh_offers(choice, whole);
        if (part && random_.fraction() < (choice.bits_by_offer < whole.bits_if_no - 0.3 ? 0.45 : 0.15)) {
            question = *part;
            return choice;
        }
        std::vector<double> appeal;
        appeal.reserve(options.size());
        for (const Forecast& move : choice.moves) {
            const double noise = -std::log(-std::log(random_.fraction()));
            appeal.push_back(whole.log_odds > 0 ? appeal_of(move) + noise / 2
                                                : 0.7 * move.log_odds + move.bits_if_no / 2 + noise);
        }
        constexpr double chance_of_any = 0.04;
        choice.played = random_.fraction() < chance_of_any ? random_.below(static_cast<int>(options.size()))
                                                           : std::ranges::max_element(appeal) - appeal.begin();
        question = options[*choice.played];
        choice.keeps_turn = question.asker_moves;
        return choice;
    }

    /// The forecast of a move, from the forecasts of the replies.
    Forecast look_closer(const Question& move) {
        outcome::Options options;
        const bool is_won = list_options(move.contest, options);
        Forecast forecast{is_won ? sure : -sure};
        if (!is_won && options.count > 0) {
            std::vector<Forecast> replies;
            for (const Question& reply : options.items()) replies.push_back(memory_.foresee(reply));
            const Forecast own = move.asker_moves ? memory_.foresee(move) : -memory_.foresee(move);
            forecast = forecast_by(replies);
            forecast = {forecast.log_odds, (forecast.bits_if_yes + own.bits_if_yes) / 2, own.bits_if_no};
        }
        return move.asker_moves ? forecast : -forecast;
    }

    /// Sets what a no costs with the best offer, and returns an open part of one that is about as good. An offer costs
    /// its own search, and the whole one too if it fails.
    std::optional<Question> weigh_offers(Turn& choice, const Forecast& whole) {
        constexpr float hopeless = 3;
        constexpr float bits_for_borders = 10;
        std::vector<outcome::Offer> offers;
        if (whole.log_odds < hopeless) {
            list_offers(choice.contest,
                        whole.bits_if_no >= bits_for_borders ? outcome::Breadth::borders : outcome::Breadth::columns,
                        offers);
        }
        const float without = std::exp2(whole.bits_if_no);
        float least = without;
        float least_drawn = without;
        std::optional<Question> drawn;
        for (const outcome::Offer& offer : offers) {
            float nodes = 1;
            float chance = 1;
            for (const Question& part : std::span(offer.parts).first(offer.count)) {
                if (part.answer != Answer::open) continue;
                nodes += chance * nodes_of(memory_.foresee(part));
                chance *= chance_of(-memory_.foresee(part).log_odds);
            }
            nodes += std::max(1 - chance / chance_of(-whole.log_odds), 0.0F) * without;
            least = std::min(least, nodes);
            const Question& part = offer.parts[random_.below(offer.count)];
            nodes *= std::exp2(1.5F * static_cast<float>(random_.fraction()) - 1);
            if (nodes >= least_drawn || part.answer != Answer::open) continue;
            least_drawn = nodes;
            drawn = part;
        }
        choice.bits_by_offer = std::log2(least);
        return drawn;
    }

    /// Adds the example of a choice, given the forecast for the `next` contest's mover, and returns its own.
    Forecast learn_from(Turn& choice, const Forecast& next) {
        constexpr float weight_of_future = 0.7F;
        if (choice.played) {
            const Forecast seen = choice.keeps_turn ? next : -next;
            Forecast& move = choice.moves[*choice.played];
            const float chance = std::clamp(
                std::lerp(chance_of(move.log_odds), chance_of(seen.log_odds), weight_of_future), 1e-4F, 0.9999F);
            move = {std::log(chance / (1 - chance)), std::lerp(move.bits_if_yes, seen.bits_if_yes, weight_of_future),
                    std::lerp(move.bits_if_no, seen.bits_if_no, weight_of_future)};
        }
        Forecast whole = forecast_by(choice.moves);
        whole.bits_if_no = std::min(whole.bits_if_no, choice.bits_by_offer);
        constexpr float weight_of_unlikely = 0.1F;
        add(choice.contest, whole, weight_of_unlikely);
        return whole;
    }

    /// Adds the example of an answer that took so many nodes.
    void add_answer(const Contest& contest, Answer answer, std::uint64_t nodes) {
        const float bits = std::log2(static_cast<float>(std::max<std::uint64_t>(nodes, 1)));
        add(contest, {answer == Answer::yes ? sure : -sure, bits, bits}, 0);
    }

    /// Adds an example. Each cost counts as much as its answer is likely, and `least_weight` at least.
    void add(const Contest& contest, const Forecast& forecast, float least_weight) {
        outcome::Features features;
        const outcome::FeatureFinder finder(contest, features);
        const float chance = chance_of(forecast.log_odds);
        examples_.push_back({{features.items().begin(), features.items().end()},
                             situation_of(contest),
                             chance,
                             {forecast.bits_if_yes, forecast.bits_if_no},
                             {std::max(chance, least_weight), std::max(1 - chance, least_weight)}});
    }

    outcome::Table table_ = outcome::table_of(0);
    outcome::Memory memory_;
    outcome::BestFirst search_{memory_};
    Random& random_;
    std::vector<ContestExample>& examples_;
};

}  // namespace

std::vector<ContestExample> play_contests(const outcome::Forecaster& forecaster, std::size_t count, Random& random) {
    std::vector<ContestExample> examples;
    const auto player = std::make_unique<ContestPlayer>(forecaster, random, examples);
    // The boards that the search suits, and most of all the first that are hard.
    constexpr std::array<Size, 10> sizes{
        {{10, 7}, {10, 7}, {10, 7}, {10, 7}, {9, 7}, {10, 6}, {9, 8}, {8, 8}, {8, 9}, {10, 8}}};
    while (examples.size() < count) player->play(sizes[random.below(sizes.size())]);
    return examples;
}

}  // namespace sobremesa::connect4::train
