// What every parser promises, and how a target says that a promise is broken.
#pragma once

#include <functional>
#include <string_view>

#include "base/message.hpp"
#include "views/catalogue.hpp"

namespace sobremesa::fuzz {

/// Unless the promise `holds`, names it and aborts, which makes libFuzzer keep the input.
void require(bool holds, std::string_view promise);

/// Requires text that is safe on a terminal: UTF-8, with no control code but the end of a line.
void require_plain(std::string_view text);

/// The Spanish sentences.
[[nodiscard]] const views::Catalogue& catalogue();

/// Requires that the catalogue can put the message into plain words.
void require_tellable(const Message& message);

/// Runs `step`, and returns whether it ended without a Failure. A Failure must be tellable.
bool succeeds(const std::function<void()>& step);

}  // namespace sobremesa::fuzz
