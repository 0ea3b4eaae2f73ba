// Goes through the text once, line by line. It keeps only the run of lines that may still belong together.
#include "connect4/positions/text_cutter.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/words.hpp"
#include "connect4/positions/captioner.hpp"
#include "connect4/positions/data.hpp"
#include "connect4/positions/game_passages.hpp"
#include "connect4/positions/inline_rows.hpp"
#include "connect4/positions/neighbours.hpp"

namespace sobremesa::connect4 {
namespace {

/// More lines than one game can take, with a move in each.
constexpr std::size_t long_run = 128;

/// The most lines that are held at once.
constexpr std::size_t longest_run = long_run * long_run + 1;

/// How many characters around a bracket tell what it is for.
constexpr std::size_t nearby = 40;

/// The passage of a link.
Passage link_passage(std::string_view link, int line) {
    Passage passage{Passage::Kind::moves, line, line,
                    [link = std::string(link)](const Captions& /*captions*/, const Way& way, Readings& readings) {
                        readings.attempt(way, [&] { return linked_game(link, readings.options()); });
                    }};
    // One with no query and no size, beside a board, is a picture or a page about it.
    if (!has_any(link, "=#")) passage.kind = Passage::Kind::aside;
    return passage;
}

/// Whether a line is as long as a row with words in it, and starts as it does, so that it must be a row too.
bool has_same_margin(const PastedLine& line, const PastedLine& row) {
    const auto start_of = [](const PastedLine& each) { return trim(each.text).substr(0, 3); };
    return row.kind == LineKind::row && row.has_words && !row.label.empty() && line.text.size() == row.text.size() &&
           start_of(line) == start_of(row) && !move_list_of(line);
}

/// Whether the line is code with a game in a string, such as `solve("3342")`.
bool is_quoted_game(const PastedLine& line) {
    return line.has_words && line.label.ends_with('"') && has_only(line.row, digit_marks) &&
           !has_only(line.row, number_marks) && !move_list_of(line);
}

/// Such a line, as if its digits were a list.
PastedLine as_list(const PastedLine& line) {
    std::vector<std::string> digits;
    for (const char32_t digit : line.row) digits.push_back(mark_text(digit));
    PastedLine list = list_line(digits, line.number);
    list.label = line.label;
    return list;
}

/// Whether the byte is a letter of ASCII.
bool is_letter(char byte) { return (byte | ' ') >= 'a' && (byte | ' ') <= 'z'; }

/// Whether the line is the header of a table of moves: "| move | X | O |" or "| move | column |".
bool heads_moves(std::string_view line) {
    const std::string folded = fold_case(line.substr(0, max_word_bytes));
    const std::vector<std::string_view> cells = split(folded, "| \t");
    if (cells.size() < 2 || !is_turn_word(cells[0])) return false;
    return cells.size() == 2 ? cells[1].starts_with("col")
                             : cells.size() == 3 && names_player(cells[1]) && names_player(cells[2]);
}

/// Cuts one text into passages.
class TextCutter {
public:
    /// A cutter that hands them to `sink`.
    TextCutter(const PasteOptions& options, const PassageSink& sink) : options_(options), captioner_(sink) {}

    /// Takes the first line off the text, with the later lines of any list that opens in it.
    void take_line_from(std::string_view& text) {
        ++number_;
        std::string_view rest = text;
        const std::string_view line = take_line(rest);
        is_in_long_list_ = is_in_long_list_ && take_plain_game(line);
        const bool is_taken = is_in_long_list_ || take_tag(line) || take_table_line(line);
        if (!is_taken && take_literals(text, line)) return;
        text = rest;
        if (!is_taken && !take_links(line) && !take_inline_board(line)) take(classify_line(line, number_));
    }

    /// Takes a line that has been classified.
    void take(PastedLine line) {
        using enum LineKind;
        if (auto board = whole_board_in(line, line.marks.size() > max_side ? size_so_far() : std::nullopt)) {
            take_caption(line.label);
            hand_on(std::move(*board));
            return;
        }
        if (is_quoted_game(line)) line = as_list(line);
        mark_items(line);
        if (line.kind == blank) captioner_.take_blank(line.number);
        const Subject subject = line.label.empty() ? Subject::unknown : subject_of(line.label);
        const bool is_labelled =
            subject == Subject::other || (may_hold_moves(subject) && !line.is_list && move_list_of(line));
        if (is_labelled && line.kind == row) line.kind = other;
        if (line.kind == other && !run_.empty() && has_same_margin(line, run_.back())) line.kind = garbled;
        if (line.kind == other && !line.is_list && !move_list_of(line)) {
            if (auto scrap = scrap_in(line)) hand_on(std::move(*scrap));
            take_caption(line.text);
            return;
        }
        const bool ends_board = line.kind == blank && run_.size() >= long_run &&
                                (has_touching_rows() || run_.size() >= long_run * long_run);
        if (line.kind != blank || !run_.empty()) run_.push_back(std::move(line));
        if (ends_board) cut_run();
        if (run_.size() == long_run && can_end_here()) look_for_long_list();
        if (run_.size() >= longest_run) shorten_run();
    }

    /// Hands on all that is left.
    void finish() {
        cut_run();
        captioner_.finish();
    }

private:
    /// Tells the bullet of "- 3" from the empty board with a score: it has a label above it, or another beside it.
    void mark_items(PastedLine& line) {
        if (line.is_blank()) return;
        const auto is_dashed = [](const PastedLine& each) {
            const std::string_view text = trim(each.text);
            return text.starts_with("- ") && text[2] != '-' && move_list_in(text.substr(2), 0) &&
                   (each.kind != LineKind::row || could_be_game(each) || each.marks.size() < line_length);
        };
        const bool is_under_label =
            std::exchange(is_under_label_, trim(line.text).ends_with(':') && subject_of(line.text) == Subject::moves);
        if (!is_dashed(line)) return;
        auto last = run_.rbegin();
        while (last != run_.rend() && last->is_blank()) ++last;
        const bool has_sibling = last != run_.rend() && (last->is_item || is_dashed(*last));
        if (has_sibling) last->is_item = true;
        line.is_item = has_sibling || is_under_label;
    }

    /// Takes a tag of PGN such as `[Date "2026.01.02"]` as prose, unless its name says that it holds a position.
    bool take_tag(std::string_view line) {
        if (!line.starts_with('[') || !trim(line).ends_with("\"]")) return false;
        const std::string_view name = line.substr(1, line.find(" \"") - 1);
        const bool is_tag = name.size() > 2 && std::ranges::all_of(name, is_letter) &&
                            (subject_of(name) == Subject::unknown || subject_of(name) == Subject::other);
        if (is_tag) take_caption(line);
        return is_tag;
    }

    /// Takes a line of a table of moves, whose rows are numbered moves with bars between them.
    bool take_table_line(std::string_view line) {
        if (!has_any(line, "|")) return is_in_table_ = false;
        if (!is_in_table_) return is_in_table_ = heads_moves(line);
        std::string moves;
        for (const std::string_view cell : split(line, "| \t."))
            moves += std::string(cell) + (moves.empty() ? ". " : " ");
        if (line.find("--") == std::string_view::npos) take({.number = number_, .text = moves});
        return true;
    }

    /// Takes the links in a line, if it has any.
    bool take_links(std::string_view line) {
        const std::vector<std::string_view> links = links_in(line);
        if (!links.empty()) cut_run();
        for (const std::string_view link : links) {
            // In a sentence, one with no query is a picture or a page.
            if (has_any(link, "=#") || link == trim(line)) hand_on(link_passage(link, number_));
        }
        return !links.empty();
    }

    /// Takes a line that holds all the rows of a board, if it does.
    bool take_inline_board(std::string_view line) {
        Captions captions;
        std::vector<PastedLine> rows = rows_in_line(line, number_, captions);
        if (rows.empty()) return false;
        cut_run();
        run_ = std::move(rows);
        cut_run(captions);
        return true;
    }

    /// Takes a line of a long list of games, if it is one more. After a blank line it must be unlike any row.
    bool take_plain_game(std::string_view line) {
        const bool follows_blank = std::exchange(is_after_blank_, line.empty());
        if (line.empty()) return true;
        const std::string_view first = before_space(line);
        const bool may_be_cells = first.size() <= 2 || !has_any(first, "3456789");
        const bool has_scores = has_only(line, "0123456789 -x?");
        if (first.empty() || !is_digits(first) || (may_be_cells && !has_scores)) return false;
        if (may_be_cells && (follows_blank || std::ssize(line) > longest_game_in_three_columns)) return false;
        std::optional<MoveList> list = move_list_in(line, number_);
        if (list) captioner_.take_passage(game_passage(std::move(*list)));
        return list.has_value();
    }

    /// Takes the lists and objects that open in the text's first `line`, and that line's end, if any holds data.
    bool take_literals(std::string_view& text, std::string_view line) {
        constexpr int most_failures = 16;
        if (!has_any(line, "[{(") || has_bracketed_cells(line) || starts_with_game(line)) return false;
        bool has_data = false;
        int failures = 0;
        std::size_t place = 0;
        while ((place = text.find_first_of("[{(\r\n", place)) != std::string_view::npos && text[place] != '\r' &&
               text[place] != '\n' && failures < most_failures) {
            const std::string_view before = text.substr(0, place);
            const std::optional<Literal> literal =
                opens_literal(text, place) ? literal_at(text.substr(place)) : std::nullopt;
            if (!literal || !take_literal(*literal, before, text[place] == '(')) {
                failures += literal && literal->length < nearby ? 0 : 1;
                ++place;
                continue;
            }
            number_ += literal->line_ends;
            text.remove_prefix(place + literal->length);
            place = 0;
            has_data = true;
        }
        if (!has_data) return false;
        const std::string_view rest = take_line(text);
        const std::string_view last_list = rest.substr(std::min(rest.rfind('['), rest.size()));
        const bool is_cut_short = trim(last_list).size() > 1 && !has_any(last_list, "]");
        if (is_cut_short && !run_.empty())
            run_.push_back(
                {.kind = LineKind::garbled, .number = number_, .text = std::string(last_list), .is_list = true});
        note(rest);
        return true;
    }

    /// Whether a line is a game with something in brackets after it.
    static bool starts_with_game(std::string_view line) {
        const std::size_t digits = line.find_first_not_of("0123456789");
        return digits > 2 && line[digits] == ' ';
    }

    /// Whether the bracket at that place may open data, as those of a call or of a sentence do not.
    static bool opens_literal(std::string_view text, std::size_t place) {
        if (text[place] != '(') return true;
        const std::string_view before = trim(text.substr(place - std::min(place, nearby), std::min(place, nearby)));
        const std::string_view after = text.substr(place, nearby);
        const bool names_fields = after.find('=') < after.find_first_of("[\n");  // "Struct(board=[…])"
        return before.empty() || before.find_last_of("=:,;)[") == before.size() - 1 || names_fields;
    }

    /// Takes a literal that comes after that text, if it holds data.
    bool take_literal(const Literal& literal, std::string_view before, bool is_round) {
        before = before.substr(before.size() - std::min(before.size(), max_word_bytes));
        const bool has_name = std::ranges::any_of(before, is_letter);
        const std::string_view name = has_name ? trim(before) : "";
        std::vector<DataPart> parts = parts_of(literal, name, number_);
        if (literal.lines.size() == 1 && literal.json.front() == '[') {
            if (parts.empty()) return subject_of(name) == Subject::other && has_any(literal.json, ",");
            if (parts.size() == 1 && parts[0].lists.size() == 1)
                return take_list(std::move(parts[0].lists[0]), before, is_round && has_name);
        }
        bool has_passages = false;
        cut_parts(std::move(parts), options_, [&](Passage passage) {
            if (!std::exchange(has_passages, true)) take_caption(before);
            hand_on(std::move(passage));
        });
        const bool is_document = literal.json.front() == '{' && literal.lines.size() > 1;
        if (is_document && !has_passages) take_caption(before);
        return is_document || has_passages;
    }

    /// Takes a list of values that stands by itself, and so may be a row with others under it.
    bool take_list(PastedLine list, std::string_view before, bool is_in_sentence) {
        const bool is_data = list.kind == LineKind::row ? list.marks.size() >= (is_in_sentence ? line_length : 2)
                                                        : move_list_of(list).has_value();
        if (!is_data && subject_of(list.label) != Subject::moves) return false;
        if (!is_data && !has_any(list.text, " ") && !has_any(before, ":=")) return false;
        if (trim(before) == "+") list.label = "moves +";
        if (list.marks.size() == 2) note(list.text);  // It may be the shape of the list before it.
        note(before);
        take(std::move(list));
        return true;
    }

    /// The size that a list of cells may have to fill.
    [[nodiscard]] std::optional<Size> size_so_far() const {
        const std::optional<Size> mentioned = captioner_.size_so_far();
        return mentioned && !(options_.size && options_.size_binds) ? mentioned : options_.size;
    }

    /// Whether the run has two rows with nothing between them, so that a blank line cannot be inside a board.
    [[nodiscard]] bool has_touching_rows() const {
        const auto touch = [](const PastedLine& line, const PastedLine& next) {
            return !line.is_blank() && !next.is_blank();
        };
        return std::adjacent_find(run_.rbegin(), run_.rbegin() + max_side, touch) != run_.rbegin() + max_side;
    }

    /// Whether the last line of the run can be no part of a board, or of a game that goes on in the next.
    [[nodiscard]] bool can_end_here() const {
        const std::optional<MoveList> last = move_list_of(run_[run_.size() - (run_.back().is_blank() ? 2 : 1)]);
        if (!last || last->first_number > 0) return false;
        return std::ranges::none_of(run_, &PastedLine::is_blank) ||
               (last->single_moves == 0 && last->text.find_first_of("3456789") < last->text.find(' '));
    }

    /// Hands on a long run of games, after which each plain line is one more.
    void look_for_long_list() {
        std::vector<PastedLine> lines = run_;
        std::erase_if(lines, std::mem_fn(&PastedLine::ends_paragraph));
        if (!are_games(lines, options_) || std::ranges::any_of(run_, &PastedLine::is_list)) return;
        is_after_blank_ = run_.back().is_blank();
        cut_run();
        is_in_long_list_ = true;
    }

    /// Hands on the start of a run that nothing has ended, and keeps the passages that later lines may bear on.
    void shorten_run() {
        std::size_t stacked = 0;
        while (stacked < run_.size() && is_row(run_[run_.size() - 1 - stacked])) ++stacked;
        std::vector<PastedLine> lines = run_;
        if (stacked > rows_of_whole_boards) lines.resize(lines.size() - stacked % rows_of_whole_boards);
        const int first_kept = lines[lines.size() - 2 * long_run].number;
        int done = 0;
        cut_passages(std::move(lines), options_, [&](Passage passage) {
            if (passage.last_line >= first_kept) return;
            done = passage.last_line;
            captioner_.take_passage(std::move(passage));
        });
        // A mark under a board has gone with it.
        auto kept = std::ranges::find_if(run_, [&](const PastedLine& line) { return line.number > done; });
        if (kept != run_.begin() && is_lone_mark(*kept) && !could_be_game(*kept)) ++kept;
        run_.erase(run_.begin(), kept);
        if (run_.size() > longest_run / 2) cut_run();
    }

    /// Cuts the lines that have gathered. Their passages get those captions too.
    void cut_run(const Captions& captions = {}) {
        if (run_.empty()) return;
        cut_passages(std::exchange(run_, {}), options_, [&](Passage passage) {
            passage.captions.add(captions);
            captioner_.take_passage(std::move(passage));
        });
    }

    /// Takes what some words say, without ending the run.
    void note(std::string_view words) {
        Captions captions;
        captions.read(words);
        captioner_.take_caption(std::move(captions));
    }

    /// Takes prose, which ends the run.
    void take_caption(std::string_view prose) {
        cut_run();
        note(prose);
    }

    /// Hands on a passage that is no part of the run.
    void hand_on(Passage passage) {
        cut_run();
        captioner_.take_passage(std::move(passage));
    }

    const PasteOptions& options_;
    Captioner captioner_;

    std::vector<PastedLine> run_;  ///< The lines since the last prose.
    int number_ = 0;               ///< That of the line being taken.
    bool is_after_blank_ = false;
    bool is_in_long_list_ = false;
    bool is_in_table_ = false;
    bool is_under_label_ = false;  ///< The last line that was not blank is one like "moves:".
};

}  // namespace

void cut_text(std::string_view text, const PasteOptions& options, const PassageSink& sink,
              const std::function<bool()>& goes_on) {
    const std::string plain = has_any(text, "\x1b") ? without_colours(text) : "";
    if (!plain.empty()) text = plain;
    const std::optional<std::string> unnumbered = without_line_numbers(text);
    TextCutter cutter(options, sink);
    for (std::string_view rest = unnumbered ? *unnumbered : text; !rest.empty() && goes_on();)
        cutter.take_line_from(rest);
    cutter.finish();
}

void cut_lists(std::vector<PastedLine> lists, const PasteOptions& options, const PassageSink& sink) {
    TextCutter cutter(options, sink);
    for (PastedLine& list : lists) cutter.take(std::move(list));
    cutter.finish();
}

}  // namespace sobremesa::connect4
