// What the gate does with requests from the home network, which no socket of a test comes from.
#include "server/gate.hpp"

#include <gmock/gmock.h>

#include "server/limits.hpp"
#include "server/tokens.hpp"
#include "support/data_folder.hpp"

namespace sobremesa::server {
namespace {

using ::testing::Contains;

/// A request from a phone, with this target and these cookies.
Request from_phone(std::string target, const std::string& cookies = "") {
    return {.method = "GET",
            .target = std::move(target),
            .headers = {{"host", "192.0.2.1:8044"}, {"cookie", cookies}},
            .peer = "192.0.2.7",
            .reached = "192.0.2.1"};
}

/// The status that the gate gives a request.
Status status_at(Gate& gate, const Request& request, Gate::Clock::time_point now = {}) {
    try {
        std::ignore = gate.admit(request, now);
        return Status::ok;
    } catch (const Refusal& refusal) {
        return refusal.status();
    }
}

TEST(Gate, TheNetworkNeedsTheKeyInItsLinkOrItsCookie) {
    Gate gate(8044, "secret");
    EXPECT_EQ(status_at(gate, from_phone("/")), Status::forbidden);
    EXPECT_EQ(status_at(gate, from_phone("/?key=secreT")), Status::forbidden);
    EXPECT_EQ(status_at(gate, from_phone("/main.js", "sobremesa_key=secre")), Status::forbidden);
    EXPECT_THAT(gate.admit(from_phone("/?key=secret")).cookies, Contains("sobremesa_key=secret"));
    EXPECT_EQ(status_at(gate, from_phone("/main.js", "other=1; sobremesa_key=secret"), Gate::Clock::now()), Status::ok);
}

TEST(Gate, WithoutAKeyNoOtherMachineGetsIn) {
    Gate gate(8044, "");
    EXPECT_EQ(status_at(gate, from_phone("/?key=")), Status::forbidden);
}

TEST(Gate, AnotherMachineCannotClaimToBeLocal) {
    Gate gate(8044, "secret");
    Request request = from_phone("/?key=secret");
    request.headers["host"] = "localhost:8044";
    EXPECT_EQ(status_at(gate, request), Status::forbidden);
}

TEST(Gate, AGivenAddressIsAdmittedAndStillNeedsTheKey) {
    Gate gate(8044, "secret", Address::parse("Casa.local"));
    const auto status_by = [&](const std::string& target, const std::string& host, const std::string& origin) {
        Request request = from_phone(target);
        request.headers = {{"host", host}, {"origin", origin}};
        return status_at(gate, request);
    };
    EXPECT_EQ(status_by("/?key=secret", "casa.local:8044", "http://casa.local:8044"), Status::ok);
    EXPECT_EQ(status_by("/", "casa.local:8044", "http://casa.local:8044"), Status::forbidden);
    EXPECT_EQ(status_by("/?key=secret", "casa.local", "http://casa.local:8044"), Status::forbidden);
    EXPECT_EQ(status_by("/?key=secret", "casa.local:8044", "http://casa.local:9000"), Status::forbidden);
}

TEST(Gate, WhoeverComesThroughAProxyIsNotLocal) {
    Gate gate(8044, "", Address::parse("https://juegos.example/"));
    Request request{.target = "/", .peer = "127.0.0.1", .reached = "127.0.0.1", .is_local = true};
    for (const std::string host : {"juegos.example", "juegos.example:443", "localhost:8044"}) {
        request.headers = {{"host", host}, {"origin", "https://juegos.example"}};
        EXPECT_FALSE(gate.admit(request).is_local);
        request.headers["origin"] = "http://juegos.example";
        EXPECT_EQ(status_at(gate, request), Status::forbidden);
    }
    request.headers = {{"host", "localhost:8044"}};
    EXPECT_TRUE(gate.admit(request).is_local);
}

TEST(Address, IsASchemeAHostAndAPortAndNoMore) {
    EXPECT_EQ(Address::parse("HTTP://localhost:9000/").value().origin(8044), "http://localhost:9000");
    EXPECT_EQ(Address::parse("https://a.example:443").value().origin(8044), "https://a.example");
    EXPECT_EQ(Address::parse("192.168.1.5").value().origin(8044), "http://192.168.1.5:8044");
    for (const char* wrong : {"", "ftp://a", "http://a/juegos", "http://a:0", "a:99999", "http://b@a", "*", "a?x"}) {
        EXPECT_FALSE(Address::parse(wrong)) << wrong;
    }
}

TEST(Gate, ABurstIsRefusedUntilTimeHasPassed) {
    Gate gate(8044, "secret");
    const Request request = from_phone("/?key=secret");
    for (int sent = 0; sent < limits::request_burst; ++sent) ASSERT_EQ(status_at(gate, request), Status::ok);
    EXPECT_EQ(status_at(gate, request), Status::too_many);
    EXPECT_EQ(status_at(gate, request, Gate::Clock::time_point(std::chrono::seconds(1))), Status::ok);
}

TEST(Gate, TheKeyLastsAndIsPrivate) {
    const testing::DataFolder home;
    const testing::DataFolder school;
    const std::string key = stored_key(home.dir);
    EXPECT_EQ(stored_key(home.dir), key);
    EXPECT_NE(stored_key(school.dir), key);
    using std::filesystem::perms;
    EXPECT_EQ(status(home.dir.hidden() / "web-key").permissions(), perms::owner_read | perms::owner_write);
}

}  // namespace
}  // namespace sobremesa::server
