#pragma once

#include <doctest/doctest.h>

#include "campaign/view.hpp"
#include "support/table.hpp"

namespace asterism {

using Sentences = std::vector<std::string>;

inline constexpr Card three_of_cups(3, Suit::cups);
inline constexpr Card five_of_wands(5, Suit::wands);
inline constexpr Card king_of_swords(rank::king, Suit::swords);

/// A druid with Wisdom +3 and Dexterity +1, who holds the published example, and a cleric.
struct Party : TestTable {
  Party() {
    stack_hand(maggie, {three_of_cups, Major::strength, five_of_wands, Major::death, Major::magician,
                        king_of_swords});
  }

  BeginCast thorn_whip() const {
    return {maggie, "the goblin", three_of_cups, Major::strength, five_of_wands, Major::hermit};
  }

  CastId lay(const BeginCast& command) {
    run(ada, command);
    return state.play.casts.back().id;
  }

  CastId revealed() {
    CastId cast = lay(thorn_whip());
    run(dm, RevealCast{cast});
    return cast;
  }

  CastId erupting() {
    CastId cast = revealed();
    chance.next_rolls = {1};
    run(ada, CancelCast{cast});
    return cast;
  }

  View magic(const SeatId& seat) const { return view_of(viewer(seat)); }
  View table(const SeatId& seat) const { return view_of(viewer(seat)); }
  CharacterView sheet(const CharacterId& character) const {
    const View sections = table(dm);
    return *find_by_id(*sections.characters, character);
  }

  SeatId ada = join("Ada");
  SeatId ben = join("Ben");
  CharacterId maggie = create(ada, {"Maggie", "druid", 3, {{"wis", 16}, {"dex", 12}}});
  CharacterId oswin = create(ben, {"Oswin", "cleric", 3});
};

/// Runs the test twice: once with each answer.
inline bool either_way() {
  bool answer = false;
  SUBCASE("so") {
    answer = true;
  }
  SUBCASE("not so") {}
  return answer;
}

#define RULE(sentence) TEST_CASE_FIXTURE(Party, sentence)

}  // namespace asterism
