// A league or a knock-out among people, in any game: who takes part, each round's pairs, and how they ended. It is
// read from its journal, and changes only by deeds.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "storage/classroom/journal.hpp"

namespace sobremesa::sessions {

inline constexpr int most_competitors = 64;

/// Who meets whom.
enum class Format {
    league,    ///< Everybody meets everybody, once.
    swiss,     ///< Those with like points meet, and no pair twice, for as many rounds as are wanted.
    knockout,  ///< The loser is out, and a draw is played again.
};
/// Their names in JSON.
inline constexpr std::array<const char*, 3> format_names{"league", "swiss", "knockout"};

/// How a pairing ended.
enum class Score {
    pending,
    first,  ///< The first of its two names won.
    second,
    draw,
    first_alone,  ///< The first won because the other was absent.
    second_alone,
    nobody,  ///< Both were absent.
    bye,     ///< The draw left its one player with no rival. It is a win in a Swiss.
    rest,    ///< Its one player has no rival and gets no points, but in a knock-out goes through.
};
/// Their names in JSON.
inline constexpr std::array<const char*, 9> score_names{"pending",      "first",  "second", "draw", "first_alone",
                                                        "second_alone", "nobody", "bye",    "rest"};

/// Two people in a round, or one who has no rival in it.
struct Bout {
    std::array<std::string, 2> names;  ///< The second is empty if there is only one.
    Score score = Score::pending;
    int draws = 0;        ///< Those that were played again, each time with the other player beginning.
    std::string table;    ///< Empty until it is opened.
    std::string game_id;  ///< Of that table's game, which outlasts a change of its number.

    /// Whether somebody is in it.
    [[nodiscard]] bool has(const std::string& name) const { return names[0] == name || names[1] == name; }
    /// Whether one of its `names`, 0 or 1, won it.
    [[nodiscard]] bool is_won_by(int side) const {
        return side == 0 ? score == Score::first || score == Score::first_alone
                         : score == Score::second || score == Score::second_alone;
    }
    /// The names by their seats at its table, where the first begins.
    [[nodiscard]] std::array<std::string, 2> seated() const { return {names[draws % 2], names[1 - draws % 2]}; }
};

using Round = std::vector<Bout>;

/// Somebody who takes part.
struct Competitor {
    std::string name;
    bool is_present = true;
};

/// One competition.
class Competition {
public:
    /// The deed that opens one's journal. `variant` is the game's board or rules, and the draw follows from `seed`.
    [[nodiscard]] static storage::Deed founding(const std::string& game, const std::string& title, Format format,
                                                const std::string& variant, const std::string& seed);
    /// What a journal holds, which is not empty. A deed that another device's has forestalled is passed over. Throws a
    /// Failure if it is no competition's.
    explicit Competition(const std::vector<storage::Deed>& journal);

    /// Does a deed, or throws a Failure that says why not. After its verb come:
    /// - "join", "leave", "remove": a name. To join is also to come back, and to leave is to be absent.
    /// - "round": its number from 1, and the two names of each bout.
    /// - "table", "played", "score": a round's number and a bout's two names; and then the table and its game's id,
    ///   that id and the score that it ended in, or the score that the teacher gives.
    /// - "close", "reopen": nothing.
    void apply(const storage::Deed& deed);
    /// A deed about a bout of a round, counted from 1.
    [[nodiscard]] static storage::Deed about(const char* verb, int round, const Bout& bout, const std::string& first,
                                             const std::string& second = "");

    /// Whoever has this name, in any spelling; null if nobody has.
    [[nodiscard]] const Competitor* find(std::string_view name) const;
    /// Somebody's bout in the latest round; null if they have none.
    [[nodiscard]] const Bout* bout_of(const std::string& name) const;
    /// Whether a bout of the latest round has yet to end.
    [[nodiscard]] bool is_under_way() const;
    /// Whether somebody has not been knocked out, by a defeat or by missing a round.
    [[nodiscard]] bool is_still_in(const std::string& name) const;
    /// Whether two people have been paired.
    [[nodiscard]] bool have_met(const std::string& one, const std::string& other) const;
    /// Whether somebody can be taken off the list, as they have had no rival.
    [[nodiscard]] bool is_removable(const std::string& name) const;
    /// The scores that the teacher may give in a round, counted from 1.
    [[nodiscard]] std::vector<Score> scores_for(int round) const;

    std::string game;
    std::string title;
    Format format = Format::league;
    std::string variant;
    std::string seed;
    std::vector<Competitor> people;  ///< In the order in which they joined.
    std::vector<Round> rounds;
    bool is_closed = false;  ///< The teacher has ended it.

private:
    /// Adds somebody, or notes that they are back.
    void join(const std::string& name);
    /// Notes that somebody is absent. In a league their bout is left for another round, and otherwise they lose it.
    void leave(const std::string& name);
    /// Takes somebody off the list.
    void remove(const std::string& name);
    /// Gives somebody a rival in the latest round, if one is free, and otherwise a rest.
    void find_rival_for(const std::string& name);
    /// Does a deed "round".
    void add_round(const storage::Deed& deed);
    /// Does a deed about a bout.
    void change_bout(const storage::Deed& deed);
};

}  // namespace sobremesa::sessions
