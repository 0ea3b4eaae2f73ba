// The fields that the calls of Conecta 4 share. Each function throws a Failure that says what is wrong with one.
#pragma once

#include "service/call.hpp"
#include "sessions/connect4/player.hpp"

namespace sobremesa::service {

/// The player in the field `nick`.
[[nodiscard]] sessions::Connect4Player player_in(const Call& call);
/// The board in the field `size`.
[[nodiscard]] connect4::Size size_in(const Fields& fields);
/// The game in the fields `size`, `moves` and `rival_begins`.
[[nodiscard]] storage::Replay replay_in(const Fields& fields);
/// The field `column`, which must be playable in `position`.
[[nodiscard]] int column_in(const Fields& fields, const connect4::Position& position);

}  // namespace sobremesa::service
