// A phone with its own copy of the program and its own folder, which reaches the others only through links.
#pragma once

#include "service/household.hpp"

namespace sobremesa::testing {

/// One phone, and the table that it last had on show.
struct Phone {
    Household home;
    Device device{home, service::only_device, true};
    Json state;

    /// A phone with no games.
    Phone() {
        home.settings.one_device = true;
        home.restart();
    }

    /// Takes an answer as the state on show, unless it is a refusal, and returns it.
    Json take(const Json& answer) {
        if (answer.at("status") == 200) state = device.at(answer, "show");
        return answer;
    }
    /// Opens a table of a kind.
    Json open(const std::string& game, const char* fields) {
        return take(device.call(game + "/new", Json::parse(fields)));
    }
    /// The link to its game.
    std::string link() { return device.at(state, "share").at("link"); }
    /// Opens a link.
    Json receive(const std::string& link) { return take(device.call("table/receive", {{"link", link}})); }
    /// Opens another phone's link, and says what that was to this one.
    std::string hear(Phone& other) { return receive(other.link()).at("received").at("link_was"); }
    /// Makes the call "table/NAME".
    Json at(const std::string& name, const Json& fields) { return take(device.at(state, name, fields)); }
    /// Opens another phone's link and takes a seat under a name.
    Json join(Phone& other, const std::string& nick) {
        hear(other);
        return at("sit", {{"nick", nick}});
    }
    /// Makes a move.
    Json move(const std::string& action, const Json& fields = Json::object()) {
        return take(device.move(state, action, fields));
    }
    /// Drops a disc.
    Json drop(int column) { return move("drop", {{"column", column}}); }
    /// The first row that is open to the player to move.
    [[nodiscard]] Json open_row() const {
        const Json& rows = state.at("sheet").at("rows");
        const int player = state.at("player");
        return std::ranges::find_if(rows, [&](const Json& row) { return row["cells"][player].is_null(); })->at("label");
    }
    /// Plays a turn of Generala with so many rolls, keeping two dice each time.
    void play_turn(int rolls = 1) {
        for (int roll = 0; roll < rolls && state["ending"].is_null(); ++roll) {
            const Json& dice = state["dice"];
            move("roll", {{"keep", roll == 0 ? "" : dice[1].dump() + dice[3].dump()}});
        }
        if (state["ending"].is_null()) move("score", {{"row", open_row()}});
    }
    /// What it is told has happened, as one text.
    [[nodiscard]] std::string news() const {
        std::string told;
        for (const Json& line : state.at("shared").at("news")) told += line.at("text").get<std::string>() + '\n';
        return told;
    }
    /// The lines of a history.
    Json history(const std::string& game, const std::string& nick = "") {
        return device.call(game + "/history", {{"nick", nick}}).at("history");
    }
};

}  // namespace sobremesa::testing
