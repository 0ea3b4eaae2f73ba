// A caption between two passages is about the one that it touches. If it touches both or neither, it keeps to the side
// on which the text's first caption stood, as only then does each passage have one.
#include "connect4/positions/captioner.hpp"

#include <utility>

#include "connect4/positions/game_passages.hpp"

namespace sobremesa::connect4 {
namespace {

/// Whether the captions say something about the board or the notation.
bool describes_board(const Captions& captions) {
    return !captions.sizes.empty() || captions.columns || captions.rows || captions.in_a_row ||
           captions.counts_from_one || captions.shape || !captions.more_moves.empty();
}

/// The captions with their columns and rows as a mere mention, because prose may be about another board.
Captions as_mention(Captions captions) {
    if (const auto stated = captions.stated_size(); stated && stated->is_valid()) captions.sizes = {*stated};
    if (captions.columns == 6 || captions.rows == 7) captions.shape = Size{6, 7};  // 42 cells fill it, as they do 7x6.
    captions.columns.reset();
    captions.rows.reset();
    return captions;
}

}  // namespace

void Captioner::take_caption(Captions captions) {
    constexpr std::size_t most_loose = 64;
    if (captions.turns.empty() && !describes_board(captions)) return;
    if (loose_.size() == most_loose) loose_.erase(loose_.begin() + most_loose / 2);
    loose_.push_back({std::move(captions), held_ && last_blank_ < held_->last_line});
}

void Captioner::take_blank(int line) {
    last_blank_ = line;
    for (Loose& loose : loose_) {
        if (loose.next_blank == 0) loose.next_blank = line;
    }
}

void Captioner::take_passage(Passage passage) {
    using enum Passage::Kind;
    if (!asides_.empty()) doubt_halves(asides_.back(), passage);
    if (held_) doubt_halves(*held_, passage);
    if (passage.kind == aside) {
        constexpr std::size_t most_asides = 4096;  // More are a list of their own, whatever board may follow.
        if (asides_.size() == most_asides) share(nullptr);
        if (!held_ || held_->kind != board) asides_.push_back(std::move(passage));
        return;
    }
    if (passage.kind == board) asides_.clear();
    const bool is_next = held_ && passage.first_line - held_->last_line <= (held_->kind == board ? 2 : 1);
    if (is_next && (held_->kind == board) != (passage.kind == board)) {
        Passage& beside = passage.kind == board ? *held_ : passage;
        if (beside.kind == doubtful) beside.way = beside.way.on_request("games", {"read.title_or_moves"});
    }
    share(&passage);
    held_ = std::move(passage);
}

void Captioner::finish() { share(nullptr); }

std::optional<Size> Captioner::size_so_far() const {
    Captions all = standing_;
    for (const Loose& loose : loose_) all.add(loose.captions);
    all = as_mention(all);
    return all.sizes.empty() ? std::nullopt : std::optional(all.sizes.front());
}

void Captioner::share_turns(const std::vector<Turn>& turns, Side side, Passage* next) {
    for (const Turn& turn : turns) {
        const bool is_about_past = turn.role == Turn::Role::moved_last;
        turns_lead_ |= !held_ && !is_about_past;
        const bool looks_back = side == Side::earlier || (side == Side::unclear && !turns_lead_);
        Passage* const about = looks_back ? &*held_ : next;
        // Where each board has such a line above it, a last one is about a board that is yet to come.
        const bool is_left_over =
            about == nullptr || (next == nullptr && turns_lead_ && !about->captions.turns.empty());
        if (!is_left_over && (side != Side::unclear || !is_about_past)) about->captions.turns.push_back(turn);
    }
}

Captioner::Side Captioner::side_of(const Loose& loose, const Passage* next) const {
    if (!held_) return Side::later;
    if (next == nullptr) return Side::earlier;
    const bool touches_next = loose.next_blank == 0 || loose.next_blank > next->first_line;
    if (loose.touches_earlier == touches_next) return Side::unclear;
    return touches_next ? Side::later : Side::earlier;
}

void Captioner::share(Passage* next) {
    Captions for_later;
    for (Loose& loose : std::exchange(loose_, {})) {
        const Side side = side_of(loose, next);
        share_turns(std::exchange(loose.captions.turns, {}), side, next);
        if (side == Side::unclear && loose.captions.shape) standing_.shape = loose.captions.shape;
        (side == Side::earlier ? standing_ : for_later).add(loose.captions);
    }
    if (held_) release(*std::exchange(held_, std::nullopt));
    if (describes_board(for_later)) standing_.add(for_later);
    for (Passage& aside : std::exchange(asides_, {})) release(std::move(aside));
}

void Captioner::release(Passage passage) {
    if (describes_board(standing_)) passage.captions.inherit(as_mention(standing_));
    sink_(std::move(passage));
}

}  // namespace sobremesa::connect4
