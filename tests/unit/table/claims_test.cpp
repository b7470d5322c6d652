#include "support/party.hpp"

namespace asterism {

RULE("a claim to a seat lasts ten minutes") {
  constexpr Time ten_minutes = 600'000;
  commit(claim_seat(state, ada, Role::player, {now, chance}));
  const ClaimId first = state.claims.front().id;
  commit(claim_seat(state, ada, Role::player, {now + 1, chance}));
  CHECK(!expire_claims(state, {now + ten_minutes - 1, chance}));
  commit(expire_claims(state, {now + ten_minutes, chance}).value());
  CHECK(state.claims.size() == 1);
  CHECK(answer(dm, AdmitClaim{first}) == "not_found: That request has run out, or was answered already.");
}

RULE("a table has thirty claims waiting at most") {
  const auto claim = [&] { commit(claim_seat(state, join("Guest"), Role::player, {now, chance})); };
  for (int count = 0; count < 30; ++count) claim();
  CHECK(answer_to(claim) ==
        "limit_reached: A table may have 30 requests waiting. Ask the DM to answer them.");
}

}  // namespace asterism
