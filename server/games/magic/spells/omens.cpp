#include "games/magic/spells/omens.hpp"

#include <utility>

#include "base/containers.hpp"

namespace asterism {
namespace {

constexpr std::size_t suit_count = minor_count / family_size;
/// The families of one focus: one for each fulcrum and suit.
constexpr std::size_t pairing_count = fulcrum_count * suit_count;

constexpr FamilyTheme harm{Purpose::harm, Aim::foe};
constexpr FamilyTheme hinder{Purpose::hinder, Aim::foe};
constexpr FamilyTheme beguile{Purpose::beguile, Aim::foe};
constexpr FamilyTheme mend{Purpose::mend, Aim::friend_};
constexpr FamilyTheme ward{Purpose::ward, Aim::friend_};
constexpr FamilyTheme empower{Purpose::empower, Aim::friend_};
constexpr FamilyTheme hasten{Purpose::move, Aim::friend_};
constexpr FamilyTheme hide{Purpose::veil, Aim::friend_};
constexpr FamilyTheme reveal{Purpose::reveal, Aim::neither};
constexpr FamilyTheme carry{Purpose::move, Aim::neither};
constexpr FamilyTheme summon{Purpose::summon, Aim::neither};
constexpr FamilyTheme shape{Purpose::shape, Aim::neither};
constexpr FamilyTheme deceive{Purpose::veil, Aim::neither};

/// Both readings have one aim, so that every list has the same share of spells for friend and foe.
struct Readings {
  FamilyTheme usual;
  FamilyTheme rarer;
};

struct FulcrumOmen {
  Element element;
  Readings by_suit[suit_count];  ///< swords, wands, cups, pentacles
};

constexpr std::array<FulcrumOmen, fulcrum_count> fulcrum_omens{{
    // The Wheel of Fortune: luck and change.
    {Element::air, {{hinder, beguile}, {carry, summon}, {empower, hasten}, {shape, carry}}},
    // Strength: courage, and the taming of beasts.
    {Element::nature, {{empower, ward}, {harm, harm}, {beguile, hinder}, {ward, empower}}},
    // The Hanged Man: suspension, and a new point of view.
    {Element::mind, {{hinder, beguile}, {hasten, hide}, {reveal, deceive}, {hinder, beguile}}},
    // Death: endings, and what comes after.
    {Element::shadow, {{harm, hinder}, {harm, hinder}, {mend, ward}, {summon, shape}}},
    // Temperance: balance and blending.
    {Element::water, {{ward, empower}, {shape, carry}, {mend, ward}, {ward, mend}}},
    // The Devil: bondage and temptation.
    {Element::shadow, {{hinder, harm}, {harm, beguile}, {beguile, hinder}, {summon, deceive}}},
    // The Tower: sudden ruin.
    {Element::air, {{harm, hinder}, {harm, harm}, {harm, hinder}, {hinder, harm}}},
    // The Star: hope and guidance.
    {Element::light, {{reveal, carry}, {empower, hasten}, {mend, mend}, {ward, mend}}},
    // The Moon: dreams and illusion.
    {Element::mind, {{beguile, harm}, {deceive, summon}, {hide, ward}, {deceive, reveal}}},
    // The Sun: clarity and vigour.
    {Element::light, {{harm, hinder}, {harm, harm}, {mend, empower}, {reveal, shape}}},
    // Judgement: the call, and the reckoning.
    {Element::light, {{harm, beguile}, {summon, reveal}, {mend, empower}, {reveal, summon}}},
    // The World: journeys and completion.
    {Element::nature, {{carry, reveal}, {hasten, empower}, {reveal, shape}, {shape, summon}}},
}};

constexpr std::array suit_elements{Element::air, Element::fire, Element::water, Element::earth};

constexpr std::array<Tradition, focus_count> traditions{{
    {"sorcerer"},                                           // the Fool
    {"wizard"},                                             // the Magician
    {"cleric"},                                             // the High Priestess
    {"", {"conjuration", "enchantment", "transmutation"}},  // the Empress
    {"warlock"},                                            // the Emperor
    {"", {"abjuration", "divination", "necromancy"}},       // the Hierophant
    {"bard"},                                               // the Lovers
    {"ranger"},                                             // the Chariot
    {"paladin"},                                            // Justice
    {"druid"},                                              // the Hermit
}};

constexpr std::array<Temperament, 3> temperaments{{
    {1, 0, 0, {0, 0, 0, 0.5, 0.5, 1, 1, 1, 1.5, 2, 2.5, 3, 4, 5}},
    {4, 30, 15, {0, 0, 0.3, 0.6, 0.9, 1.2, 1.5, 1.9, 2.5, 3.2, 4, 4.8, 6, 8.3}},
    {12, 150, 120, {0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9}},
}};

FamilyTheme draw_theme(std::size_t pairing, Chance& chance) {
  const FulcrumOmen& omen = fulcrum_omens[pairing / suit_count];
  const Readings& readings = omen.by_suit[pairing % suit_count];
  FamilyTheme theme = chance.below(3) == 0 ? readings.rarer : readings.usual;
  theme.element = chance.below(3) == 0 ? omen.element : suit_elements[pairing % suit_count];
  return theme;
}

}  // namespace

bool Tradition::includes(const Spell& spell) const {
  return class_name.empty() ? contains(schools, spell.school) : contains(spell.classes, class_name);
}

Tradition tradition_of(Card focus) {
  return traditions.at(focus.index());
}

const Temperament& temperament_of(Temper temper) {
  return temperaments.at(static_cast<std::size_t>(temper));
}

std::array<FamilyTheme, family_count> draw_themes(const Temperament& temperament, Chance& chance) {
  std::array<FamilyTheme, pairing_count> shared;
  for (std::size_t pairing = 0; pairing < pairing_count; ++pairing) {
    shared[pairing] = draw_theme(pairing, chance);
  }
  for (int swaps = 0; swaps < temperament.swapped_themes; ++swaps) {
    const std::size_t first = chance.below(pairing_count);
    std::swap(shared[first], shared[chance.below(pairing_count)]);
  }

  std::array<FamilyTheme, family_count> themes;
  for (std::size_t family = 0; family < family_count; ++family) {
    const bool strays = chance.between(1, 1000) <= temperament.stray_families;
    themes[family] = shared[strays ? chance.below(pairing_count) : family % pairing_count];
  }
  // The one published entry harms, so its family does too.
  themes[Family{Major::hermit, Major::strength, Suit::wands}.index()] = {harm.purpose, harm.aim,
                                                                         Element::nature};
  return themes;
}

}  // namespace asterism
