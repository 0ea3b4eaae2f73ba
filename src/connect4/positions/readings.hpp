// The rule of the reader: gather every reading that explains a passage, and answer only if they all agree.
#pragma once

#include <functional>
#include <string_view>
#include <variant>

#include "connect4/positions/pasted.hpp"

namespace sobremesa::connect4 {

/// The words in a list such as "columns-up,first=O". Throws a Failure if one names no reading.
[[nodiscard]] ReadingWords parse_reading_words(std::string_view list);

/// What a word of a reading means.
[[nodiscard]] Message meaning_of(std::string_view word);

/// A way to read a passage.
struct Way {
    /// The same way, with one more word.
    [[nodiscard]] Way with(std::string word) const;
    /// The same, if it counts only for somebody who asks for it by that word. The others are told the `reason`, or else
    /// what is wrong with the likeliest way.
    [[nodiscard]] Way on_request(std::string word, Message reason = {}) const;

    ReadingWords words;
    ReadingWords requests;  ///< Those of the words that have to be chosen.
    Message doubt;          ///< Why it is not taken unasked.
    bool needs_size = false;
};

/// The readings of one passage.
class Readings {
public:
    /// None yet, for the passage that starts at that line.
    Readings(const PasteOptions& options, int line) : options_(options), line_(line) {}

    /// What the reader was told.
    [[nodiscard]] const PasteOptions& options() const { return options_; }
    /// Whether the person asked for this word.
    [[nodiscard]] bool is_chosen(std::string_view word) const;
    /// How many different readings there are so far.
    [[nodiscard]] std::size_t count() const { return found_.size(); }
    /// The first position of the first of them, which must exist.
    [[nodiscard]] const Pasted& first() const { return found_.front().positions.front(); }

    /// Adds what `read` gives, unless the person chose another way, or it throws a Failure. Returns whether it did.
    bool attempt(const Way& way, const std::function<Pasted()>& read);
    /// The same for a way that finds several positions.
    bool attempt_several(const Way& way, const std::function<std::vector<Pasted>()>& read);
    /// Notes why a way explains nothing. The first cause is the one that is told, so likely ways come first.
    void rule_out(const Way& way, Message cause);

    /// Drops the readings that `moves` do not reach, if they reach one. Returns whether they do.
    bool confirm(const Moves& moves);

    /// The positions of the only reading, or else why there is no answer.
    [[nodiscard]] std::variant<std::vector<Pasted>, Unsettled> settle() &&;

private:
    /// A way that explains the passage.
    struct Found {
        Way way;
        std::vector<Pasted> positions;
    };

    /// Whether no word of the way goes against a chosen one.
    [[nodiscard]] bool allows(const Way& way) const;
    /// Whether the way needs nothing more from the person.
    [[nodiscard]] bool is_sure(const Way& way) const;
    /// A reading, with no more words than it takes to choose it.
    [[nodiscard]] Reading offer(const Found& found) const;

    const PasteOptions& options_;
    int line_;
    std::vector<Found> found_;
    ReadingWords repeated_;  ///< The words of the ways that gave a reading a second time.
    std::optional<Message> cause_;
};

}  // namespace sobremesa::connect4
