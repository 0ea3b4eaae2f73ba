// A contest's answer is kept as a bound on its score, so a win also serves where a draw would do.
#include "connect4/outcome/memory.hpp"

#include <algorithm>
#include <bit>

namespace sobremesa::connect4::outcome {
namespace {

constexpr std::size_t recent_bytes = std::size_t{1} << 20;
constexpr std::size_t memo_count = 1 << 15;
/// Cheaper answers are only among the recent ones.
constexpr std::uint64_t least_shared_cost = 3;
/// The shared table gets a page for so many answers.
constexpr std::uint64_t answers_per_page = 65'536;

}  // namespace

Memory::Memory(Table& table, bool grows, const Forecaster& forecaster)
    : table_(table),
      view_(table.view()),
      grows_(grows),
      recent_(recent_bytes),
      forecaster_(forecaster),
      memos_(memo_count) {}

bool Memory::recall(std::span<Question> questions) const {
    std::array<const Bucket<Cells>*, max_side + 1> buckets{};
    for (std::size_t index = 0; index < questions.size(); ++index) {
        const Outline<Cells> key = questions[index].contest.outline();
        __builtin_prefetch(&recent_.of(key));
        if (view_.pages > 0) (buckets[index] = &view_.bucket(key))->prefetch();
    }
    for (std::size_t index = 0; index < questions.size(); ++index) {
        Question& question = questions[index];
        const Outline<Cells> key = question.contest.outline();
        const int goal = question.contest.goal();
        Bounds known = question.answer == Answer::open ? recent_.of(key).read(key) : Bounds{};
        if (question.answer == Answer::open && !known.decides(goal) && buckets[index] != nullptr)
            known = buckets[index]->read(key);
        if (known.decides(goal)) question.answer = question.turned(known.lower >= goal ? Answer::yes : Answer::no);
        if (question.answer == Answer::yes) return true;
    }
    return false;
}

void Memory::keep(const Question& question, std::uint64_t nodes) {
    const Answer answer = question.turned(question.answer);
    if (listener) listener(question.contest, answer, nodes);
    const Outline<Cells> key = question.contest.outline();
    const Side side = answer == Answer::yes ? Side::lower : Side::upper;
    const int score = question.contest.goal() - (answer == Answer::yes ? 0 : 1);
    recent_.of(key).write(key, score, side);
    if (nodes < least_shared_cost) return;
    view_ = grows_ && kept_++ % answers_per_page == 0 ? table_.grow() : table_.view();
    if (view_.pages > 0) view_.bucket(key).write(key, bound_on(side, score), effort_of(nodes));
}

Forecast Memory::foresee(const Question& question) {
    const std::uint64_t hash = question.contest.outline().hash() + static_cast<unsigned>(question.contest.goal());
    Memo& memo = memos_[hash % memo_count];
    if (memo.hash != hash) memo = {hash, forecast(forecaster_, question.contest)};
    return question.asker_moves ? memo.forecast : -memo.forecast;
}

}  // namespace sobremesa::connect4::outcome
