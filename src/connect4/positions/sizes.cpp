// The options come first, then a stated size, then a mention, and last the size that binds nobody.
#include "connect4/positions/sizes.hpp"

#include "connect4/rules/notation.hpp"

namespace sobremesa::connect4 {

Size agreed_size(Size shown, const PasteOptions& options) {
    if (!shown.is_valid()) throw Failure("read.too_large", {{"size", to_string(shown)}});
    if (!options.size || !options.size_binds) return shown;
    if (fits_in(shown, *options.size)) return *options.size;
    throw Failure("read.other_size", {{"shown", to_string(shown)}, {"size", to_string(*options.size)}});
}

std::optional<Size> binding_size(const Captions& captions, const PasteOptions& options) {
    if (captions.in_a_row.value_or(line_length) != line_length)
        throw Failure("read.other_game", {{"discs", *captions.in_a_row}});
    if (const auto stated = captions.stated_size()) return agreed_size(*stated, options);
    return options.size_binds ? options.size : std::nullopt;
}

std::vector<Size> sizes_told(const Captions& captions, const PasteOptions& options) {
    if (const auto size = binding_size(captions, options)) return {*size};
    if (!captions.sizes.empty()) return captions.sizes;
    return options.size ? std::vector{*options.size} : std::vector<Size>();
}

}  // namespace sobremesa::connect4
