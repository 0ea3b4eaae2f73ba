// The Conecta 4 commands that give positions as MOVES: `positions` makes them, and `read` takes them from a text.
#include <limits>

#include "base/encoding.hpp"
#include "base/file_failure.hpp"
#include "base/os/terminal.hpp"
#include "cli/connect4/commands.hpp"
#include "cli/scripted.hpp"
#include "connect4/positions/census.hpp"
#include "connect4/rules/notation.hpp"
#include "views/connect4/solution.hpp"

namespace sobremesa::cli {
namespace {

constexpr int largest_paste_megabytes = 16;
constexpr std::size_t largest_paste = std::size_t{largest_paste_megabytes} << 20;

/// The bytes of a file, or of standard input if there is none.
std::string pasted_bytes(const std::optional<std::string>& file) {
    if (file && *file != "-") {
        const auto bytes = read_file(*file, largest_paste);
        if (!bytes) throw FileFailure("read.no_file", {{"file", *file}});
        return *bytes;
    }
    std::string bytes;
    for (int byte = os::read_input_byte(); byte != EOF; byte = os::read_input_byte()) {
        if (bytes.size() == largest_paste) throw Failure("read.too_long", {{"megabytes", largest_paste_megabytes}});
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

}  // namespace

int connect4_positions(const Invocation& call, const Connect4Options& options) {
    constexpr std::size_t batch_bytes = 4096;
    const BoardArguments board = options.board.checked();
    const int discs = number_within("--discs", required(options.discs, "--discs"), 0, board.size.cells());
    if (!options.all && !options.count) throw UsageError("usage.missing", {{"name", "--count / --all"}});
    const std::int64_t wanted = options.count ? *options.count : std::numeric_limits<std::int64_t>::max();
    std::int64_t found = 0;
    std::string batch;
    const auto print = [&](const connect4::Moves& moves) {
        batch += connect4::to_string(moves, board.first_column()) + '\n';
        if (batch.size() >= batch_bytes) console::write(console::Stream::out, std::exchange(batch, ""));
        return ++found < wanted;
    };
    if (options.all) {
        connect4::visit_all_positions(board.size, discs, print);
    } else {
        connect4::visit_random_positions(board.size, discs, Random(call.seed()), print);
    }
    console::write(console::Stream::out, batch);
    if (options.count && found < wanted) call.screen().notify({"positions.no_more", {{"count", found}}});
    return exit_done;
}

int connect4_read(const Invocation& call, const Connect4Options& options) {
    const console::Screen& screen = call.screen();
    const int first_column = options.board.first_column();
    std::optional<connect4::Size> last_size;
    int status = exit_done;
    const auto tell = [&](int line, const Message& message) {
        screen.notify({"input.at_line", {{"line", line}, {"cause", message}}});
    };
    const auto print = [&](int line, const connect4::Pasted& pasted) {
        if (pasted.reads_both_ways) tell(line, {"read.both_ways"});
        if (options.json) {
            print_json(views::pasted_json(line, pasted));
            return true;
        }
        if (std::exchange(last_size, pasted.size) != pasted.size)
            screen.notify({"solve.board", {{"size", to_string(pasted.size)}}});
        console::print_line(connect4::to_string(pasted.moves));
        return true;
    };
    const auto refuse = [&](int line, const Message& cause) {
        tell(line, cause);
        status = exit_bad_input;
        return true;
    };
    const auto size = options.board.has_size ? std::optional(options.board.size) : std::nullopt;
    connect4::read_pasted(decode_text(pasted_bytes(options.file)), {size, true, first_column}, print, refuse);
    return status;
}

}  // namespace sobremesa::cli
