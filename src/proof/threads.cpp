// Each thread has a search and a job of its own. They share a large table.
#include "proof/threads.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "proof/methods.hpp"

namespace sobremesa::proof {
namespace {

/// Threads that do their jobs by one of the methods.
template <class Method>
class Threads final : public Workers {
public:
    /// Sets their desks. A thread starts with its first job.
    explicit Threads(const Crew& crew) : size_(crew.size), shared_(Method::share(crew)) {
        for (int worker = 0; worker < crew.threads; ++worker) desks_.emplace_back(shared_, worker == 0);
    }

    /// Stops them. No wait is given the token: MinGW's library can lose the wake-up that ends a stop callback.
    ~Threads() override {
        const std::scoped_lock lock(mutex_);
        for (std::jthread& thread : threads_) thread.request_stop();
        for (Desk& desk : desks_) desk.has_job.notify_one();
    }
    Threads(const Threads&) = delete;
    Threads(Threads&&) = delete;
    Threads& operator=(const Threads&) = delete;
    Threads& operator=(Threads&&) = delete;

    /// See `Workers::count`.
    [[nodiscard]] int count() const override { return static_cast<int>(desks_.size()); }

    /// See `Workers::start`.
    void start(int worker, const Job& job) override {
        const std::scoped_lock lock(mutex_);
        while (std::ssize(threads_) <= worker)
            threads_.emplace_back(
                [this, own = threads_.size()](const std::stop_token& stop) { work(static_cast<int>(own), stop); });
        desks_[worker].job = job;
        desks_[worker].has_job.notify_one();
    }

    /// See `Workers::wait`. It throws what a thread has thrown.
    [[nodiscard]] std::optional<Finished> wait(std::chrono::microseconds patience) override {
        std::unique_lock lock(mutex_);
        if (!has_news_.wait_for(lock, patience, [&] { return failure_ || !finished_.empty(); })) return std::nullopt;
        if (failure_) std::rethrow_exception(failure_);
        Finished first = std::move(finished_.front());
        finished_.pop_front();
        return first;
    }

private:
    /// What is one thread's own.
    struct Desk {
        /// A desk with no job.
        Desk(typename Method::Shared& shared, bool is_first) : method(shared, is_first) {}

        Method method;
        std::optional<Job> job;
        std::condition_variable has_job;
    };

    /// Does a worker's jobs until it is stopped.
    void work(int worker, const std::stop_token& stop) try {
        Desk& desk = desks_[worker];
        std::unique_lock lock(mutex_);
        while (!stop.stop_requested()) {
            if (!desk.job) {
                desk.has_job.wait(lock);
                continue;
            }
            const Job job = std::exchange(desk.job, std::nullopt).value_or(Job{});
            lock.unlock();
            Report report = solve(desk.method, job, stop);
            lock.lock();
            finished_.push_back({worker, std::move(report)});
            has_news_.notify_one();
        }
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        failure_ = std::current_exception();
        has_news_.notify_one();
    }

    /// Does one job.
    Report solve(Method& method, const Job& job, const std::stop_token& stop) const {
        const auto start = connect4::Limits::Clock::now();
        connect4::Limits limits{.nodes = job.nodes};
        if (job.time) limits.deadline = start + *job.time;
        const connect4::SolveCallback no_progress;
        connect4::Budget budget(limits, stop, no_progress);
        Report report = method.solve(Position(size_, job.moves), job.nodes, budget);
        report.moves = job.moves;
        report.nodes = budget.nodes();
        report.microseconds = (connect4::Limits::Clock::now() - start) / std::chrono::microseconds(1);
        return report;
    }

    Size size_;
    typename Method::Shared shared_;
    std::deque<Desk> desks_;
    std::mutex mutex_;  ///< For the desks' jobs, and the next two.
    std::deque<Finished> finished_;
    std::exception_ptr failure_;
    std::condition_variable has_news_;
    std::vector<std::jthread> threads_;  ///< Last, so that they end first.
};

}  // namespace

std::unique_ptr<Workers> start_threads(const Crew& crew) {
    if (connect4::outcome::suits(crew.size)) return std::make_unique<Threads<ByContests>>(crew);
    if (connect4::key_bits(crew.size) <= 64) return std::make_unique<Threads<BySolver<std::uint64_t>>>(crew);
    return std::make_unique<Threads<BySolver<connect4::Cells>>>(crew);
}

}  // namespace sobremesa::proof
