// Whom the gate lets in, and as what: from the home network, from this machine and through proxies.
#include "server/gate.hpp"

#include <gmock/gmock.h>

#include "server/limits.hpp"
#include "server/tokens.hpp"
#include "support/data_folder.hpp"

namespace sobremesa::server {
namespace {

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

/// A request over the loopback, with these headers.
Request from_here(std::string target, std::map<std::string, std::string> headers) {
    return {.target = std::move(target),
            .headers = std::move(headers),
            .peer = "127.0.0.1",
            .reached = "127.0.0.1",
            .may_be_proxied = true};
}

TEST(Gate, EverybodyNeedsAKeyWhereverTheySeemToBe) {
    Gate gate(8044, {"master", "secret"});
    for (const char* target : {"/", "/?key=", "/?key=secreT", "/api/tables?key=maste"}) {
        EXPECT_EQ(status_at(gate, from_phone(target, "sobremesa_key=secre")), Status::forbidden);
        for (const char* host : {"127.0.0.1:8044", "localhost:8044"}) {
            EXPECT_EQ(status_at(gate, from_here(target, {{"host", host}})), Status::forbidden);
        }
    }
}

TEST(Gate, TheKeyAloneSaysWhoIsTheHost) {
    Gate gate(8044, {"master", "secret"});
    EXPECT_TRUE(gate.admit(from_phone("/api/tables?key=master")).is_host);
    EXPECT_FALSE(gate.admit(from_phone("/api/tables?key=secret")).is_host);
    EXPECT_FALSE(gate.admit(from_here("/?key=secret", {{"host", "localhost:8044"}})).is_host);
}

TEST(Gate, ABrowserKeepsEachKeyInACookieOfItsOwn) {
    Gate gate(8044, {"master", "secret"});
    const std::string hosts = gate.admit(from_phone("/?key=master")).cookies.back();
    const std::string guests = gate.admit(from_phone("/?key=secret")).cookies.back();
    EXPECT_NE(hosts.substr(0, hosts.find('=')), guests.substr(0, guests.find('=')));
    EXPECT_FALSE(gate.admit(from_phone("/main.js", "other=1; " + guests)).is_host);
    EXPECT_TRUE(gate.admit(from_phone("/?key=secret", hosts)).is_host);
    EXPECT_TRUE(gate.admit(from_phone("/?key=master", guests)).is_host);
    EXPECT_FALSE(gate.admit(from_phone("/main.js", "sobremesa_key=secret")).is_host);  // As phones have it stored.
}

TEST(Gate, AGivenAddressIsAdmittedAndStillNeedsTheKey) {
    Gate gate(8044, {"master", "secret"}, Address::parse("Casa.local"));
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

TEST(Gate, AProxyMayRewriteHostOriginOrBoth) {
    Gate gate(8044, {"master", "secret"}, Address::parse("https://juegos.example/"));
    for (const char* host : {"juegos.example", "juegos.example:443", "localhost:8044", "localhost:9000"}) {
        const auto from = [&](const char* target, const char* origin) {
            return from_here(target, {{"host", host}, {"origin", origin}});
        };
        for (const char* origin : {"https://juegos.example", "http://localhost:8044", "https://localhost:8044"}) {
            EXPECT_EQ(status_at(gate, from("/", origin)), Status::forbidden);
            EXPECT_FALSE(gate.admit(from("/?key=secret", origin)).is_host);
            EXPECT_TRUE(gate.admit(from("/?key=master", origin)).is_host);
        }
        for (const char* origin : {"http://juegos.example", "http://localhost:3000", "https://other.example"}) {
            EXPECT_EQ(status_at(gate, from("/?key=master", origin)), Status::forbidden);
        }
    }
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
    Gate gate(8044, {"master", "secret"});
    const Request request = from_phone("/?key=secret");
    for (int sent = 0; sent < limits::request_burst; ++sent) ASSERT_EQ(status_at(gate, request), Status::ok);
    EXPECT_EQ(status_at(gate, request), Status::too_many);
    EXPECT_EQ(status_at(gate, request, Gate::Clock::time_point(std::chrono::seconds(1))), Status::ok);
}

TEST(Gate, TheKeysLastAndArePrivate) {
    const testing::DataFolder home;
    const testing::DataFolder school;
    const Keys keys = stored_keys(home.dir);
    EXPECT_NE(keys.host, keys.guest);
    EXPECT_EQ(stored_keys(home.dir).host, keys.host);
    EXPECT_EQ(stored_keys(home.dir).guest, keys.guest);
    EXPECT_NE(stored_keys(school.dir).host, keys.host);
    using std::filesystem::perms;
    for (const char* name : {"web-key", "web-host-key"}) {
        EXPECT_EQ(status(home.dir.hidden() / name).permissions(), perms::owner_read | perms::owner_write);
    }
}

}  // namespace
}  // namespace sobremesa::server
