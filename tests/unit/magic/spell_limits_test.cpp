// Bans, the level cap, and what was taught.
#include "games/magic/spell_list/taught.hpp"
#include "support/party.hpp"

namespace asterism {
namespace {

constexpr Family towers{Major::magician, Major::tower, Suit::wands};
constexpr Asterism known_vines{Major::hermit, Major::strength, five_of_wands};

struct Limited : Party {
  const SpellList& list() const { return state.spellbook.list; }

  std::string cast_by(Asterism asterism) const {
    const std::optional<Spell> spell = casts_now(list(), asterism).spell;
    return spell ? spell->name : "";
  }

  ListPreview preview(const ListPreviewQuery& query) const {
    return asterism::answer(viewer(dm), records, query);
  }

  /// Told apart from `SpellLimits`: the first asterism that casts a barred spell without leave.
  std::string first_breach() const {
    const AsterismSet named = taught_in(state).named;
    for (std::size_t index = 0; index < asterism_count; ++index) {
      const Asterism asterism = Asterism::at(index);
      const std::optional<Spell> spell = casts_now(list(), asterism).spell;
      if (!spell || named.contains(asterism) || list().entries.is_exempt(asterism)) continue;
      if (contains(list().tuning.banned, spell->name) || spell->level.value_or(9) > list().tuning.level_cap)
        return spell->name;
    }
    return "";
  }
};

#define LIMIT_RULE(sentence) TEST_CASE_FIXTURE(Limited, sentence)

LIMIT_RULE("through any run of the list's commands, bans and the cap hold and what was taught stays true") {
  run(ada, CompleteCast{revealed()});
  const auto name = [&] {
    return std::array{"Fireball", "Wish", "Thorn Whip", "Light", "Moths"}[chance.below(5)];
  };
  const auto somewhere = [&] { return Asterism::at(chance.below(asterism_count)); };
  const auto homebrew = [&] { return Spell{.name = "Moths", .level = chance.between(0, 9)}; };
  const std::vector<std::function<Command()>> careful{[&] {
                                                        return BanSpell{name(), chance.between(1, 3) > 1};
                                                      },
                                                      [&] { return CapLevel{chance.between(2, 9)}; },
                                                      [&] { return RegenerateList{.discard_edits = true}; },
                                                      [&] {
                                                        return ImportCatalogue{true, {homebrew()}};
                                                      },
                                                      [&] { return EraseSpell{"Moths"}; }};
  const std::vector<std::function<Command()>> deliberate{
      [&] {
        return EditList{{somewhere()}, name()};
      },
      [&] {
        return ImportList{false, {{somewhere(), name()}}};
      },
      [&] {
        return RepurposeFamily{family_of(somewhere()), Purpose::harm};
      },
      [&] { return UndoListStep{}; }};

  for (int step = 0; step < 45; ++step) {
    CAPTURE(step);
    const bool is_careful = step % 3 != 2;
    const auto& commands = is_careful ? careful : deliberate;
    const State before = state;
    answer(dm, commands[chance.below(commands.size())]());
    REQUIRE(first_breach().empty());
    if (is_careful) REQUIRE(made_false_by(before, list()) == Sentences{});
  }
}

LIMIT_RULE("the list keeps what was written, so lifting a ban brings its spell back") {
  const SpellList before = list();
  run(dm, BanSpell{"Fireball", true});
  CHECK(asterisms_of(list(), "Fireball").empty());
  run(dm, BanSpell{"Fireball", false});
  CHECK(list() == before);
}

LIMIT_RULE("the DM sees what a ban would make false, and may have it take the known entries too") {
  run(ada, CompleteCast{revealed()});
  CHECK(preview({.ban = "Thorn Whip"}).made_false.empty());
  CHECK(
      preview({.ban = "Thorn Whip"})
          .with_known_too.back()
          .starts_with(
              "A journal holds the Hermit, Strength and the Five of Wands, where Thorn Whip would become "));
  const bool known_too = either_way();
  run(dm, BanSpell{"Thorn Whip", true, known_too});
  CHECK((cast_by(known_vines) == "Thorn Whip") != known_too);
}

LIMIT_RULE("an edit is held to a ban unless it is exempt, and a ruling at the reveal is exempt") {
  run(dm, BanSpell{"Wish", true});
  run(dm, EditList{{towers.with_rank(3)}, "Wish"});
  CHECK(cast_by(towers.with_rank(3)) != "Wish");
  run(dm, EditList{.asterisms = {towers.with_rank(3)}, .exempt = true});
  CHECK(cast_by(towers.with_rank(3)) == "Wish");
  run(dm, RevealCast{.cast = lay(thorn_whip()), .spell = "Wish", .remember = true});
  CHECK(cast_by(known_vines) == "Wish");
}

LIMIT_RULE("a banned spell stays banned under both its names") {
  run(dm, BanSpell{"Wish", true});
  run(dm, WriteSpell{Patch<Spell>().set(&Spell::name, "Whim").set(&Spell::level, 9), "Wish"});
  CHECK(list().tuning.banned == Sentences{"Whim", "Wish"});
}

LIMIT_RULE("an NPC is told why no asterism casts its spell") {
  run(dm, CapLevel{3});
  CHECK(answer(dm, CastAsNpc{"Lich", "Wish"}) ==
        "not_found: No asterism in your list casts Wish: it is above the level cap.");
}

LIMIT_RULE("a page that nobody holds pins nothing, and a hint pins no spell") {
  const Taught before = taught_in(state);
  run(dm, ComposeLore{LoreVoice::wizard});
  CHECK(taught_in(state).named == before.named);

  const SpellList old = list();
  run(dm, RegenerateList{});
  for (const FamilyClaim& hint : before.hints) {
    const auto asterisms = members(hint.family);
    CHECK(is_true(hint, list()));
    CHECK(std::any_of(asterisms.begin(), asterisms.end(),
                      [&](Asterism one) { return cast_by(one) != old.entries.spell_at(one); }));
  }
}

LIMIT_RULE("undoing an import spares what was discovered since") {
  state.knowledge.lore = {};
  run(dm, ImportList{false, {{known_vines, "Light"}, {towers.with_rank(1), "Moths"}}});
  revealed();
  run(dm, UndoListStep{});
  CHECK(cast_by(known_vines) == "Light");
  CHECK(cast_by(towers.with_rank(1)) != "Moths");
}

}  // namespace

}  // namespace asterism
