#include "games/magic/spell_list/view.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/containers.hpp"
#include "games/magic/artifacts/state.hpp"
#include "games/magic/core/caster.hpp"
#include "games/magic/hands/tableau.hpp"
#include "games/magic/spell_list/steps.hpp"
#include "games/magic/spell_list/taught.hpp"
#include "games/magic/spells/omens.hpp"

namespace asterism {
namespace {

AsterismSet spoken_of(Taught taught) {
  for (const FamilyClaim& hint : taught.hints) taught.named.insert(hint.family);
  return taught.named;
}

class EntryReader {
 public:
  explicit EntryReader(const Viewer& viewer)
      : list_(list_seen_by(viewer)),
        discovered_(discovered_asterisms(viewer.state())),
        known_(spoken_of(taught_in(viewer.state()))),
        limits_(list_) {}

  EntryDetails details(Asterism asterism) const {
    const ListEntry entry = list_.entries.at(asterism);
    const Casting casting = casts_now(list_, asterism);
    return {.asterism = asterism,
            .spell = casting.spell ? std::optional(brief_of(*casting.spell)) : std::nullopt,
            .fizzle = casting.fizzle,
            .listed = entry.spell,
            .capped = limits_.bar_at(asterism).value_or(Bar::banned) != Bar::banned,
            .bar = entry.spell.empty() ? std::nullopt : limits_.bar_on(entry.spell),
            .exempt = entry.exempt,
            .taught = !entry.taught.empty(),
            .inverted = entry.inverted,
            .note = entry.note,
            .edited = entry.edited,
            .discovered = discovered_.contains(asterism),
            .in_lore = known_.contains(asterism) && !discovered_.contains(asterism)};
  }

  RankSummary summary(Asterism asterism) const {
    const Casting casting = casts_now(list_, asterism);
    const bool discovered = discovered_.contains(asterism);
    if (casting.spell) return {EntryKind::spell, casting.spell->level, casting.spell->purpose, discovered};
    return {.kind = casting.fizzle ? EntryKind::fizzle : EntryKind::gap, .discovered = discovered};
  }

  /// All that some cards could cast. Any third card can stand in for an innate arcanum.
  std::vector<EntryDetails> options(const Cards& cards, const Cards& innate) const {
    if (cards.size() < all_corners.size()) return {};
    std::set<Card> faces(cards.begin(), cards.end());
    faces.insert(innate.begin(), innate.end());
    std::vector<std::pair<int, Asterism>> ranked;
    for (std::size_t index = 0; index < asterism_count; ++index) {
      const Asterism asterism = Asterism::at(index);
      const auto is_held = [&](Corner corner) { return faces.contains(asterism[corner]); };
      if (std::all_of(all_corners.begin(), all_corners.end(), is_held))
        ranked.emplace_back(-danger(asterism), asterism);
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<EntryDetails> entries;
    entries.reserve(ranked.size());
    for (const auto& [safety, asterism] : ranked) entries.push_back(details(asterism));
    return entries;
  }

 private:
  int danger(Asterism asterism) const {
    const Casting casting = casts_now(list_, asterism);
    if (casting.spell) return danger_of(*casting.spell);
    return casting.fizzle ? -2 : -1;
  }

  const SpellList& list_;
  AsterismSet discovered_;
  AsterismSet known_;
  SpellLimits limits_;
};

std::string tradition_in_words(Card focus) {
  const Tradition tradition = tradition_of(focus);
  if (!tradition.class_name.empty()) return text("Leans to ", tradition.class_name, " spells");
  return text("Leans to ", listed({tradition.schools.begin(), tradition.schools.end()}));
}

}  // namespace

const SpellList& list_seen_by(const Viewer& viewer) {
  require_role(viewer.seat(), Who::dm);
  return viewer.state().get<Spellbook>().list;
}

SpellBrief brief_of(const Spell& spell) {
  return {spell.name, spell.level, spell.school, spell.purpose};
}

ListOverview answer(const Viewer& viewer, const DocumentStore& /*documents*/,
                    const ListOverviewQuery& /*query*/) {
  const SpellList& list = list_seen_by(viewer);
  const StateReader& state = viewer.state();
  const AsterismSet named = taught_in(state).named;
  AsterismSet kept = named;
  kept |= list.entries.edited();
  ListOverview overview{.tuning = list.tuning,
                        .edited = static_cast<int>(list.entries.edited().size()),
                        .discovered = static_cast<int>(discovered_asterisms(state).size()),
                        .known = static_cast<int>(named.size()),
                        .kept = static_cast<int>(kept.size()),
                        .own_spells = static_cast<int>(list.catalogue.own().size())};
  if (list.party_cap < highest_spell_level) overview.party_cap = list.party_cap;
  if (!state.get<Spellbook>().history.empty()) overview.undo = state.get<Spellbook>().history.back().step;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const ListEntry entry = list.entries.at(Asterism::at(index));
    overview.spells += entry.spell.empty() ? 0 : 1;
    overview.gaps += entry.is_gap() ? 1 : 0;
  }
  return overview;
}

FocusGrid answer(const Viewer& viewer, const DocumentStore& /*documents*/, const FocusQuery& query) {
  const EntryReader reader(viewer);
  const std::size_t first = checked_family({query.focus, Major::wheel_of_fortune, Suit::swords}).index();
  FocusGrid grid{.focus = query.focus, .tradition = tradition_in_words(query.focus)};
  for (std::size_t index = first; index < first + family_count / focus_count; ++index) {
    const Family family = Family::at(index);
    const FamilyNature nature = nature_of(list_seen_by(viewer), family);
    FamilySummary summary{family, nature.purpose, nature.element};
    for (const Asterism asterism : members(family)) summary.ranks.push_back(reader.summary(asterism));
    grid.families.push_back(std::move(summary));
  }
  return grid;
}

FamilyDetails answer(const Viewer& viewer, const DocumentStore& /*documents*/, const FamilyQuery& query) {
  const EntryReader reader(viewer);
  const FamilyNature nature = nature_of(list_seen_by(viewer), checked_family(query.family));
  FamilyDetails details{query.family, nature.purpose, nature.element};
  for (const Asterism asterism : members(query.family)) details.entries.push_back(reader.details(asterism));
  return details;
}

CastingOptions answer(const Viewer& viewer, const DocumentStore& /*documents*/, const HandQuery& query) {
  const EntryReader reader(viewer);
  const StateReader& state = viewer.state();
  const Character& character = viewer.character(query.character);
  CastingOptions options{.satchel = reader.options(state.standing<Belongings>(character.id).satchel, {})};
  if (const auto* hand = find_in(state.get<Tableau>().hands, character.id)) {
    options.hand =
        reader.options(hand->cards, innate_arcana(character.sheet, state.get<MagicSettings>().extra_arcana));
  }
  return options;
}

}  // namespace asterism
