// The menu of games, shown when the program is run with no command.
#pragma once

#include "console/dialog.hpp"

namespace sobremesa::console {

/// Thrown when the player would rather play in the browser. The console cannot start a server: `main` does.
struct PageWanted : std::exception {
    /// A wish for the page on this computer alone, or on the phones too.
    explicit PageWanted(bool on_phones) : with_phones(on_phones) {}

    bool with_phones;
};

/// Offers the games until the player leaves. A person at a terminal is offered the page too.
void run_lobby(Dialog& dialog);

}  // namespace sobremesa::console
