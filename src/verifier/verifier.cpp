// Each line is checked by itself: after its move, every reply must lead to another line or to a win in one. Those
// lines have more discs, so no argument goes round in a circle, and if the leaves are true then so are all the lines.
#include "verifier/verifier.hpp"

#include <memory>
#include <set>

#include "base/message.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "connect4/outcome/best_first.hpp"
#include "connect4/rules/notation.hpp"
#include "connect4/rules/position_key.hpp"

namespace sobremesa::verifier {
namespace {

using connect4::Position;

/// The moves of a claim, and one more.
Claim after(const Claim& claim, int column) {
    return {(claim.moves == "-" ? "" : claim.moves) + std::to_string(column), claim.position.after(column)};
}

/// The claim that some moves name, if they are a game that is not over.
std::optional<Claim> claim_of(connect4::Size size, std::string_view text) {
    const std::optional<connect4::Moves> moves = connect4::parse_moves(text);
    if (!moves || find_illegal_move(size, *moves) || Position(size, *moves).is_over()) return std::nullopt;
    return Claim{std::string(text), Position(size, *moves)};
}

/// What the first line says.
Outline read_heading(std::string_view line) {
    const std::vector<std::string_view> words = split(line, " \t");
    const auto size = words.size() == 3 ? connect4::parse_size(words[0]) : std::nullopt;
    const auto root = size ? claim_of(*size, words[1]) : std::nullopt;
    if (!root || (words[2] != "win" && words[2] != "draw" && words[2] != "loss")) throw Failure("verify.heading", {});
    return {*root, std::string(words[2])};
}

/// What one of the other lines says.
Claim read_line(const Outline& proof, std::string_view line) {
    const std::vector<std::string_view> words = split(line, " \t");
    std::optional<Claim> claim = words.size() <= 2 ? claim_of(proof.root.position.size(), words[0]) : std::nullopt;
    if (!claim) throw Failure("verify.bad_line", {{"line", line}});
    if (words.size() == 2) {
        claim->column = parse_natural(words[1]).value_or(-1);
        if (!claim->position.can_play(*claim->column)) throw Failure("verify.bad_line", {{"line", line}});
    }
    const bool is_roots_turn = claim->position.player_to_move() == proof.root.position.player_to_move();
    if (proof.outcome == (is_roots_turn ? "loss" : "win"))
        throw Failure("verify.losers_turn", {{"moves", claim->moves}});
    return *claim;
}

/// The positions that have a line, and whether they need only be drawn.
struct Claimed {
    /// Checks that the player to move is said to have their way, or plainly has it.
    void require(const Claim& reached) const {
        const Position& position = reached.position;
        if (position.is_over()) {
            if (position.winner() || !draw_will_do) throw Failure("verify.not_won", {{"moves", reached.moves}});
        } else if (position.immediate_threats(position.mover()) == 0 && !positions.contains(folded_key(position))) {
            throw Failure("verify.missing", {{"moves", reached.moves}});
        }
    }

    /// Checks the same for the player who has just moved, whatever the reply.
    void require_every_reply(const Claim& reached) const {
        if (reached.position.winner()) return;
        if (reached.position.is_over()) require(reached);
        for (const int column : reached.position.open_columns()) require(after(reached, column));
    }

    std::set<connect4::Cells> positions;
    bool draw_will_do = false;
};

/// Tells whether the player to move in a leaf has at least a score of 0 or 1. Each thread has one.
using Judge = std::function<bool(const Position& leaf, int least_score)>;

/// The judge for boards of `size`: the search of contests if it suits them, and else the solver.
Judge judge_for(connect4::Size size, const connect4::SolverOptions& options) {
    namespace outcome = connect4::outcome;
    if (!outcome::suits(size)) {
        return [solver = std::make_shared<connect4::Solver>(options)](const Position& leaf, int least_score) {
            return solver->solve_window(leaf, {least_score - 1, least_score}).score.lower >= least_score;
        };
    }
    /// A search with its tables.
    struct Searcher {
        outcome::Table table;
        outcome::Memory memory{table, true};
        outcome::BestFirst search{memory};
    };
    const std::shared_ptr<Searcher> own(new Searcher{outcome::table_of(options.memory_bytes)});
    return [own](const Position& leaf, int least_score) {
        return own->search.search(outcome::Contest::of(leaf, least_score > 0)) == outcome::Answer::yes;
    };
}

}  // namespace

Outline check_moves(std::string_view text) {
    Outline proof = read_heading(trim(take_line(text)));
    std::vector<Claim> claims;
    Claimed claimed{.draw_will_do = proof.outcome == "draw"};
    for (const std::string_view line : lines_of(text)) {
        if (!trim(line).empty())
            claimed.positions.insert(folded_key(claims.emplace_back(read_line(proof, trim(line))).position));
    }

    if (proof.outcome != "loss") claimed.require(proof.root);
    if (proof.outcome != "win") claimed.require_every_reply(proof.root);
    for (const Claim& claim : claims) {
        if (claim.column) {
            claimed.require_every_reply(after(claim, *claim.column));
        } else {
            proof.leaves.push_back(claim);
        }
    }
    return proof;
}

void check_leaves(const Outline& proof, const connect4::SolverOptions& options, int threads,
                  const std::function<void()>& on_leaf) {
    const int least_score = proof.outcome == "draw" ? 0 : 1;
    std::vector<Judge> judges;
    while (std::ssize(judges) < threads) judges.push_back(judge_for(proof.root.position.size(), options));
    for_each_in_parallel(proof.leaves.size(), threads, [&](std::size_t index, int thread) {
        const Claim& leaf = proof.leaves[index];
        if (!judges[thread](leaf.position, least_score)) throw Failure("verify.false_leaf", {{"moves", leaf.moves}});
        on_leaf();
    });
}

}  // namespace sobremesa::verifier
