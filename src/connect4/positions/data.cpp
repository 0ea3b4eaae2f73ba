// Goes down the JSON. A field's name says what its value is, and its neighbours say the size and whose turn it is.
#include "connect4/positions/data.hpp"

#include <algorithm>
#include <unordered_map>

#include <nlohmann/json.hpp>

#include "base/words.hpp"

namespace sobremesa::connect4 {
namespace {

using Json = nlohmann::ordered_json;

/// The text of a value that is no list or object.
const std::string& text_of(const Json& value) { return value.get_ref<const std::string&>(); }

/// Whether the value is a list with no list or object in it.
bool is_flat(const Json& value) { return value.is_array() && std::ranges::all_of(value, &Json::is_string); }

/// Whether it is a list of so many flat lists or more, and nothing else.
bool is_table(const Json& value, std::size_t least) {
    return value.is_array() && value.size() >= least && std::ranges::all_of(value, is_flat);
}

/// The value without the lists of one item around it, as in "array([1, 2])".
const Json& unwrapped(const Json& value) {
    return value.is_array() && value.size() == 1 && !is_flat(value) ? unwrapped(value.front()) : value;
}

/// Whether the value is an object with a field for each row: "0" or "row0", and so on.
bool has_numbered_rows(const Json& value) {
    if (!value.is_object() || value.size() < line_length || !std::ranges::all_of(value, is_flat)) return false;
    Marks endings;
    for (const auto& field : value.items()) endings += field.key().empty() ? blank_mark : field.key().back();
    return is_scale(endings);
}

/// The mark of a cell that has a 0 or a 1 for each player. Which of them began is not known.
std::string mark_of_pair(const Json& one, const Json& other) {
    const Marks pair{mark_of(simplified(text_of(one))).value_or(U'?'),
                     mark_of(simplified(text_of(other))).value_or(U'?')};
    if (pair == U"10") return "A";
    if (pair == U"01") return "C";
    return pair == U"00" ? "." : "??";
}

/// The rows of a board that a network takes: with a pair for each cell, or a plane for each player. Else null.
Json merged_planes(const Json& value) {
    Json rows = Json::array();
    const auto is_pair = [](const Json& cell) { return cell.size() == 2; };
    const auto has_pairs = [&](const Json& row) {
        return is_table(row, line_length) && std::ranges::all_of(row, is_pair);
    };
    if (value.size() >= line_length && std::ranges::all_of(value, has_pairs)) {
        for (const Json& row : value) {
            Json& cells = rows.emplace_back(Json::array());
            for (const Json& cell : row) cells.push_back(mark_of_pair(cell[0], cell[1]));
        }
    } else if (value.size() == 2 && is_table(value[0], line_length) && is_table(value[1], 0) &&
               value[0].size() == value[1].size()) {
        for (std::size_t row = 0; row < value[0].size(); ++row) {
            if (value[0][row].size() != value[1][row].size()) return {};
            Json& cells = rows.emplace_back(Json::array());
            for (std::size_t cell = 0; cell < value[0][row].size(); ++cell)
                cells.push_back(mark_of_pair(value[0][row][cell], value[1][row][cell]));
        }
    }
    const auto has = [&](const char* mark) {
        return std::ranges::any_of(rows, [&](const Json& row) { return std::count(row.begin(), row.end(), mark) > 0; });
    };
    // An empty board and the next one look like two planes, of which the first is empty.
    return rows.empty() || has("??") || (value.size() == 2 && !has("A")) ? Json() : rows;
}

/// The columns of moves that are objects, such as {"player": 1, "column": 3}. Else null.
Json columns_of(const Json& moves) {
    Json columns = Json::array();
    for (const Json& move : moves) {
        const auto is_there = [&](const char* key) { return move.contains(key) && move[key].is_string(); };
        const std::vector<const char*> keys{"column", "col", "columna"};
        const auto key = std::ranges::find_if(keys, is_there);
        if (key == keys.end()) return {};
        columns.push_back(move[*key]);
    }
    return columns;
}

/// What the plain fields of an object say, with the size that one inside it such as "configuration" gives.
Captions captions_of(const Json& object) {
    Captions captions;
    for (const auto& [key, value] : object.items()) {
        if (value.is_string() && subject_of(key) != Subject::board) captions.read(key + ": " + text_of(value));

        if (is_flat(value) && value.size() == 2 && (key.ends_with("size") || key.ends_with("shape"))) {
            captions.read(text_of(value[0]) + 'x' + text_of(value[1]) + ", " + text_of(value[1]) + 'x' +
                          text_of(value[0]));
        }
    }
    for (const auto& [key, value] : object.items()) {
        if (value.is_object() && std::ranges::none_of(value, &Json::is_array)) captions.inherit(captions_of(value));
    }
    return captions;
}

/// The name of an item of the list that has that `name`. Its objects have none, unless they are the players.
std::string name_of_item(const Json& item, const std::string& name) {
    return item.is_object() && !has_numbered_rows(item) && !names_player(name) ? "" : name;
}

/// Collects the parts of one document.
class DataWalk {
public:
    /// A walk of the document of a literal that starts at that line.
    DataWalk(const Json& document, const Literal& literal, int first_line)
        : literal_(literal), first_line_(first_line) {
        number(document);
    }

    /// Adds the parts in a value.
    void visit(const Json& wrapped, const std::string& name, const Captions& captions, int line) {
        const Json& value = unwrapped(wrapped);
        line = line_of(value, line);
        if (has_numbered_rows(value)) {
            visit_items(value, name, captions, line);
        } else if (value.is_object()) {
            const std::size_t start = parts_.size();
            visit_object(value, captions, line);
            if (parts_.size() == start + 1 && parts_.back().owner.empty()) parts_.back().owner = name;
        } else if (value.is_array()) {
            visit_list(value, name, captions, line);
            visit_rest(value, name, captions, line);
        } else if (subject_of(name) != Subject::other) {
            parts_.push_back({line, name, {}, text_of(value), captions});
        }
    }

    /// The parts.
    [[nodiscard]] std::vector<DataPart> take() { return std::move(parts_); }

private:
    /// Notes the place of each list and object.
    void number(const Json& value) {
        if (value.is_string()) return;
        places_.emplace(&value, places_.size());
        for (const Json& item : value) number(item);
    }

    /// The line at which a list or an object starts, and `otherwise` for any other value.
    [[nodiscard]] int line_of(const Json& value, int otherwise) const {
        const auto found = places_.find(&value);
        return found != places_.end() ? first_line_ + literal_.lines[found->second] : otherwise;
    }

    /// Adds the parts of an object: its boards first, and then the rest.
    void visit_object(const Json& object, const Captions& outer, int line) {
        Captions captions = captions_of(object);
        captions.inherit(outer);
        if (captions.turns.empty()) captions.turns = outer.turns;
        captions.more_moves.clear();  // Only a field of this very object may hold the rest of its game.
        for (const auto& [key, value] : object.items()) {
            if (names_part(key)) captions.more_moves += part_in(key + ": " + value.dump());
        }
        const std::size_t start = parts_.size();
        std::vector<Subject> subjects;
        for (const auto& field : object.items()) subjects.push_back(subject_of(field.key()));
        const auto visit_all = [&](Subject subject, std::size_t shortest_text) {
            auto its_subject = subjects.begin();
            for (const auto& [key, value] : object.items()) {
                const bool is_short = value.is_string() && text_of(value).size() < shortest_text;
                if (*its_subject++ == subject && !is_short && key != "specification") visit(value, key, captions, line);
            }
        };
        // A short number under one of these names is a count, or the number of a game.
        visit_all(Subject::board, 3);
        const std::size_t boards = parts_.size() - start;
        if (boards == 0 && object.contains("size") && object["size"].is_string() && captions.sizes.size() == 1) {
            captions.columns = captions.sizes.front().columns;
            captions.rows = captions.sizes.front().rows;
        }
        visit_all(Subject::moves, boards > 0 ? 3 : 0);
        if (boards == 1 && parts_.size() == start + 2) parts_.back().repeats = true;
        constexpr std::size_t shortest_drawing = 16;
        visit_all(Subject::game, parts_.size() > start ? shortest_drawing : 3);
        visit_all(Subject::unknown, shortest_drawing);
        visit_all(Subject::other, 0);
    }

    /// Adds the parts of a list.
    void visit_list(const Json& list, const std::string& name, const Captions& captions, int line) {
        const Subject subject = subject_of(name);
        const bool holds_moves = may_hold_moves(subject) || name.empty();
        if (subject == Subject::other) {
            for (const Json& item : list) {
                if (item.is_object()) visit(item, name, captions, line);
            }
        } else if (is_flat(list)) {
            visit_flat(list, name, captions, line);
        } else if (const Json rows = merged_planes(list); !rows.is_null()) {
            visit_items(rows, name, captions, line);
        } else if (const Json columns = columns_of(list); holds_moves && !columns.is_null()) {
            visit_flat(columns, name, captions, line);
        } else {
            visit_items(list, name, captions, line);
        }
    }

    /// Adds the rest of a list, if it is long. Of a list of cells or moves, the first slice is already too long.
    void visit_rest(const Json& list, const std::string& name, const Captions& captions, int line) {
        const auto place = places_.find(&list);
        if (place == places_.end() || !literal_.rests.contains(place->second)) return;
        if (is_flat(list) && subject_of(name) != Subject::other && parts_.back().lists.size() == 1) return;
        // Texts, and rows that go together, all have the line of their list.
        const bool has_one_line = is_flat(list) || (!parts_.empty() && parts_.back().lists.size() == list.size());
        parts_.push_back({.line = line, .name = name, .captions = captions, .rest = literal_.rests.at(place->second)});
        for (Slice& slice : parts_.back().rest) slice.line = has_one_line ? line : first_line_ + slice.line;
    }

    /// The line of a flat list.
    [[nodiscard]] PastedLine line_for(const Json& list, const std::string& name, int line) const {
        PastedLine row = list_line(list.get<std::vector<std::string>>(), line_of(list, line));
        row.label = name;
        return row;
    }

    /// Adds a list of values: cells or moves, or else lines of text.
    void visit_flat(const Json& list, const std::string& name, const Captions& captions, int line) {
        if (list.empty() && subject_of(name) != Subject::moves) return;
        const auto is_long = [](const Json& item) {
            return text_of(item).size() > 2 && !mark_of(simplified(text_of(item)));
        };
        // Among marks, a long value is a slip, and makes no lines of them.
        const auto is_mark = [](const Json& item) { return text_of(item).size() == 1; };
        if (std::ranges::none_of(list, is_long) || 2 * std::ranges::count_if(list, is_mark) > std::ssize(list)) {
            parts_.push_back({line, name, {line_for(list, name, line)}, "", captions});
            return;
        }
        std::string text;
        for (const Json& item : list) {
            const std::string& row = text_of(item);
            const bool has_blanks = row.size() >= line_length && has_any(row, " ") && has_only(row, " XORYxory");
            text.append(has_blanks ? '|' + row + '|' : row).append(row.ends_with('\n') ? "" : "\n");
        }
        parts_.push_back({line, name, {}, text, captions});
    }

    /// Adds the items of a list that has lists or objects in it. Its short flat lists are rows, and go together.
    void visit_items(const Json& list, const std::string& name, Captions captions, int line) {
        const auto is_row = [](const Json& item) {
            return is_flat(unwrapped(item)) && unwrapped(item).size() <= max_side + 2;
        };
        if (std::ranges::count_if(list, is_row) > 1 && std::ranges::none_of(list, &Json::is_object) &&
            std::ranges::all_of(list, [&](const Json& item) { return item.is_string() || is_flat(unwrapped(item)); })) {
            DataPart part{line, name, {}, "", captions};
            for (const Json& item : list) {
                part.lists.push_back(line_for(item.is_string() ? Json::array({item}) : unwrapped(item), name, line));
                if (item.is_string() || part.lists.back().kind != LineKind::row)
                    part.lists.back().kind = LineKind::garbled;
            }
            if (!std::ranges::all_of(list, holds_rows)) {
                parts_.push_back(std::move(part));
                return;
            }
        }
        for (const Json& item : list) {
            if (item.is_string() && list.size() == 2) captions.read("mark " + text_of(item));  // A board and a player.
        }
        for (const Json& item : list) {
            if (!item.is_string() || text_of(item).size() > max_side)
                visit(item, name_of_item(item, name), captions, line);
        }
    }

    /// Whether the value is a list of texts that are each a row, or a game.
    static bool holds_rows(const Json& value) {
        return is_flat(value) && !value.empty() && std::ranges::all_of(value, [](const Json& item) {
                   return text_of(item).size() >= line_length &&
                          marks_in(simplified(text_of(item))).value_or(Marks()).size() >= line_length;
               });
    }

    const Literal& literal_;
    int first_line_;
    std::unordered_map<const Json*, std::size_t> places_;  ///< Among the lists and objects, in order.
    std::vector<DataPart> parts_;
};

}  // namespace

std::vector<DataPart> parts_of(const Literal& literal, std::string_view name, int line, const Captions& captions) {
    const Json document = Json::parse(literal.json, nullptr, false);
    if (document.is_discarded()) return {};
    DataWalk walk(document, literal, line);
    walk.visit(document, std::string(name), captions, line);
    return walk.take();
}

}  // namespace sobremesa::connect4
