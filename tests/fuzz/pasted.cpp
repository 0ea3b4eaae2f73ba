// Fuzzing the reader of pasted positions.
#include "connect4/positions/pasted.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"
#include "views/connect4/pasted.hpp"

namespace sobremesa::fuzz {

void fuzz_pasted(std::string_view input) {
    const auto found = [](const connect4::Pasted& pasted) {
        require(pasted.size.is_valid() && !find_illegal_move(pasted.size, pasted.moves), "what is read is a game");
        return true;
    };
    const auto refused = [&](const connect4::Unsettled& unsettled) {
        require_tellable(views::unsettled_message(unsettled, views::Chooser::command));
        for (const connect4::Reading& reading : unsettled.readings) std::ranges::for_each(reading.positions, found);
        return true;
    };
    std::ignore = succeeds([&] { connect4::read_pasted(decode_text(input), {}, found, refused); });
}

}  // namespace sobremesa::fuzz
