// Parsing within limits, and checking the version.
#include "players/stored_json.hpp"

#include <cmath>
#include <stdexcept>
#include <vector>

#include "base/encoding.hpp"
#include "base/message.hpp"

namespace sobremesa::players {
namespace {

constexpr unsigned stored_version = 1;
constexpr int max_json_depth = 16;
constexpr int max_json_fields = 64;  ///< In one object.
constexpr int max_json_values = 1'000'000;

/// Whether JSON text is within the limits, without which it could take the library minutes or gigabytes. Its own way
/// to watch a parse, a callback, takes the square of an array's length.
bool is_within_limits(std::string_view text) {
    std::vector<int> fields{0};  // So far, in each array or object that is open.
    int values = 0;
    bool in_string = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char sign = text[at];
        if (sign == '"') in_string = !in_string;
        if (in_string) {
            if (sign == '\\') ++at;
        } else if (sign == '[' || sign == '{') {
            fields.push_back(0);
            if (++values > max_json_values || std::ssize(fields) > max_json_depth + 1) return false;
        } else if ((sign == ']' || sign == '}') && fields.size() > 1) {
            fields.pop_back();
        } else if ((sign == ',' && ++values > max_json_values) || (sign == ':' && ++fields.back() > max_json_fields)) {
            return false;
        }
    }
    return true;
}

}  // namespace

Json parse_json(std::string_view text) {
    if (!is_within_limits(text)) return Json::value_t::discarded;
    return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

std::string to_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string to_stored_json(const Json& fields) {
    Json document{{"version", stored_version}};
    document.update(fields);
    return to_line(document) + '\n';
}

void read_stored_json(const Path& file, std::string_view text, const std::function<bool(const Json&)>& read) {
    bool makes_sense = false;
    try {
        const Json document = parse_json(decode_text(text));
        if (natural<std::uint64_t>(document.at("version")) > stored_version)
            throw Failure("file.newer", {{"file", file.string()}});
        makes_sense = read(document);
    } catch (const Json::exception&) {
        makes_sense = false;
    } catch (const std::range_error&) {
        makes_sense = false;
    }
    if (!makes_sense) throw Failure("file.damaged", {{"file", file.string()}});
}

std::uint64_t natural_up_to(std::uint64_t highest, const Json& value) {
    constexpr double exact_below = 0x1p53;  // Some tools write 3 as 3.0.
    const double real = value.is_number() ? value.get<double>() : -1;
    const bool is_natural = value.is_number_unsigned() || (real >= 0 && real < exact_below && real == std::floor(real));
    if (!is_natural || value.get<std::uint64_t>() > highest) throw std::range_error("not a natural number in range");
    return value.get<std::uint64_t>();
}

}  // namespace sobremesa::players
