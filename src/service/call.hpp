// One call of the API, as the function that answers it sees it.
#pragma once

#include "service/fields.hpp"
#include "service/service.hpp"

namespace sobremesa::service {

/// Thrown to end a search whose visitor has left.
struct Abandoned : std::exception {};

/// Thrown to have a call made again, from its start, in the solver's lane.
struct NeedsSolver : std::exception {};

/// A language's catalogue.
[[nodiscard]] const views::Catalogue& catalogue_of(views::Language language);

/// A search for the answer to a call, over a copy of a game. The call outlives it.
using Search = std::function<Json()>;

/// One call.
struct Call {
    Hall& hall;
    Visitor visitor;
    Fields fields;
    Lane lane = Lane::desk;

    /// The visitor's language.
    [[nodiscard]] const views::Catalogue& catalogue() const { return catalogue_of(visitor.language); }
    /// A message in that language.
    [[nodiscard]] std::string text(const Message& message) const { return catalogue().text(message); }
    /// How many lines of a list it asks for.
    [[nodiscard]] int most() const { return fields.optional_number("most").value_or(limits::lines); }
    /// Notes how far this call's review has come. Throws Abandoned if the visitor has left.
    void report(double done) const;
    /// Comes before work that may have to solve a game, so that no cheap call waits behind it. It returns only in
    /// the solver's lane, and so must come before the call changes anything.
    void move_to_solver() const {
        if (lane != Lane::solver) throw NeedsSolver();
    }
};

}  // namespace sobremesa::service
