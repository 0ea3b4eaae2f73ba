// Fuzzing the console itself: its menus and both games, on the real standard streams.
#pragma once

#include <string_view>

namespace sobremesa::fuzz {

/// If the input's first line is "conecta4" or "generala", types its other lines to that game and returns true.
/// Lines that would start a long search are left out.
bool try_conversation(std::string_view input);

}  // namespace sobremesa::fuzz
