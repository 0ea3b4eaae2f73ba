// The limits of JSON text, and building objects.
#include "storage/json.hpp"

#include <iterator>
#include <span>
#include <vector>

namespace sobremesa::storage {
namespace {

/// Builds the value that the library's parser reads, and stops it at the first limit that is passed. Without them a
/// text could take minutes or gigabytes.
class JsonBuilder final : public nlohmann::json_sax<Json> {
public:
    bool start_object(std::size_t /*size*/) override { return descend(); }
    bool start_array(std::size_t /*size*/) override { return descend(); }
    bool end_object() override {
        const std::span<Json> values = open_values();
        Json::object_t object;
        object.reserve(values.size());
        auto name = names_.end() - std::ssize(values);
        for (Json& value : values) object[*name++] = std::move(value);
        names_.resize(names_.size() - values.size());
        return ascend(std::move(object));
    }
    bool end_array() override {
        const std::span<Json> values = open_values();
        return ascend(Json::array_t(std::move_iterator(values.begin()), std::move_iterator(values.end())));
    }
    bool key(std::string& name) override {
        names_.push_back(name);
        return open_values().size() < max_fields;
    }
    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const std::string& /*text*/) override { return add(value); }
    bool string(std::string& value) override { return add(value); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) override {
        return false;
    }

    /// The value, once the whole text has been read.
    [[nodiscard]] Json take() { return std::move(values_.front()); }

private:
    static constexpr std::size_t max_depth = 16;
    static constexpr std::size_t max_fields = 64;  ///< In one object.
    static constexpr int max_values = 1'000'000;

    /// The values so far of the innermost array or object.
    std::span<Json> open_values() { return std::span(values_).subspan(starts_.back()); }
    /// Adds a value to those.
    bool add(Json value) {
        values_.push_back(std::move(value));
        return ++count_ <= max_values;
    }
    /// Enters an array or an object.
    bool descend() {
        starts_.push_back(values_.size());
        return starts_.size() <= max_depth;
    }
    /// Leaves it, and puts the `whole` of it in the place of its values.
    bool ascend(Json whole) {
        values_.resize(starts_.back());
        starts_.pop_back();
        return add(std::move(whole));
    }

    std::vector<Json> values_;         ///< Of each array or object that is open, the outermost first.
    std::vector<std::string> names_;   ///< Of those that are fields.
    std::vector<std::size_t> starts_;  ///< Where each one's values begin.
    int count_ = 0;
};

}  // namespace

Json parse_json(std::string_view text) {
    JsonBuilder builder;
    return Json::sax_parse(text, &builder) ? builder.take() : Json(Json::value_t::discarded);
}

Json object_of(std::initializer_list<Field> fields, Json base) {
    Json::object_t all;
    all.reserve(base.size() + fields.size());
    for (auto& [name, value] : base.get_ref<Json::object_t&>()) all.emplace_back(name, std::move(value));
    for (const Field& field : fields) all[field.name] = std::move(field.value);
    return all;
}

std::string to_line(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace sobremesa::storage
