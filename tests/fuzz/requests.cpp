// Fuzzing the server behind its sockets: the gate, queries and cookies, the API's fields, and the tables.
#include <condition_variable>
#include <map>
#include <mutex>

#include <boost/algorithm/string/replace.hpp>

#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/trial_folder.hpp"
#include "server/router.hpp"
#include "storage/json.hpp"

namespace sobremesa::fuzz {
namespace {

constexpr const char* host_key = "fedcba9876543210fedcba9876543210";
constexpr const char* guest_key = "0123456789abcdef0123456789abcdef";

/// A browser that waits a moment for its answer, and leaves if it takes a search.
class ImpatientClient final : public server::Client {
public:
    void send(server::Response response) override {
        const std::scoped_lock lock(mutex_);
        require(!response_, "a request gets one answer");
        require(response.status != server::Status::broken || gone().stop_requested(), "no request breaks the server");
        response_ = std::move(response);
        answered_.notify_one();
    }

    void push(std::string line) override { require(storage::Json::accept(line), "an event is JSON"); }

    [[nodiscard]] std::stop_token gone() const override { return left_.get_token(); }

    /// The answer, if it comes soon.
    std::optional<server::Response> answer() {
        std::unique_lock lock(mutex_);
        if (answered_.wait_for(lock, std::chrono::milliseconds(100), [&] { return response_.has_value(); })) {
            return response_;
        }
        left_.request_stop();
        return std::nullopt;
    }

private:
    std::mutex mutex_;
    std::condition_variable answered_;
    std::optional<server::Response> response_;
    std::stop_source left_;
};

/// The request on a line: its method, target and body, and then "keyless" or any "header:value", with tabs between
/// them.
server::Request request_on(std::string_view line) {
    std::vector<std::string_view> parts = split(line, "\t");
    parts.resize(std::max<std::size_t>(parts.size(), 3));
    server::Request request{.method = std::string(parts[0]),
                            .target = std::string(parts[1]),
                            .headers = {{"host", "127.0.0.1:8044"},
                                        {"content-type", "application/json"},
                                        {"cookie", "sobremesa_device=" + std::string(32, 'a') + "; key=" + host_key}},
                            .body = std::string(parts[2]),
                            .peer = "127.0.0.1",
                            .reached = "127.0.0.1",
                            .may_be_proxied = true};
    for (const std::string_view part : std::span(parts).subspan(3)) {
        const std::size_t colon = part.find(':');
        if (part == "keyless") request.headers.erase("cookie");
        if (colon != std::string_view::npos)
            request.headers[std::string(part.substr(0, colon))] = part.substr(colon + 1);
    }
    return request;
}

/// Words that no fuzzer would guess, by the names that stand for them in the input.
using Secrets = std::map<std::string, std::string>;

/// Checks an answer, and notes the table and the version that it gives.
void take_answer(const server::Response& response, Secrets& secrets) {
    if (response.type != "application/json") return;
    require(storage::Json::accept(response.body), "an answer is JSON");
    const auto body = storage::Json::parse(response.body);
    if (response.status != server::Status::ok) require_plain(body.at("message").get<std::string>());
    if (!body.contains("version")) return;
    secrets["$table"] = body.at("table");
    secrets["$version"] = body.at("version");
}

}  // namespace

void fuzz_requests(std::string_view input) {
    const testing::ScratchFolder folder;
    const server::Settings settings{{.dir = {folder.path(), require_tellable},
                                     .seed = 1,
                                     .pace = std::chrono::hours(1),
                                     .entrance = {{"http://192.168.1.2:8044"}, guest_key}}};
    const server::Handler router = open_router(settings, {host_key, guest_key});
    Secrets secrets{{"$key", guest_key}};
    for (const std::string_view written : lines_of(input)) {
        std::string line(written);
        for (const auto& [name, secret] : secrets) boost::replace_all(line, name, secret);
        const server::Request request = request_on(line);
        const auto client = std::make_shared<ImpatientClient>();
        router(request, client);
        const auto response = client->answer();
        if (!response) continue;
        const auto has = [&](const char* key) {
            return request.query("key") == key || request.header("cookie").find(key) != std::string::npos;
        };
        require(has(host_key) || has(guest_key) || response->status == server::Status::forbidden, "strangers stay out");
        require(response->body.find(host_key) == std::string::npos, "no answer holds the host's key");
        take_answer(*response, secrets);
    }
}

}  // namespace sobremesa::fuzz
