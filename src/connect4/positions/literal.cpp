// The languages differ in their brackets, quotes, commas and comments, and in the names of types that they put around.
#include "connect4/positions/literal.hpp"

#include <algorithm>
#include <set>

namespace sobremesa::connect4 {
namespace {

constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";
constexpr std::string_view quotes = "\"'";

/// Writes one literal again.
class Respeller {
public:
    /// A respeller at the start of the text. The outermost list of one that `is_slice` stays whole.
    Respeller(std::string_view text, bool is_slice) : text_(text), rest_(text), is_slice_(is_slice) {}

    /// The literal, if there is one.
    std::optional<Literal> respell() && {
        if (!container(0)) return std::nullopt;
        literal_.length = text_.size() - rest_.size();
        literal_.line_ends = line_;
        return std::move(literal_);
    }

private:
    static constexpr int max_depth = 16;
    static constexpr std::size_t max_fields = 1000;  ///< The library finds a field by going through them all.

    /// How far the respelling had come at some moment.
    struct Milestone {
        std::size_t place = 0;  ///< In the text.
        int line = 0;
        std::size_t json_length = 0;
        std::size_t containers = 0;
    };

    /// How far it has come now.
    [[nodiscard]] Milestone now() const {
        return {text_.size() - rest_.size(), line_, literal_.json.size(), literal_.lines.size()};
    }

    /// Forgets what has been written since then.
    void rewind(const Milestone& then) {
        literal_.json.resize(then.json_length);
        literal_.lines.resize(then.containers);
        literal_.rests.erase(literal_.rests.lower_bound(then.containers), literal_.rests.end());
    }

    /// Whether a slice may end after so many items and bytes of JSON. Small items may be rows. Large objects may be the
    /// moves of one game, but large lists may not.
    [[nodiscard]] bool fills_slice(std::size_t items, std::size_t bytes) const {
        constexpr std::size_t fewest_items = 128;  // More than one game or one board has.
        constexpr std::size_t longest_row = 128;
        constexpr std::size_t most_bytes = std::size_t{256} << 10;
        if (bytes <= items * longest_row) return items % rows_of_whole_boards == 0;
        return items >= fewest_items || (bytes > most_bytes && literal_.json.ends_with(']'));
    }

    /// Leaves only the first slice of the list that is the `index`th container, and notes where the others are. The
    /// last takes the items that are left over.
    void set_rest_aside(std::size_t index, std::vector<Milestone> ends) {
        ends.back() = now();
        rewind(ends.front());
        for (std::size_t slice = 1; slice < ends.size(); ++slice) {
            const Milestone& start = ends[slice - 1];
            literal_.rests[index].push_back({text_.substr(start.place, ends[slice].place - start.place), start.line});
        }
    }

    /// Whether the next character is one of these.
    [[nodiscard]] bool is_at(std::string_view characters) const {
        return !rest_.empty() && characters.find(rest_.front()) != std::string_view::npos;
    }

    /// Passes over so many characters.
    void skip(std::size_t count) { rest_.remove_prefix(std::min(count, rest_.size())); }

    /// Passes over spaces and comments, and over what a comment or a prompt puts at the start of a line.
    void skip_spaces() {
        for (bool starts_line = false;;) {
            if (is_at("\n") || (is_at("\r") && !rest_.starts_with("\r\n"))) {
                ++line_;
                starts_line = true;
            } else if (rest_.starts_with("//") || rest_.starts_with("# ")) {
                skip(std::min(rest_.find_first_of("\r\n"), rest_.size()) - 1);
            } else if (starts_line && rest_.starts_with("... ")) {
                skip(3);
            } else if (rest_.starts_with("\xC2\xA0")) {
                skip(1);
            } else if (!is_at(" \t\r") && !(starts_line && is_at("*>"))) {
                return;
            }
            skip(1);
        }
    }

    /// Takes a string or a bare word, as a string of JSON. It is empty if neither is next.
    std::string scalar() {
        const bool is_quoted = is_at(quotes);
        const char quote = is_quoted ? rest_.front() : '\0';
        if (is_quoted) skip(1);
        std::string json = "\"";
        for (; !rest_.empty() && !is_at("\r\n"); skip(1)) {
            if (!is_quoted && rest_.starts_with("::")) {
                json += ':';
                skip(1);
            } else if (is_quoted ? rest_.front() == quote : is_at(" \t,;:=[]{}()\"'")) {
                break;
            } else if (is_quoted && is_at("\\") && rest_.size() > 1) {
                skip(1);
                json.append(is_at("'") ? "" : "\\") += rest_.front();
                continue;
            }
            json += is_at("\t") ? "\\t" : std::string(is_at("\\\"") ? "\\" : "") + rest_.front();
        }
        if (is_quoted ? !is_at({&quote, 1}) : json.size() == 1) return "";
        if (is_quoted) skip(1);
        return json + '"';
    }

    /// Takes the name of a field and its ":" or "=", if one is next.
    std::string key() {
        const std::string_view before = rest_;
        std::string name = scalar();
        skip(rest_.find_first_not_of(" \t"));
        if (name.empty() || !is_at(":=")) {
            rest_ = before;
            return "";
        }
        skip(rest_.starts_with("=>") ? 2 : 1);
        skip_spaces();
        return name;
    }

    /// Writes the one value in the brackets of "int64(1)" or "Some(Red)", if that is what they hold.
    bool wrapped_scalar() {
        const std::string_view before = rest_;
        skip(1);
        const std::string word = scalar();
        if (word.empty() || !is_at(")")) {
            rest_ = before;
            return false;
        }
        skip(1);
        literal_.json += word;
        return true;
    }

    /// Writes a value. The name before a bracket, as in "array(", is dropped.
    bool value(int depth) {
        const bool is_bare = !is_at(quotes);
        const std::string word = scalar();
        if (is_bare && !word.empty() && is_at("(") && wrapped_scalar()) return true;
        if (is_bare && is_at(openers)) return container(depth + 1);
        literal_.json += word;
        return !word.empty();
    }

    /// Writes what is between brackets: an object if its first item has a name, and else a list.
    bool container(int depth) {
        if (depth > max_depth) return false;
        const char closer = closers[openers.find(rest_.front())];
        const std::size_t index = literal_.lines.size();
        literal_.lines.push_back(line_);
        skip(1);
        const std::size_t start = literal_.json.size();
        literal_.json += '[';
        std::set<std::string> names;
        std::vector<Milestone> slice_ends;
        std::size_t slice_start = start;
        std::size_t items = 0;
        for (skip_spaces(); !is_at({&closer, 1}); skip_spaces()) {
            if (is_at(",")) {
                skip(1);
                continue;
            }
            if (!item(start, names, depth)) return false;
            const bool may_be_long = literal_.json[start] == '[' && (depth > 0 || !is_slice_);
            if (!may_be_long || !fills_slice(++items, literal_.json.size() - slice_start)) continue;
            slice_ends.push_back(now());
            rewind(slice_ends.front());
            slice_start = literal_.json.size();
            items = 0;
        }
        if (slice_ends.size() > 1) set_rest_aside(index, std::move(slice_ends));
        skip(1);
        literal_.json += literal_.json[start] == '{' ? '}' : ']';
        return true;
    }

    /// Writes the next item of the container that opens at `start`, whose fields have those `names` so far.
    bool item(std::size_t start, std::set<std::string>& names, int depth) {
        std::string& json = literal_.json;
        const std::string name = key();
        const Milestone before = now();
        const std::size_t length = json.size();
        if (length == start + 1 && !name.empty()) json[start] = '{';
        if (length > start + 1) json += ',';
        if (json[start] == '{') {
            if (name.empty() || !names.insert(name).second || names.size() > max_fields) return false;
            json += name + ':';
        }
        if (!value(depth)) return false;
        if (json[start] == '[' && !name.empty()) rewind(before);  // NumPy's "dtype=int8".
        return true;
    }

    std::string_view text_;
    std::string_view rest_;
    bool is_slice_;
    Literal literal_;
    int line_ = 0;
};

}  // namespace

std::optional<Literal> literal_at(std::string_view text) { return Respeller(text, false).respell(); }

Literal literal_of_slice(std::string_view bracketed) { return Respeller(bracketed, true).respell().value(); }

}  // namespace sobremesa::connect4
