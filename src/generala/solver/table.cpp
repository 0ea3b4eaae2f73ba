// Building the stored layers, and bridging from them to a sheet.
#include "generala/solver/table.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <stdexcept>
#include <utility>

#include "base/random.hpp"
#include "generala/solver/bridge.hpp"
#include "generala/solver/induction.hpp"
#include "generala/solver/points.hpp"
#include "generala/solver/reachable.hpp"
#include "generala/solver/table_file.hpp"

namespace sobremesa::generala {
namespace {

/// The stored layers, by the turns that have been played. Later layers are large, and little lies beyond a sheet
/// that is in them, so solving that is quicker than reading them. The doble's grow sooner, and a browser has
/// no room for a third.
std::vector<int> stored_after(const Rules& rules) { return rules.doble ? std::vector{4, 7} : std::vector{4, 6, 8}; }

/// The folder, within the cache, of files that hold only the first of those layers.
constexpr std::string_view opening_folder = "opening";

/// How far rounding can set two equal chances apart after they pass through the stored layers.
constexpr double packed_noise = float_noise + 1 / PackedValues::steps;

/// The state that a two-player sheet is in.
State state_of(const Sheet& sheet) {
    const int mover = sheet.player_to_move();
    const int waiter = 1 - mover;
    return {Column(sheet, mover), Column(sheet, waiter), sheet.total(waiter) - sheet.total(mover)};
}

/// How many turns of a two-player sheet have been played.
int turns_played(const Sheet& sheet) {
    return state_of(Sheet(sheet.rules())).turns_left() - state_of(sheet).turns_left();
}

/// The layer that a table's opening holds.
Layer opening_layer(Rules rules) {
    Layer layer(state_of(Sheet(rules)), rules);
    for (int turn = 0; turn < stored_after(rules).front(); ++turn) layer = layer.next();
    return layer;
}

/// Every layer of the game, from the empty sheet on.
std::vector<Layer> whole_game(Rules rules) { return layers_from(state_of(Sheet(rules)), rules, 0); }

/// The layers of a game that its table stores.
std::vector<Layer> stored_layers(std::span<const Layer> game) {
    std::vector<Layer> stored;
    for (const int turns : stored_after(game.front().rules())) stored.push_back(game[turns]);
    return stored;
}

/// How many bytes the layers take when they are packed.
std::size_t packed_size(std::span<const Layer> layers) {
    std::size_t states = 0;
    for (const Layer& layer : layers) states += layer.size();
    return states * PackedValues::bytes_per_value;
}

/// Solves the game, and returns the bytes of a file that holds the `kept` layers; nothing if it is stopped.
std::optional<std::string> compute_table(Rules rules, std::span<const Layer> kept, InductionOptions options) {
    std::string bytes = table_header(rules);
    const std::size_t size = table_file_size(rules, packed_size(kept));
    for (const Layer& layer : kept) options.kept.push_back(layer.turns_left());
    options.keep = [&](const LayerValues& values) {
        bytes.reserve(size);  // Only now, when the largest layers have gone.
        values.pack(bytes);
    };
    if (!solve_layers(whole_game(rules), nullptr, options)) return std::nullopt;
    seal_table(bytes);
    return bytes;
}

}  // namespace

Advice::Advice(TurnPlan to_win, double noise, bool is_estimate)
    : to_win_(std::move(to_win)), noise_(noise), is_estimate_(is_estimate) {}

double Advice::value() const { return std::clamp(to_win_.start(), 0.0, 1.0); }

std::vector<Option> Advice::options(const Throw& thrown) const {
    std::vector<Option> options = plan_for_points(to_win_.column(), to_win_.rules()).options(thrown);
    rank(options, points_noise);
    for (Option& option : options) option.value = std::clamp(to_win_.value_of(option, thrown), 0.0, 1.0);
    rank(options, noise_);
    return options;
}

Choice Advice::best(const Throw& thrown) const {
    const std::vector<Option> unranked = to_win_.options(thrown);
    const Option& top = *std::ranges::max_element(unranked, {}, &Option::value);
    const auto is_tied = [&](const Option& option) { return option.value >= top.value - noise_; };
    return std::ranges::count_if(unranked, is_tied) == 1 ? top.choice : options(thrown).front().choice;
}

/// The bytes of a table's file, and the layers that borrow them.
struct Table::Stored {
    /// Finds the `kept` layers, given in the order of play, in the file's bytes.
    Stored(Rules rules, std::span<const Layer> kept, std::string file) : bytes(std::move(file)) {
        std::size_t start = table_header(rules).size();
        for (const Layer& layer : std::views::reverse(kept)) {
            const auto added = layers.try_emplace(layer.turns_left(), layer, std::string_view(bytes).substr(start));
            start += added.first->second.byte_count();
        }
    }

    /// The first stored layer that play reaches from a state with `turns_left`; null if there is none.
    [[nodiscard]] const LayerValues* after(int turns_left) const {
        const auto not_later = layers.lower_bound(turns_left);
        return not_later == layers.begin() ? nullptr : &std::prev(not_later)->second;
    }

    /// A number that follows from the end of the file, where its checksum is.
    [[nodiscard]] std::uint64_t identity() const { return hash_of(std::string_view(bytes).substr(bytes.size() - 16)); }

    std::string bytes;
    std::map<int, PackedValues> layers;  ///< By the turns that are left.
};

Table::Table(Rules rules, int threads, std::shared_ptr<const Stored> stored)
    : rules_(rules), threads_(threads), stored_(std::move(stored)) {}

std::optional<Table> Table::open(Rules rules, const TableSettings& settings, const Progress& progress, const Warn& warn,
                                 const std::stop_token& stop) {
    if (auto cached = read(rules, settings, warn)) return cached;
    return compute(rules, settings, progress, warn, stop);
}

std::optional<Table> Table::read(Rules rules, const TableSettings& settings, const Warn& warn) {
    if (!settings.cache_folder) return std::nullopt;
    const std::vector<Layer> kept = stored_layers(whole_game(rules));
    std::optional<std::string> bytes = load_table(*settings.cache_folder, rules, packed_size(kept), warn);
    if (!bytes) return std::nullopt;
    return Table(rules, settings.threads, std::make_shared<Stored>(rules, kept, std::move(*bytes)));
}

std::optional<Table> Table::compute(Rules rules, const TableSettings& settings, const Progress& progress,
                                    const Warn& warn, const std::stop_token& stop) {
    const std::vector<Layer> kept = stored_layers(whole_game(rules));
    auto bytes = compute_table(rules, kept, {true, precision_for(rules), settings.threads, progress, stop});
    if (!bytes) return std::nullopt;
    if (progress) progress(1);
    if (settings.cache_folder) save_table(*settings.cache_folder, rules, *bytes, warn);
    return Table(rules, settings.threads, std::make_shared<Stored>(rules, kept, std::move(*bytes)));
}

std::optional<Table> Table::read_opening(Rules rules, const TableSettings& settings) {
    if (!settings.cache_folder) return std::nullopt;
    const std::array kept{opening_layer(rules)};
    std::optional<std::string> bytes =
        load_table(*settings.cache_folder / opening_folder, rules, packed_size(kept), {});
    if (!bytes) return std::nullopt;
    return Table(rules, settings.threads, std::make_shared<Stored>(rules, kept, std::move(*bytes)));
}

void Table::save_opening(const Path& cache_folder, const Warn& warn) const {
    std::string bytes = table_header(rules_);
    stored_->layers.at(opening_layer(rules_).turns_left()).pack(bytes);
    seal_table(bytes);
    save_table(cache_folder / opening_folder, rules_, bytes, warn);
}

std::uint64_t Table::bytes_to_compute(Rules rules) {
    // What a pair takes besides its values: a block in two layers at once, and the allocator's share.
    constexpr std::uint64_t bytes_per_pair = 80;
    const std::vector<Layer> layers = whole_game(rules);
    std::uint64_t largest = 0;
    for (const Layer& layer : layers) {
        const std::uint64_t pairs = layer.movers().size() * layer.waiters().size();
        largest = std::max(largest, std::uint64_t{layer.size()} * sizeof(std::uint16_t) + pairs * bytes_per_pair);
    }
    return largest + packed_size(stored_layers(layers));
}

std::size_t Table::bytes() const { return stored_->bytes.size(); }

Table Table::for_endgames(Rules rules, int threads) {
    return {rules, threads, std::make_shared<Stored>(rules, std::span<const Layer>(), "")};
}

Table Table::with_every_layer(Rules rules, int threads) {
    const std::vector<Layer> layers = whole_game(rules);
    return {rules, threads,
            std::make_shared<Stored>(rules, layers, compute_table(rules, layers, {.threads = threads}).value())};
}

bool Table::is_endgame(const Sheet& sheet) { return turns_played(sheet) >= stored_after(sheet.rules()).back(); }

bool Table::is_opening(const Sheet& sheet) { return turns_played(sheet) < stored_after(sheet.rules()).front(); }

Advice Table::advice(const Sheet& sheet) const {
    require_valid(sheet);
    if (sheet.is_finished()) throw std::invalid_argument("the game is over");
    const State state = state_of(sheet);
    const LayerValues* const stored = stored_->after(state.turns_left());

    const bool is_next = stored != nullptr && stored->layer().turns_left() == state.turns_left() - 1;
    const Shore shore{stored, stored != nullptr ? stored_->identity() : 0};
    const auto bridge = is_next ? nullptr : solve_bridge(state, rules_, shore, threads_);
    const LayerValues* const next = bridge ? bridge.get() : stored;

    const auto worth = [&](Row row, int score) {
        return next->at({state.waiter, state.mover.after(row, score), score - state.lead});
    };
    return {TurnPlan(state.mover, rules_, worth, 1), stored != nullptr ? packed_noise : float_noise};
}

double Table::value(const Sheet& sheet) const {
    if (!sheet.is_finished()) return advice(sheet).value();
    require_valid(sheet);
    const std::vector<int> winners = sheet.winners();
    return static_cast<double>(std::ranges::count(winners, sheet.player_to_move())) /
           static_cast<double>(winners.size());
}

std::vector<Option> Table::options(const Sheet& sheet, const Throw& thrown) const {
    return advice(sheet).options(thrown);
}

void Table::require_valid(const Sheet& sheet) const {
    if (sheet.players() != 2 || sheet.rules() != rules_ || why_unreachable(sheet)) {
        throw std::invalid_argument("the sheet is not of this table's game");
    }
}

}  // namespace sobremesa::generala
