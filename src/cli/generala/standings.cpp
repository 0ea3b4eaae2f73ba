// `generala standings`.
#include "cli/generala/standings.hpp"

#include "cli/scripted.hpp"
#include "console/generala/standings.hpp"
#include "views/generala/standings.hpp"

namespace sobremesa::cli {

int generala_standings(const Invocation& call, bool as_json) {
    const auto standings = sessions::standings_of(sessions::GeneralaHistory(call.data_dir()).all());
    if (as_json) {
        print_json(views::standings_json(standings, call.screen().catalogue()));
    } else {
        console::print_standings(call.screen(), standings);
    }
    return exit_done;
}

}  // namespace sobremesa::cli
