// Any text that fits is drawn as a QR code, as an invitation's link is.
#include "service/household.hpp"

namespace sobremesa::testing {
namespace {

using QrCodes = AtHome;

TEST_F(QrCodes, AnInvitationHasTheCodeOfItsLink) {
    Household lan;
    lan.settings.entrance = {{"http://192.168.1.2:8044"}, "key"};
    lan.restart();
    const Json invitation = Device(lan, "host").call("invite", {{"fragment", "/"}});
    EXPECT_FALSE(invitation.at("qr").empty());
    EXPECT_EQ(eva.call("qr", {{"text", invitation.at("link")}})["qr"], invitation.at("qr"));
}

TEST_F(QrCodes, TheLargestHoldsWhatTheStandardSaysAndNoMore) {
    constexpr std::size_t side_with_margins = 177 + 8;
    for (const auto& [character, most] : {std::pair<char, std::size_t>{'a', 2953}, {'A', 4296}, {'1', 7089}}) {
        EXPECT_EQ(eva.call("qr", {{"text", std::string(most, character)}})["qr"].size(), side_with_margins);
        EXPECT_EQ(eva.call("qr", {{"text", std::string(most + 1, character)}})["qr"], Json::array());
    }
}

TEST_F(QrCodes, ANullCharacterDoesNotEndTheText) {
    EXPECT_NE(eva.call("qr", {{"text", std::string("a\0b", 3)}}), eva.call("qr", {{"text", "a"}}));
}

TEST_F(QrCodes, TheTextMayBeEmptyButNotMissing) {
    EXPECT_FALSE(eva.call("qr", {{"text", ""}})["qr"].empty());
    EXPECT_EQ(eva.call("qr", Json::object())["status"], 400);
}

}  // namespace
}  // namespace sobremesa::testing
