// Each part is cut like any other text, and then its name says whether numbers in it are moves.
#include <algorithm>

#include "connect4/positions/data.hpp"
#include "connect4/positions/text_cutter.hpp"

namespace sobremesa::connect4 {
namespace {

/// The one passage of a board and of the moves that should reach it.
Passage with_moves(Passage board, const Passage& moves) {
    board.read = [read_board = board.read, moves](const Captions& captions, const Way& way, Readings& readings) {
        read_board(captions, way, readings);
        if (readings.count() == 0 && !readings.is_chosen("game")) return;
        for (const int first_column : {0, 1}) {
            const PasteOptions any_board{.first_column = first_column};
            Readings played(any_board, 0);
            moves.read({}, {}, played);
            if (played.count() == 1 && readings.confirm(played.first().moves)) return;
        }
        Captions sized = captions;
        if (readings.count() > 0) sized.sizes = {readings.first().size};
        moves.read(sized, Way().with("game"), readings);
    };
    return board;
}

/// The passages of one part.
std::vector<Passage> passages_in(DataPart part, PasteOptions options) {
    const Subject subject = subject_of(part.name);
    const bool names_moves = part.name.empty() || may_hold_moves(subject);
    const bool is_text = part.lists.empty();
    if (const auto stated = part.captions.stated_size(); stated && stated->is_valid()) options.size = stated;
    std::vector<Passage> passages;
    const PassageSink keep = [&](Passage passage) {
        if (passage.kind != Passage::Kind::board)
            passage.kind = names_moves ? Passage::Kind::moves : Passage::Kind::aside;
        if (is_text) passage.first_line = passage.last_line = part.line;
        passage.captions.add(part.captions);
        passages.push_back(std::move(passage));
    };
    if (is_text) {
        cut_text(part.text.empty() && subject == Subject::moves ? "-" : part.text, options, keep, [] { return true; });
    } else {
        cut_lists(std::move(part.lists), options, keep);
    }
    for (Passage& passage : passages) passage.name = passages.size() == 1 ? part.owner + ' ' + part.name : "";
    return passages;
}

/// Hands on the passages in the rest of a long list, a slice at a time.
void cut_rest(const DataPart& part, const PasteOptions& options, const PassageSink& sink) {
    for (const auto& [text, line] : part.rest) {
        const std::string bracketed = '[' + std::string(text) + ']';
        std::vector<DataPart> parts = parts_of(literal_of_slice(bracketed), part.name, line, part.captions);
        cut_parts(std::move(parts), options, sink);
    }
}

}  // namespace

void cut_parts(std::vector<DataPart> parts, const PasteOptions& options, const PassageSink& sink) {
    std::vector<Passage> passages;
    std::multimap<std::size_t, DataPart> rests;  // By how many passages come before each.
    for (DataPart& part : parts) {
        if (!part.rest.empty()) {
            rests.emplace(passages.size(), std::move(part));
            continue;
        }
        const bool repeats = part.repeats && !passages.empty() && passages.back().kind == Passage::Kind::board;
        std::vector<Passage> more = passages_in(std::move(part), options);
        if (repeats && more.size() == 1) {
            passages.back() = with_moves(passages.back(), more.front());
        } else {
            std::ranges::move(more, std::back_inserter(passages));
        }
    }
    const auto is_aside = [](const Passage& passage) { return passage.kind == Passage::Kind::aside; };
    const bool takes_asides = std::ranges::all_of(passages, is_aside);
    const PassageSink hand_on = [&](Passage passage) {
        if (takes_asides || !is_aside(passage)) sink(std::move(passage));
    };
    auto rest = rests.begin();
    for (std::size_t place = 0; place <= passages.size(); ++place) {
        for (; rest != rests.end() && rest->first == place; ++rest) cut_rest(rest->second, options, hand_on);
        if (place < passages.size()) hand_on(std::move(passages[place]));
    }
}

}  // namespace sobremesa::connect4
