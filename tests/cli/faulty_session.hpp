// Running one session again and again, with a fault at each point where it changes the disk.
#pragma once

#include <functional>
#include <string>

#include "cli/program.hpp"
#include "storage/data_dir.hpp"

namespace sobremesa::testing {

/// A launch with the injector, which strikes with this kind of fault at the `point`th call that it counts.
[[nodiscard]] Launch with_fault(const std::string& kind, int point);

/// A run of a session in which a fault struck.
struct FaultyRun : Ended {
    bool was_killed = false;
    bool was_reported = false;  ///< The player was told that the disk is full.
    bool is_new_case = false;   ///< No earlier run left the same files after the same report.
};

/// A test whose parameter is a kind of fault, as faults/fault_injector.cpp names it.
class FaultTest : public ProgramTest, public ::testing::WithParamInterface<std::string> {
public:
    /// Moves scratch folders to memory, if the system allows, so that thousands of syncs cost nothing.
    static void SetUpTestSuite();
    /// Moves them back.
    static void TearDownTestSuite();

    /// The data directory. Any warning about it fails the test.
    [[nodiscard]] storage::DataDir dir() const;

    /// Runs the session once for each point, each time on a folder with just `files`, and hands the run to `check`.
    /// It checks itself that a failed save is reported, and that a short write changes nothing.
    void at_every_point(const Files& files, std::string_view arguments, std::string_view input,
                        const std::function<void(const FaultyRun&)>& check) const;

    /// Leaves these files in the folder, and no others.
    void reset(const Files& files) const;

private:
    /// The folder's files, without what differs by chance: dates, and the names of drafts.
    [[nodiscard]] Files state() const;
};

}  // namespace sobremesa::testing
