// The arguments that several commands share.
#include "cli/invocation.hpp"

#include <charconv>
#include <limits>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "storage/levels.hpp"

namespace sobremesa::cli {
namespace {

/// The value of --seed, or a fresh seed.
std::uint64_t seed_in(const Values& values) {
    if (!values.contains("--seed")) return fresh_seed();
    const std::string_view text = values.at("--seed");
    std::uint64_t seed = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), seed);
    if (error == std::errc() && end == text.end()) return seed;
    throw UsageError("usage.bad_number",
                     {{"name", "--seed"}, {"value", text}, {"lowest", "0"}, {"highest", std::to_string(UINT64_MAX)}});
}

}  // namespace

Invocation::Invocation(Values values, views::Language language)
    : values_(std::move(values)), language_(language), screen_(language), seed_(seed_in(values_)) {}

const std::string& Invocation::required(const std::string& name) const {
    if (!has(name)) throw UsageError("usage.missing", {{"name", name}});
    return values_.at(name);
}

std::optional<int> Invocation::number(const std::string& name, int lowest, int highest) const {
    if (!has(name)) return std::nullopt;
    const auto value = parse_natural(required(name));
    if (value && *value >= lowest && *value <= highest) return value;
    throw UsageError("usage.bad_number",
                     {{"name", name}, {"value", required(name)}, {"lowest", lowest}, {"highest", highest}});
}

std::optional<int> Invocation::level(const std::string& name) const {
    return number(name, storage::lowest_level, storage::highest_level);
}

void Invocation::forbid_together(const std::string& name, const std::string& other) const {
    if (has(name) && has(other)) throw UsageError("usage.exclusive", {{"name", name}, {"other", other}});
}

storage::DataDir Invocation::data_dir() const {
    const std::string folder =
        has("--data-dir") ? required("--data-dir") : environment_variable("SOBREMESA_DATA").value_or(".");
    if (folder.empty()) throw UsageError("usage.no_value", {{"name", "--data-dir"}});
    return {folder, screen_.warner()};
}

std::optional<int> Invocation::game() const { return number("--game", 1, std::numeric_limits<int>::max()); }

int Invocation::threads() const { return number("--threads", 1, 256).value_or(core_count()); }

int Invocation::converse(const std::function<void(console::Dialog&)>& conversation) const {
    console::restore_terminal_on_interrupt();
    console::Dialog dialog(language_, data_dir().root, seed_);
    try {
        conversation(dialog);
    } catch (const console::Quit& quit) {
        return quit.status;
    }
    return exit_done;
}

}  // namespace sobremesa::cli
