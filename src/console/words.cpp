// The spellings of each word.
#include "console/words.hpp"

#include <algorithm>
#include <array>

#include "base/message.hpp"
#include "base/text.hpp"

namespace sobremesa::console {
namespace {

/// What a word means.
Word meaning_of(std::string_view typed) {
    using enum Word;
    constexpr auto spellings = std::to_array<std::pair<Word, std::string_view>>({
        {help, "ayuda help ?"},
        {quit, "salir quit exit"},
        {menu, "menu"},
        {hint, "pista hint"},
        {undo, "deshacer undo"},
        {resign, "rendirse rendirme resign surrender"},
        {tutor, "tutor"},
        {resume, "continuar continue resume"},
        {history, "historial history"},
        {replay, "repetir reproducir replay"},
        {review, "revisar revision review"},
        {practice, "practicar practice practise"},
        {level, "nivel level"},
        {two_people, "pareja pair"},
        {go_second, "segundo segunda second"},
        {export_moves, "exportar export"},
        {play_on, "retomar branch"},
        {table, "mesa table"},
        {rematch, "revancha rematch"},
        {sheet, "planilla sheet"},
        {score, "anotar score"},
        {correct, "corregir correct"},
        {all_dice, "todos todo all"},
        {yes, "s si y yes"},
        {no, "n no"},
    });
    for (const auto& [word, names] : spellings) {
        if (std::ranges::count(split(names, " "), typed) > 0) return word;
    }
    return none;
}

/// Whether the word acts at once, so that more after it, as in "rendirse no", could mean the opposite.
bool must_stand_alone(Word word) {
    using enum Word;
    return std::ranges::count(std::array{quit, resign, undo, hint, tutor}, word) > 0;
}

}  // namespace

bool is_for_generala_room(Word word) {
    using enum Word;
    return std::ranges::count(std::array{resume, history, replay, review, practice, table, rematch}, word) > 0;
}

bool is_for_connect4_menu(Word word) {
    using enum Word;
    constexpr std::array words{resume, history,    replay,    review,       practice,
                               level,  two_people, go_second, export_moves, play_on};
    return std::ranges::count(words, word) > 0;
}

Command::Command(std::string_view line) : typed(line), text(fold_word(line)) {
    const std::vector<std::string_view> words = split(text, " \t");
    if (words.empty()) return;
    word = meaning_of(words.front());
    arguments.assign(words.begin() + 1, words.end());
    if (must_stand_alone(word) && !arguments.empty()) word = Word::none;
}

std::optional<int> Command::number(std::size_t index) const {
    if (index >= arguments.size()) return std::nullopt;
    return parse_natural(arguments[index]);
}

std::optional<int> Command::game_number() const {
    if (!arguments.empty() && !number(0)) throw Failure("history.bad_number", {});
    return number(0);
}

}  // namespace sobremesa::console
