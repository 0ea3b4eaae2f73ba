// The loop over standard input.
#include "cli/scripted.hpp"

#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "cli/invocation.hpp"

namespace sobremesa::cli {

void print_json(const storage::Json& json) { console::print_line(storage::to_line(json)); }

int answer_each_line(const console::Screen& screen,
                     const std::function<std::optional<std::string>(std::string_view line)>& answer,
                     const std::function<std::string(std::string_view line, const Failure&)>& on_error) {
    int status = exit_done;
    for (long long number = 1; const auto line = read_input_line(); ++number) {
        std::optional<std::string> reply;
        try {
            reply = answer(trim(*line));
        } catch (const Failure& failure) {
            screen.notify({"input.at_line", {{"line", number}, {"cause", failure.message()}}});
            reply = on_error(trim(*line), failure);
            status = exit_bad_input;
        }
        if (reply) console::print_line(*reply);
    }
    return status;
}

}  // namespace sobremesa::cli
