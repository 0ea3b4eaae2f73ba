// What a class needs of a kind of game: exercises for homework, and tables for two people by name.
#pragma once

#include <array>

#include "service/call.hpp"
#include "service/table_name.hpp"
#include "sessions/classroom/homework.hpp"

namespace sobremesa::service {

/// One exercise, which a pupil answers step by step. A step is a word of its game's, or `sessions::giving_up`.
class Exercise {
public:
    /// What a step comes to.
    enum class Outcome { wrong, goes_on, solved, given_up };

    Exercise() = default;
    virtual ~Exercise() = default;
    Exercise(const Exercise&) = delete;
    Exercise(Exercise&&) = delete;
    Exercise& operator=(const Exercise&) = delete;
    Exercise& operator=(Exercise&&) = delete;

    /// Judges the next step, while it is not over. Throws a Failure if that is none, or is illegal.
    virtual Outcome take(std::string_view step) = 0;
    /// The exercise as the page shows it, with what is said of the last step.
    [[nodiscard]] virtual Json view(const views::Catalogue& catalogue) const = 0;
};

/// What a teacher may pick: each value, with its label.
using Offers = std::vector<std::pair<std::string, Message>>;

/// A game, as a class uses it.
struct Subject {
    Offers lessons;
    Offers themes;    ///< Of its puzzles. If it has none, they have no difficulty either.
    Offers variants;  ///< The boards or the rules of a competition, the usual one first.
    /// The names of the exercises of one of the `lessons`.
    std::vector<std::string> (*lesson)(const std::string& value) = nullptr;
    /// The name of a new puzzle of one of the `themes`, or of any if that is empty. `difficulty` is 0 to 2.
    std::string (*puzzle)(const std::string& theme, int difficulty, std::uint64_t seed) = nullptr;
    /// What a teacher is told of the exercise with a name. It takes no search.
    Message (*title)(const std::string& name) = nullptr;
    /// The exercise with a name, which may have come from anybody; null if there is none.
    std::unique_ptr<Exercise> (*exercise)(Hall& hall, const std::string& name) = nullptr;
    /// Stores a new game in one of the `variants` for two people, of whom the first begins, and names it.
    TableName (*start)(Hall& hall, const std::array<std::string, 2>& names, const std::string& variant) = nullptr;
};

}  // namespace sobremesa::service
