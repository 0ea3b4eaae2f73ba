// Writing the plain pages.
#include "server/plain_pages.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace sobremesa::server {
namespace {

constexpr std::string_view page_form = R"(<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">{}
<title>Sobremesa</title>
<main>
<h1>Sobremesa</h1>
{}</main>
</html>
)";

/// The text, safe to stand between tags or in an attribute.
std::string escaped(std::string_view text) {
    std::string safe;
    for (const char byte : text) {
        const bool is_markup = std::string_view("&<>\"").find(byte) != std::string_view::npos;
        safe += is_markup ? fmt::format("&#{};", static_cast<int>(byte)) : std::string(1, byte);
    }
    return safe;
}

}  // namespace

std::string notice_page(std::string_view text, std::string_view language) {
    std::string paragraphs;
    for (const std::string_view line : lines_of(text)) paragraphs += fmt::format("<p>{}</p>\n", escaped(line));
    return fmt::format(page_form, language, "", paragraphs);
}

std::string forwarding_page(std::string_view link) {
    return fmt::format(page_form, "es",
                       fmt::format(R"(<meta http-equiv="refresh" content="0; url={}">)", escaped(link)),
                       fmt::format("<a href=\"{0}\">{0}</a>\n", escaped(link)));
}

}  // namespace sobremesa::server
