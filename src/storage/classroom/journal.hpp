// `.sobremesa/class/ID.json`: all that has been done in one homework or one competition. A journal only grows, and
// what it means comes of reading it in order, so two copies merge into their union.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.hpp"
#include "storage/data_dir.hpp"

namespace sobremesa::storage {

struct Merging;

/// Something that was done: a verb, and its details.
struct Deed {
    std::vector<std::string> words;

    /// The word in a place; empty if there is none.
    [[nodiscard]] const std::string& operator[](std::size_t place) const;
    /// The number in a place; -1 if there is none.
    [[nodiscard]] int number(std::size_t place) const;
};

/// The journals of a directory.
class Journals {
public:
    /// Those of a directory. There need be none yet.
    explicit Journals(DataDir dir) : dir_(std::move(dir)) {}

    /// Whether a text may name a journal: small letters, digits and hyphens.
    [[nodiscard]] static bool is_id(std::string_view text);
    /// The ids that start with `prefix`, those of deleted journals too.
    [[nodiscard]] std::vector<std::string> ids(std::string_view prefix) const;
    /// A journal, from the deed whose verb begins its id; empty if it is missing or deleted. Throws a Failure if it
    /// cannot be read.
    [[nodiscard]] std::vector<Deed> read(const std::string& id) const;
    /// The first deed of `read`, if it has one. As a rule the others are not decoded, nor is damage in them noticed.
    [[nodiscard]] std::optional<Deed> opening(const std::string& id) const;
    /// Whether a journal has this word, which is ASCII, in some deed. It is quicker than reading it.
    [[nodiscard]] bool mentions(const std::string& id, const std::string& word) const;

    /// Adds deeds at the end of a journal, all or none. Throws a Failure if it cannot.
    void add(const std::string& id, const std::vector<Deed>& deeds) const;
    /// Deletes what a journal has so far, also from the copies that this one is merged with.
    void erase(const std::string& id) const;
    /// Adds their journals to ours.
    static void merge(const Merging& merging);

private:
    /// The file of a journal.
    [[nodiscard]] Path file_of(const std::string& id) const { return dir_.hidden() / "class" / (id + ".json"); }

    DataDir dir_;
};

}  // namespace sobremesa::storage
