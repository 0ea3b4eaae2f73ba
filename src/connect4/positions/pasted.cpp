// Settles each passage as the text is cut.
#include "connect4/positions/pasted.hpp"

#include <algorithm>

#include "connect4/positions/text_cutter.hpp"

namespace sobremesa::connect4 {
namespace {

/// The positions of a passage, or why it gets no answer.
std::variant<std::vector<Pasted>, Unsettled> settle(const Passage& passage, const PasteOptions& options) {
    Readings readings(options, passage.first_line);
    try {
        passage.read(passage.captions, passage.way, readings);
    } catch (const Failure& failure) {
        return Unsettled{passage.first_line, failure.message()};
    }
    return std::move(readings).settle();
}

}  // namespace

void read_pasted(std::string_view text, const PasteOptions& options, const PasteVisitor<Pasted>& found,
                 const PasteVisitor<Unsettled>& refused) {
    bool goes_on = true;
    bool has_reported = false;
    const PassageSink report = [&](const Passage& passage) {
        if (!goes_on) return;
        has_reported = true;
        const auto settled = settle(passage, options);
        const auto* const positions = std::get_if<std::vector<Pasted>>(&settled);
        goes_on = positions != nullptr ? std::ranges::all_of(*positions, std::cref(found))
                                       : refused(std::get<Unsettled>(settled));
    };
    cut_text(text, options, report, [&] { return goes_on; });
    if (!has_reported) throw Failure("read.nothing", {});
}

}  // namespace sobremesa::connect4
