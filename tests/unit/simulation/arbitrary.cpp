#include "simulation/arbitrary.hpp"

#include "base/text.hpp"

namespace asterism {

void Arbitrary::fill(bool& value, std::string_view /*name*/) {
  value = one_in(2);
}

void Arbitrary::fill(int& value, std::string_view name) {
  if (one_in(25)) {
    value = any_of({-1, 0, 21, 31, 1000, std::numeric_limits<int>::max(), std::numeric_limits<int>::min()});
  } else if (name == "gold" || name == "price") {
    value = any_of({0, 5, 40, 300, 2000});
  } else if (name == "side" || name == "skip") {
    value = luck_.between(0, 1);
  } else if (name == "level") {
    value = any_of({1, 3, 5, 9, 13, 17});
  } else {
    value = name == "roll" || name == "score" ? luck_.between(1, 20) : luck_.between(1, 4);
  }
}

void Arbitrary::fill(Time& value, std::string_view name) {
  constexpr Time hour = 3'600'000;
  if (one_in(10)) {
    value = any_of<Time>({-1, 0, std::numeric_limits<Time>::max(), std::numeric_limits<Time>::min()});
  } else {
    value = first_evening + (name == "evening" || name == "began" ? 0 : luck_.between(0, 100) * hour);
  }
}

void Arbitrary::fill(std::string& value, std::string_view name) {
  if (one_in(30)) {
    value = any_of<std::string>({"", " ", std::string(300, 'x'), "<b>\"星\"</b>", "a\nb", "\x01"});
  } else if (name == "class" || name == "classes" || name == "extra_arcana") {
    value = one_in(6) ? "fighter" : any_of(caster_classes).name;
  } else if (name == "attribute" || name == "casting_ability") {
    value = any_of(state_.settings().attributes);
  } else if (name == "attributes") {
    value = any_of({"wis", "dex", "cha", "Grit", "Wits"});
  } else if (name == "monster") {
    value = any_of({"Goblin", "skeletons", "Red Dragon Wyrmling", "Ankheg", "Grue"});
  } else if (name == "saves") {
    value = any_of(Ability_names);
  } else if (name == "dice") {
    value = any_of({"d20", "8d6+3", "2d4-1", "d"});
  } else if (name == "from" || name == "to") {
    value = place();
  } else if (name == "spell" || name == "name" || name == "replaces") {
    value = any_of({"Sleep", "Cure Wounds", "Fireball", "Fire Bolt", "Rain of Frogs", "Maggie"});
  } else {
    value = any_of({"the goblin", "a door", "Maggie", "a"});
  }
}

void Arbitrary::fill(Card& value, std::string_view name) {
  const Asterism asterism = Asterism::at(luck_.below(asterism_count));
  const std::optional<Corner> corner = named<Corner>(name);
  if (corner && !one_in(20)) {
    value = asterism[*corner];
  } else {
    value = Card(std::size_t{luck_.below(one_in(2) ? major_count : deck_size)});
  }
}

void Arbitrary::fill(TestCard& value, std::string_view name) {
  value = one_in(4) ? make<NewCard>().card : make<Card>(name);
}

void Arbitrary::fill(NewCard& value, std::string_view /*name*/) {
  value = {.card = TestCard::from_word(text("x-", luck_.below(20))).value_or(TestCard()),
           .name = make<std::string>(),
           .suit = any_of({"cups", "majors", "Stars"}),
           .value = make<int>("score"),
           .fool = one_in(6),
           .ace = one_in(6)};
}

void Arbitrary::fill(CharacterId& value, std::string_view /*name*/) {
  if (one_in(15)) {
    value = one_in(2) ? CharacterId{"nobody"} : any_of(state_.roster.characters).id;
  } else {
    value = any_of(state_.play.standings).first;
  }
}

void Arbitrary::fill(FighterId& value, std::string_view name) {
  const bool is_foe = !state_.play.foes.empty() && (name.starts_with("foe") || one_in(2));
  value = is_foe ? any_of(state_.play.foes).id : FighterId{make<CharacterId>().value};
}

void Arbitrary::fill(SeatId& value, std::string_view /*name*/) {
  value = one_in(20) ? SeatId{"nobody"} : any_of(state_.roster.seats).id;
}

void Arbitrary::fill(DeckId& value, std::string_view /*name*/) {
  value = one_in(20) ? DeckId{"nothing"} : any_of(state_.play.tableau.decks).first;
}

void Arbitrary::fill(Scores& value, std::string_view /*name*/) {
  for (int count = luck_.between(0, 2); count > 0; --count) {
    const auto attribute = make<std::string>("attribute");
    value[attribute] = make<int>("score");
  }
}

void Arbitrary::fill(ImportedEntry& value, std::string_view /*name*/) {
  value = {.asterism = make<Asterism>(), .spell = make<std::string>("spell")};
}

void Arbitrary::fill(ImportList& value, std::string_view /*name*/) {
  value = {.replace = one_in(4), .entries = make<std::vector<ImportedEntry>>()};
}

void Arbitrary::fill(ImportCatalogue& value, std::string_view /*name*/) {
  value = {.replace = one_in(2), .spells = {Spell{.name = make<std::string>("spell"), .level = make<int>()}}};
}

std::string Arbitrary::place() {
  if (one_in(2)) return text("hand:", make<CharacterId>().value);
  const std::string_view kind = one_in(2) ? "pile:" : "discard:";
  return text(kind, make<DeckId>().value);
}

}  // namespace asterism
