// The reader and the writer of a table's seats.
#include "server/seating.hpp"

#include <algorithm>

#include "storage/stored_json.hpp"

namespace sobremesa::server {

Seating::Seating(storage::DataDir dir, const Path& folder, int number)
    : dir_(std::move(dir)), file_(folder / "seats" / (std::to_string(number) + ".json")) {
    try {
        const auto text = read_file(file_, storage::max_json_bytes);
        if (!text) return;
        storage::read_stored_json(file_, *text, [&](const storage::Json& fields) {
            holders_ = fields.at("holders").get<Holders>();
            return true;
        });
    } catch (const storage::DamagedFile& failure) {
        dir_.warn(failure.message());
    } catch (const Failure& failure) {
        dir_.warn(failure.message());
        may_write_ = false;
    }
}

bool Seating::holds(const std::string& device, std::optional<int> seat) const {
    return seat ? holders_.at(*seat) == device : std::ranges::count(holders_, device) > 0;
}

void Seating::assign(const Holders& holders) {
    if (holders == holders_) return;
    holders_ = holders;
    if (!may_write_) return;
    dir_.attempt([&] {
        make_folder(file_.parent_path());
        write_file(file_, storage::to_stored_json({{"holders", holders_}}), Readers::owner);
    });
}

}  // namespace sobremesa::server
