// The forms of output, and the loop over standard input.
#include "cli/scripted.hpp"

#include <algorithm>
#include <condition_variable>
#include <map>
#include <mutex>
#include <utility>

#include "base/csv.hpp"
#include "base/parallel.hpp"
#include "base/text.hpp"
#include "cli/invocation.hpp"
#include "console/input_lines.hpp"
#include "console/terminal.hpp"

namespace sobremesa::cli {
namespace {

/// A line of input on its way to the output.
struct Exchange {
    long long number = 0;
    std::string line;
    std::optional<std::string> reply;
    std::optional<Message> complaint;
};

/// Hands the lines out to threads, and writes their replies in the same order.
class OrderedLines {
public:
    /// Lines whose complaints go to `screen`.
    explicit OrderedLines(const console::Screen& screen) : screen_(screen) {}

    /// The next line, or nothing at the end. It waits while many replies are held up behind a slow one.
    std::optional<Exchange> take() {
        constexpr long long most_held = 4096;
        const std::scoped_lock one_reader(reading_);
        std::unique_lock lock(writing_);
        has_room_.wait(lock, [&] { return is_abandoned_ || taken_ - written_ < most_held; });
        if (is_abandoned_) return std::nullopt;
        lock.unlock();
        if (std::exchange(is_input_over_, true)) return std::nullopt;  // It stays so if the reading ends or throws.
        std::optional<std::string> line = console::read_input_line();
        if (!line) return std::nullopt;
        is_input_over_ = false;
        return Exchange{++taken_, std::move(*line)};
    }

    /// Takes a line back with its reply, and writes all that is due.
    void finish(Exchange exchange) {
        const std::scoped_lock lock(writing_);
        held_.emplace(exchange.number, std::move(exchange));
        for (; !held_.empty() && held_.begin()->first == written_ + 1; ++written_) {
            const Exchange due = std::move(held_.extract(held_.begin()).mapped());
            if (due.complaint) {
                screen_.notify({"input.at_line", {{"line", due.number}, {"cause", *due.complaint}}});
                status_ = exit_bad_input;
            }
            if (due.reply) console::print_line(*due.reply);
        }
        has_room_.notify_one();
    }

    /// Hands out no more lines.
    void abandon() {
        const std::scoped_lock lock(writing_);
        is_abandoned_ = true;
        has_room_.notify_one();
    }

    /// The exit status, once all is written.
    [[nodiscard]] int status() const { return status_; }

private:
    const console::Screen& screen_;
    std::mutex reading_;  ///< Guards the input and the next two. Only its holder waits for room.
    long long taken_ = 0;
    bool is_input_over_ = false;
    std::mutex writing_;  ///< Guards the rest.
    std::condition_variable has_room_;
    std::map<long long, Exchange> held_;
    long long written_ = 0;
    int status_ = exit_done;
    bool is_abandoned_ = false;
};

}  // namespace

void print_json(const storage::Json& json) { console::print_line(storage::to_line(json)); }

void print_csv(std::string_view csv, bool for_excel) {
    if (!for_excel) {
        console::write(console::Stream::out, csv);
        return;
    }
    std::string text = "\xEF\xBB\xBF";
    for (CsvRow& row : parse_csv(csv, ',')) {
        for (CsvCell& cell : row) {
            // Text that looks like a number has an apostrophe before it.
            const bool is_number = cell.text.find_first_of("-0123456789") == 0 &&
                                   cell.text.find_first_not_of("0123456789.+-e") == std::string::npos;
            if (is_number) std::ranges::replace(cell.text, '.', ',');
            text += (is_number ? cell.text : csv_cell(cell.text)) + (&cell == &row.back() ? "\r\n" : ";");
        }
    }
    console::write(console::Stream::out, text);
}

int answer_each_line(const console::Screen& screen,
                     const std::function<std::optional<std::string>(std::string_view line)>& answer,
                     const std::function<std::string(std::string_view line, const Failure&)>& on_error, int threads) {
    OrderedLines lines(screen);
    const auto reply_to = [&](Exchange& exchange) {
        try {
            exchange.reply = answer(trim(exchange.line));
        } catch (const Failure& failure) {
            exchange.complaint = failure.message();
            exchange.reply = on_error(trim(exchange.line), failure);
        }
    };
    for_each_in_parallel(threads, threads, [&](std::size_t /*index*/, int /*thread*/) {
        try {
            while (std::optional<Exchange> exchange = lines.take()) {
                reply_to(*exchange);
                lines.finish(std::move(*exchange));
            }
        } catch (...) {
            lines.abandon();
            throw;
        }
    });
    return lines.status();
}

}  // namespace sobremesa::cli
