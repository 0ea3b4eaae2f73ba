// Gives each passage the captions that are about it, which may come before it or after.
#pragma once

#include <optional>
#include <vector>

#include "connect4/positions/passages.hpp"

namespace sobremesa::connect4 {

/// Holds a passage back until the next one starts, and then hands it on.
class Captioner {
public:
    /// A captioner that hands passages to `sink`.
    explicit Captioner(PassageSink sink) : sink_(std::move(sink)) {}

    /// Takes what a line says.
    void take_caption(Captions captions);
    /// Takes a blank line.
    void take_blank(int line);
    /// Takes the next passage.
    void take_passage(Passage passage);
    /// Hands on what it still holds.
    void finish();
    /// The size that has been mentioned so far, if just one has.
    [[nodiscard]] std::optional<Size> size_so_far() const;

private:
    /// A line of captions that belongs to no passage yet.
    struct Loose {
        Captions captions;
        bool touches_earlier = false;  ///< No blank line parts it from the passage before.
        int next_blank = 0;            ///< The first blank line after it, or 0.
    };

    /// Which of the two passages around it a caption is about.
    enum class Side { earlier, later, unclear };

    /// The side of a caption that comes before the `next` passage, if there is one.
    [[nodiscard]] Side side_of(const Loose& loose, const Passage* next) const;
    /// Gives what a caption says of the turn to the passage on that side.
    void share_turns(const std::vector<Turn>& turns, Side side, Passage* next);
    /// Shares the loose captions between the passage that is held and the `next`, if there is one.
    void share(Passage* next);
    /// Hands on a passage, with what earlier captions said of the size.
    void release(Passage passage);

    PassageSink sink_;
    std::optional<Passage> held_;
    std::vector<Passage> asides_;  ///< Those that came after it.
    std::vector<Loose> loose_;
    Captions standing_;  ///< What holds until something else is said.
    int last_blank_ = 0;
    bool turns_lead_ = false;  ///< The text said whose turn it is before its first position.
};

}  // namespace sobremesa::connect4
