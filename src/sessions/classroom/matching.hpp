// Pairing as many people as can be, when not everybody may meet everybody.
#pragma once

#include <functional>
#include <vector>

namespace sobremesa::sessions {

/// In place of a partner.
inline constexpr int unpaired = -1;

/// Changes each person's partner in `partners` until no pairing of those who `may_meet` has more pairs. Whoever had
/// a partner still has one, and few pairs are broken up.
void pair_the_most(std::vector<int>& partners, const std::function<bool(int, int)>& may_meet);

}  // namespace sobremesa::sessions
