// Checking the version and the numbers of a stored file.
#include "storage/stored_json.hpp"

#include <cmath>
#include <stdexcept>

#include "base/encoding.hpp"

namespace sobremesa::storage {

DamagedFile::DamagedFile(const Path& file) : FileFailure("file.damaged", {{"file", file.string()}}) {}

std::string to_stored_json(const Json& fields) {
    const std::string rest = fields.empty() ? "}" : ',' + to_line(fields).substr(1);
    return R"({"version":)" + std::to_string(format_version) + rest + '\n';
}

void read_stored_json(const Path& file, std::string_view text, const FieldReader& read) {
    bool makes_sense = false;
    try {
        const Json document = parse_json(decode_text(text));
        const auto version = natural<std::uint64_t>(document.at("version"));
        if (version > format_version) throw FileFailure("file.newer", {{"file", file.string()}});
        makes_sense = version > 0 && read(document);
    } catch (const Json::exception&) {
        makes_sense = false;
    } catch (const std::range_error&) {
        makes_sense = false;
    }
    if (!makes_sense) throw DamagedFile(file);
}

void read_stored_file(const Path& file, const FieldReader& read) {
    if (const auto text = read_file(file, max_file_bytes)) read_stored_json(file, *text, read);
}

void write_stored_file(const Path& file, const Json& fields) {
    const std::string text = to_stored_json(fields);
    if (text.size() > max_file_bytes) throw FileFailure("file.no_room", {{"file", file.string()}});
    make_folder(file.parent_path());
    write_file(file, text);
}

std::uint64_t natural_up_to(std::uint64_t highest, const Json& value) {
    constexpr double exact_below = 0x1p53;  // Some tools write 3 as 3.0.
    const double real = value.is_number() ? value.get<double>() : -1;
    const bool is_natural = value.is_number_unsigned() || (real >= 0 && real < exact_below && real == std::floor(real));
    if (!is_natural || value.get<std::uint64_t>() > highest) throw std::range_error("not a natural number in range");
    return value.get<std::uint64_t>();
}

}  // namespace sobremesa::storage
