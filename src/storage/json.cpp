// The limits of JSON text.
#include "storage/json.hpp"

#include <vector>

namespace sobremesa::storage {
namespace {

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

}  // namespace sobremesa::storage
