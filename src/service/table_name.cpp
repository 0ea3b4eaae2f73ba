// Reading and writing a table's name.
#include "service/table_name.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "service/fields.hpp"

namespace sobremesa::service {

TableName TableName::parse(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, "/");
    const auto number = parts.size() >= 2 ? parse_natural(parts[1]) : std::nullopt;
    if (number && parts.size() == 2 && parts[0] == "generala") return {*number};
    if (number && parts.size() == 3 && parts[0] == "conecta4") return {*number, storage::Nick::typed(parts[2])};
    Fields::reject("table");
}

std::string TableName::text() const {
    return owner ? fmt::format("conecta4/{}/{}", number, owner->text()) : fmt::format("generala/{}", number);
}

}  // namespace sobremesa::service
