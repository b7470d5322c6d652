#include "testing.hpp"

namespace asterism {

TEST_RULE("a trigger shows with a result that has its card, its suit or its outcome") {
  run(ada, AddTrigger{.character = maggie, .card = Major::tower, .text = "Stones fall."});
  run(ada, AddTrigger{.character = maggie, .suit = "Cups", .text = "It rains."});
  run(dm, AddTrigger{.character = maggie, .outcome = TestOutcome::success, .text = "The owl nods."});
  run(ben, AddTrigger{.character = oswin, .outcome = TestOutcome::failure, .text = "Oswin sighs."});

  turn({nine_of_cups}, ada, wisdom());
  CHECK(heard(ben).at(0).ends_with("a success. Trigger: “It rains.” Trigger: “The owl nods.”"));
  turn({Major::tower}, ada, wisdom());
  CHECK(resolved().outcome == TestOutcome::critical_success);
  CHECK(tests(ben).trials->back().sides.at(0).result->triggers == Sentences{"Stones fall.", "The owl nods."});
  turn({Card(2, Suit::cups), Major::moon}, ada, wisdom(Edge::disadvantage));
  CHECK_FALSE(resolved().result.triggers.has_value());
}

TEST_RULE("only a character's keepers know a trigger, and a secret test's is secret too") {
  run(ada, AddTrigger{.character = maggie, .suit = "cups", .text = "It rains."});
  CHECK(heard(ben).empty());
  CHECK(tests(ben).triggers->empty());
  CHECK(tests(ada).triggers->size() == 1);

  turn({nine_of_cups}, dm, DrawTest{.character = maggie, .attribute = "wis", .secret = true});
  CHECK(resolved().result.triggers == Sentences{"It rains."});
  CHECK(heard(ada).empty());
  CHECK(tests(ada).trials->empty());
}

TEST_RULE("a player removes their own triggers, but not the DM's nor another's") {
  run(dm, AddTrigger{.character = maggie, .suit = "cups", .text = "The curse stirs."});
  run(ada, AddTrigger{.character = maggie, .suit = "cups", .text = "It rains."});
  const Triggers both = state.play.triggers;
  CHECK(answer(ada, RemoveTrigger{maggie, both[0].id}).starts_with("forbidden"));
  CHECK(answer(ben, RemoveTrigger{oswin, both[1].id}).starts_with("not_found"));
  run(ada, RemoveTrigger{maggie, both[1].id});
  CHECK(state.play.triggers.size() == 1);
}

TEST_RULE("a trigger is tied to just one thing, which the deck has, and a character has ten at most") {
  CHECK(answer(ada, AddTrigger{.character = maggie, .text = "Nothing."}).starts_with("bad_request"));
  CHECK(
      answer(ada, AddTrigger{maggie, Major::sun, "cups", std::nullopt, "Both."}).starts_with("bad_request"));
  CHECK(answer(ada, AddTrigger{.character = maggie, .suit = "Stars", .text = "None."})
            .starts_with("not_found"));
  const AddTrigger rain{.character = maggie, .suit = "cups", .text = "It rains."};
  for (std::size_t count = 0; count < limits::triggers; ++count) run(ada, rain);
  CHECK(answer(ada, rain).starts_with("limit_reached"));
}

}  // namespace asterism
