// Parsing within limits, and checking the version.
#include "players/stored_json.hpp"

#include "base/encoding.hpp"
#include "base/message.hpp"

namespace sobremesa::players {
namespace {

constexpr int stored_version = 1;

}  // namespace

Json parse_json(std::string_view text) {
    constexpr int max_depth = 16;
    const auto refuse_depth = [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > max_depth) throw std::length_error("JSON nested too deep");
        return true;
    };
    try {
        return Json::parse(text, refuse_depth, /*allow_exceptions=*/false);
    } catch (const std::length_error&) {
        return Json::value_t::discarded;
    }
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
        if (document.at("version").get<int>() > stored_version) throw Failure("file.newer", {{"file", file.string()}});
        makes_sense = read(document);
    } catch (const Json::exception&) {
        makes_sense = false;
    }
    if (!makes_sense) throw Failure("file.damaged", {{"file", file.string()}});
}

}  // namespace sobremesa::players
