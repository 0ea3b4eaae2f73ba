// Fuzzing the reader of pasted positions.
#include "connect4/positions/pasted.hpp"

#include "base/encoding.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace sobremesa::fuzz {

void fuzz_pasted(std::string_view input) {
    const auto found = [](int /*line*/, const connect4::Pasted& pasted) {
        require(pasted.size.is_valid() && !find_illegal_move(pasted.size, pasted.moves), "what is read is a game");
        return true;
    };
    const auto refused = [](int /*line*/, const Message& cause) {
        require_tellable(cause);
        return true;
    };
    std::ignore = succeeds([&] { connect4::read_pasted(decode_text(input), {}, found, refused); });
}

}  // namespace sobremesa::fuzz
