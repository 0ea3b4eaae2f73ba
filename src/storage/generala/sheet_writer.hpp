// jugadas.csv: the header "jugada,j1,j2", and a line for each row with its label and each player's cell.
#pragma once

#include <span>
#include <string>

#include "generala/rules/sheet.hpp"
#include "storage/data_dir.hpp"

namespace sobremesa::storage {

/// The sheet in the brief's format. Given `names`, they head the columns, in a form that reads back as the same names
/// and that a spreadsheet takes for text.
[[nodiscard]] std::string to_csv(const generala::Sheet& sheet, std::span<const std::string> names = {});

/// Keeps jugadas.csv in step with one game. The first of a run of failed writes is a warning, and each next one
/// tries again.
class SheetWriter {
public:
    /// A writer for a game that stands at `sheet`. It creates the file if it is missing.
    SheetWriter(DataDir dir, const generala::Sheet& sheet);

    /// Writes jugadas.csv. What it held is backed up first, unless that is this game's sheet, a blank one, or that of
    /// another game that this program is playing.
    void save(const generala::Sheet& sheet);
    /// Whether the last write failed.
    [[nodiscard]] bool is_behind() const { return is_behind_; }

    /// Notes that another terminal has brought the game, and so the file, to `sheet`.
    void expect(const generala::Sheet& sheet) { expected_ = to_csv(sheet); }

private:
    DataDir dir_;
    Path file_;
    std::string expected_;  ///< What the file holds unless somebody else has changed it.
    bool is_behind_ = false;
};

}  // namespace sobremesa::storage
