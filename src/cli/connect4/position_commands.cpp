// The Conecta 4 commands that give positions as MOVES: `positions` makes them, and `read` takes them from a text.
#include <limits>

#include "base/encoding.hpp"
#include "base/file_failure.hpp"
#include "base/os/terminal.hpp"
#include "base/text.hpp"
#include "cli/connect4/commands.hpp"
#include "cli/scripted.hpp"
#include "connect4/engine/training.hpp"
#include "connect4/positions/census.hpp"
#include "connect4/rules/notation.hpp"
#include "views/connect4/pasted.hpp"

namespace sobremesa::cli {
namespace {

constexpr int largest_paste_megabytes = 16;
constexpr std::size_t largest_paste = std::size_t{largest_paste_megabytes} << 20;

/// Lines for standard output, which are written a few thousand bytes at a time.
class Batch {
public:
    /// Adds a line.
    void add(std::string_view line) {
        constexpr std::size_t most_bytes = 4096;
        text_.append(line) += '\n';
        if (text_.size() >= most_bytes) write();
    }

    /// Writes the lines that wait.
    void write() { console::write(console::Stream::out, std::exchange(text_, "")); }

private:
    std::string text_;
};

/// The bytes of a file, or of standard input if there is none.
std::string pasted_bytes(const std::optional<std::string>& file) {
    if (file && *file != "-") {
        auto bytes = read_file(*file, largest_paste);
        if (!bytes) throw FileFailure("read.no_file", {{"file", *file}});
        return std::move(*bytes);
    }
    std::string bytes;
    bytes.reserve(largest_paste);  // Only what is written takes memory, and growing would copy it.
    for (int byte = os::read_input_byte(); byte != EOF; byte = os::read_input_byte()) {
        if (bytes.size() == largest_paste) throw Failure("read.too_long", {{"megabytes", largest_paste_megabytes}});
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

/// The discs that --discs asks for: a number, or two with a dash or two points between them.
connect4::DiscRange discs_argument(const std::string& text, connect4::Size size) {
    const std::size_t sign = std::min(text.find('-', 1), text.find(".."));
    if (sign == std::string::npos) return number_within("--discs", text, 0, size.cells());
    const auto fewest = parse_natural(text.substr(0, sign));
    const auto most = parse_natural(text.substr(sign + (text[sign] == '-' ? 1 : 2)));
    if (fewest && most && *fewest <= *most && *most <= size.cells()) return {*fewest, *most};
    throw UsageError("usage.bad_discs", {{"value", text}, {"highest", size.cells()}});
}

}  // namespace

int connect4_positions(const Invocation& call, const Connect4Options& options) {
    const BoardArguments board = options.board.checked();
    const connect4::DiscRange discs = discs_argument(required(options.discs, "--discs"), board.size);
    if (!options.all && !options.count) throw UsageError("usage.missing", {{"name", "--count / --all"}});
    const std::int64_t wanted = options.count ? *options.count : std::numeric_limits<std::int64_t>::max();
    std::int64_t found = 0;
    Batch batch;
    const auto print = [&](const connect4::Moves& moves) {
        batch.add(connect4::to_string(moves, board.first_column()));
        return ++found < wanted;
    };
    if (options.all) {
        connect4::visit_all_positions(board.size, discs, print);
    } else if (options.level) {
        const auto choose = [&](const connect4::Position& position, Random& random) {
            return self_play_move(position, *options.level, random);
        };
        connect4::visit_played_positions(board.size, discs, {choose, options.threads}, Random(call.seed()), print);
    } else {
        connect4::visit_random_positions(board.size, discs, Random(call.seed()), print);
    }
    batch.write();
    if (options.count && found < wanted)
        call.screen().notify({options.level ? "positions.no_more_played" : "positions.no_more", {{"count", found}}});
    return exit_done;
}

int connect4_read(const Invocation& call, const Connect4Options& options) {
    const console::Screen& screen = call.screen();
    std::optional<connect4::Size> last_size;
    int status = exit_done;
    Batch batch;
    const auto notify = [&](const Message& message) {
        batch.write();
        screen.notify(message);
    };
    const auto print = [&](const connect4::Pasted& pasted) {
        if (!options.json && std::exchange(last_size, pasted.size) != pasted.size)
            notify({"solve.board", {{"size", to_string(pasted.size)}}});
        batch.add(options.json ? storage::to_line(views::pasted_json(pasted)) : connect4::to_string(pasted.moves));
        return true;
    };
    const auto refuse = [&](const connect4::Unsettled& unsettled) {
        notify(views::unsettled_message(unsettled, views::Chooser::command));
        status = exit_bad_input;
        return true;
    };
    const connect4::PasteOptions told{.size = options.board.has_size ? std::optional(options.board.size) : std::nullopt,
                                      .first_column = options.board.first_column(),
                                      .chosen = options.reading};
    const std::string text = decode_text(pasted_bytes(options.file));
    connect4::read_pasted(text, told, print, refuse);
    batch.write();
    return status;
}

}  // namespace sobremesa::cli
