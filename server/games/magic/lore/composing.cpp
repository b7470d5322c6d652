#include <algorithm>
#include <set>
#include <utility>

#include "base/containers.hpp"
#include "games/magic/lore/page.hpp"
#include "games/magic/lore/voices.hpp"

namespace asterism {
namespace {

/// Families outside the reader's tradition that are considered, beside all those within it.
constexpr std::size_t foreign_families = 8;
/// A whole asterism is a gift, so it is kept modest where the list allows.
constexpr int modest_level = 2;
/// How many asterisms are weighed for each one that is written down.
constexpr std::size_t shortlist = 6;

template <class Item>
Item take_any(std::vector<Item>& items, Chance& chance) {
  std::swap(items[chance.below(static_cast<std::uint32_t>(items.size()))], items.back());
  Item item = std::move(items.back());
  items.pop_back();
  return item;
}

struct Prospect {
  FamilyClaim claim;
  int agreeing = 0;
};

class Composer {
 public:
  Composer(const SpellList& list, const LoreReader& reader, Chance& chance)
      : list_(list), reader_(reader), chance_(chance) {
    for (std::size_t index = 0; index < family_count; ++index) {
      const Family family = Family::at(index);
      (contains(reader.innate, family.focus) ? own_ : foreign_).push_back(family);
    }
  }

  /// One that the hand can try at once, one from another tradition, and the rest from the reader's own.
  std::vector<FamilyClaim> hints() {
    std::vector<Family> in_hand;
    for (const Asterism asterism : reader_.castable) {
      if (!contains(in_hand, family_of(asterism))) in_hand.push_back(family_of(asterism));
    }
    add_hints(prospects(in_hand, shortlist), 1);
    add_hints(prospects(own_, own_.size()), family_clues - 1);
    add_hints(prospects(foreign_, foreign_families * (family_clues - hints_.size())), family_clues);
    return hints_;
  }

  std::vector<SpellClaim> wholes() {
    std::vector<SpellClaim> claims;
    std::vector<Asterism> castable = reader_.castable;
    if (auto claim = modest_claim(castable)) claims.push_back(std::move(*claim));
    while (claims.size() < whole_clues) {
      auto claim = next_claim();
      if (!claim) break;
      claims.push_back(std::move(*claim));
    }
    return claims;
  }

  /// Never the focus, which a reader would guess from the rest of the page.
  std::vector<SpellClaim> torn() {
    std::vector<SpellClaim> claims;
    while (claims.size() < torn_clues) {
      auto claim = next_claim();
      if (!claim) break;
      claim->missing = claims.empty() ? Corner::fulcrum : Corner::cathexis;
      claims.push_back(std::move(*claim));
    }
    return claims;
  }

 private:
  /// Up to `most` of the families at random, without those that have no one purpose.
  std::vector<Prospect> prospects(std::vector<Family> families, std::size_t most) {
    std::vector<Prospect> found;
    for (; most > 0 && !families.empty(); --most) {
      const Family family = take_any(families, chance_);
      if (const auto claim = claim_about(list_, family)) {
        found.push_back({*claim, nature_of(list_, family).agreeing});
      }
    }
    return found;
  }

  /// A hint is worth more the surer it is, and less for each thing it repeats.
  int worth(const Prospect& prospect) const {
    constexpr int sure_enough = 12;
    int worth = std::min(prospect.agreeing, sure_enough);
    for (const FamilyClaim& hint : hints_) {
      if (hint.purpose == prospect.claim.purpose) worth -= 3;
      if (hint.family.fulcrum == prospect.claim.family.fulcrum) worth -= 2;
    }
    return worth;
  }

  void add_hints(std::vector<Prospect> found, std::size_t until) {
    const auto lesser = [&](const Prospect& one, const Prospect& other) { return worth(one) < worth(other); };
    while (hints_.size() < until && !found.empty()) {
      const auto best = std::max_element(found.begin(), found.end(), lesser);
      const auto same = [&](const FamilyClaim& hint) { return hint.family == best->claim.family; };
      if (find_where(hints_, same) == nullptr) hints_.push_back(best->claim);
      found.erase(best);
    }
  }

  /// The first modest spell met at random that the page has not named, or else the lowest of a few.
  std::optional<SpellClaim> modest_claim(std::vector<Asterism>& asterisms) {
    std::optional<SpellClaim> best;
    int lowest = highest_spell_level + 1;
    for (std::size_t weighed = 0; weighed < shortlist && lowest > modest_level && !asterisms.empty();) {
      const Asterism asterism = take_any(asterisms, chance_);
      const std::optional<Spell> spell = casts_now(list_, asterism).spell;
      if (!spell || named_.contains(spell->name) || SpellLimits(list_).bar_on(spell->name)) continue;
      ++weighed;
      if (spell->level.value_or(0) >= lowest) continue;
      lowest = spell->level.value_or(0);
      best = SpellClaim{asterism, spell->name, std::nullopt};
    }
    if (best) named_.insert(best->spell);
    return best;
  }

  /// From the reader's tradition, or from any if the list has too little there.
  std::optional<SpellClaim> next_claim() {
    for (const std::vector<Family>* families : {&own_, &foreign_}) {
      std::vector<Asterism> asterisms;
      for (const Family family : *families) {
        for (const Asterism asterism : members(family)) asterisms.push_back(asterism);
      }
      if (auto claim = modest_claim(asterisms)) return claim;
    }
    return std::nullopt;
  }

  const SpellList& list_;
  const LoreReader& reader_;
  Chance& chance_;
  std::vector<Family> own_;
  std::vector<Family> foreign_;
  std::vector<FamilyClaim> hints_;
  std::set<std::string> named_;
};

template <class Claims>
void write_down(LorePage& page, const Claims& claims, Chance& chance) {
  std::size_t turn = chance.below(family_clues);
  for (const auto& claim : claims) page.clues.push_back(word_clue(claim, page.voice, turn++));
}

}  // namespace

LorePage compose_lore(const SpellList& list, const LoreReader& reader, Chance& chance) {
  const Phrasebook& book = phrasebook_of(reader.voice);
  const std::string_view opening = book.openings.at(chance.below(book.openings.size()));
  LorePage page{reader.voice, std::string(book.title), std::string(opening), {}, std::string(book.closing)};
  Composer composer(list, reader, chance);
  write_down(page, composer.hints(), chance);
  write_down(page, composer.wholes(), chance);
  write_down(page, composer.torn(), chance);
  return page;
}

}  // namespace asterism
