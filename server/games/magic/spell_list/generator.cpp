#include "games/magic/spell_list/generator.hpp"

#include <algorithm>
#include <utility>

#include "base/refusal.hpp"
#include "games/magic/spell_list/spell_pool.hpp"

namespace asterism {
namespace {

constexpr Asterism published_asterism{Major::hermit, Major::strength, Card(5, Suit::wands)};
constexpr std::string_view published_spell = "Thorn Whip";

/// What a spell's weight is multiplied by each time that it appears in one family.
constexpr double repeated = 0.3;
/// Of a class's innate arcana, the share that gives that class's spells before surprises.
constexpr double loyal_share = 0.76;
/// How many places are tried for a spell that the list still lacks.
constexpr int auditions = 200;

/// A list in the making. Only its open asterisms are written; each step is one pass over them.
class Draft {
 public:
  Draft(const SpellList& list, const AsterismSet& open, Chance& chance)
      : list_(list),
        chance_(chance),
        pool_(list),
        temperament_(temperament_of(list.tuning.temper)),
        themes_(draw_themes(temperament_, chance)) {
    for (std::size_t family = 0; family < family_count; ++family) survey(Family::at(family), open);
  }

  void set_theme(Family family, const FamilyTheme& theme) { themes_[family.index()] = theme; }

  void pin(Asterism asterism, std::string_view name) {
    std::vector<Asterism>& open = open_[family_of(asterism).index()];
    Candidate* candidate = pool_.find(name);
    if (candidate && std::erase(open, asterism) > 0) place(asterism, *candidate);
  }

  /// In a random order, or the last families would get only the spells that the first had left.
  void fill_families() {
    std::array<std::size_t, family_count> order{};
    for (std::size_t next = 0; next < family_count; ++next) {
      order[next] = next;
      std::swap(order[next], order[chance_.below(next + 1)]);
    }
    for (const std::size_t index : order) {
      const Family family = Family::at(index);
      if (!open_[index].empty()) fill(family, pool_.shortlist(themes_[index], family.focus));
    }
  }

  void fill_strictly(Family family, const FamilyTheme& theme) {
    std::vector<Weighted> shortlist = pool_.shortlist(theme, family.focus);
    std::erase_if(shortlist,
                  [&](const Weighted& option) { return option.candidate->spell->purpose != theme.purpose; });
    require(!shortlist.empty(), Code::illegal_move, "No spell that the list may use is meant to ",
            name_of(theme.purpose), ".");
    fill(family, std::move(shortlist));
  }

  /// A class with few spells, and none of some purposes, would otherwise borrow too many.
  void keep_traditions() {
    for (std::size_t focus = 0; focus < focus_count; ++focus) {
      if (!tradition_of(Card(focus)).class_name.empty()) keep_tradition(Card(focus));
    }
  }

  void order_by_power() {
    for (const std::vector<Asterism>& open : open_) {
      std::vector<Candidate*> spells;
      spells.reserve(open.size());
      for (const Asterism asterism : open) spells.push_back(chosen(asterism));
      std::stable_sort(spells.begin(), spells.end(), [](const Candidate* one, const Candidate* other) {
        return one->level < other->level;
      });
      for (std::size_t index = 0; index < open.size(); ++index) chosen(open[index]) = spells[index];
    }
  }

  void add_surprises() {
    const std::vector<Asterism> open = all_open();
    for (std::size_t count = open.size() * temperament_.surprises / 1000; count > 0; --count) {
      const Asterism asterism = any_of(open);
      place(asterism, pool_.all()[chance_.below(pool_.all().size())]);
    }
  }

  void include_every_spell() {
    const std::vector<Asterism> open = all_open();
    for (Candidate& candidate : pool_.all()) {
      if (candidate.uses == 0 && !open.empty()) find_room_for(candidate, open);
    }
  }

  SpellList finished() {
    SpellList result = list_;
    ListEntry entry;
    for (std::size_t index = 0; index < asterism_count; ++index) {
      if (!chosen_[index]) continue;
      entry.spell = chosen_[index]->spell->name;
      result.entries.set(Asterism::at(index), entry);
    }
    return result;
  }

 private:
  /// Notes what is open, counts the spells that stay, and keeps the theme of a family that has any.
  void survey(Family family, const AsterismSet& open) {
    std::vector<Asterism>& open_here = open_[family.index()];
    for (const Asterism asterism : members(family)) {
      if (open.contains(asterism)) {
        open_here.push_back(asterism);
      } else if (Candidate* staying = pool_.find(list_.entries.spell_at(asterism))) {
        ++staying->uses;
      }
    }
    if (open_here.empty() || open_here.size() == family_size) return;
    const FamilyNature nature = nature_of(list_, family);
    if (nature.purpose && nature.aim)
      themes_[family.index()] = {*nature.purpose, *nature.aim, nature.element};
  }

  void fill(Family family, std::vector<Weighted> shortlist) {
    for (const Asterism asterism : open_[family.index()]) {
      Weighted& drawn = pool_.draw(shortlist, asterism.cathexis.rank(), chance_);
      drawn.weight *= repeated;
      place(asterism, *drawn.candidate);
    }
  }

  void keep_tradition(Card focus) {
    const auto is_borrowed = [&](const Candidate* candidate) {
      return !candidate->traditions[focus.index()];
    };
    std::vector<Asterism> borrowed;
    std::size_t total = 0;
    for (const Asterism asterism : all_open()) {
      if (asterism.focus != focus) continue;
      ++total;
      if (is_borrowed(chosen(asterism))) borrowed.push_back(asterism);
    }
    const auto allowed = static_cast<std::size_t>(static_cast<double>(total) * (1 - loyal_share));
    while (borrowed.size() > allowed) {
      const Asterism asterism = any_of(borrowed);
      std::erase(borrowed, asterism);
      std::vector<Weighted> shortlist = pool_.shortlist(theme_of(asterism), focus);
      std::erase_if(shortlist, [&](const Weighted& option) { return is_borrowed(option.candidate); });
      if (shortlist.empty()) continue;
      place(asterism, *pool_.draw(shortlist, asterism.cathexis.rank(), chance_).candidate);
    }
  }

  /// Takes the place that suits it best, from a spell that has another.
  void find_room_for(Candidate& candidate, const std::vector<Asterism>& open) {
    std::optional<Asterism> best;
    double best_fitness = -1;
    for (int audition = 0; audition < auditions; ++audition) {
      const Asterism asterism = any_of(open);
      const double fitness = pool_.fitness(candidate, theme_of(asterism), asterism);
      if (chosen(asterism)->uses < 2 || fitness <= best_fitness) continue;
      best = asterism;
      best_fitness = fitness;
    }
    if (best) place(*best, candidate);
  }

  void place(Asterism asterism, Candidate& candidate) {
    if (Candidate* displaced = std::exchange(chosen(asterism), &candidate)) --displaced->uses;
    ++candidate.uses;
  }

  std::vector<Asterism> all_open() const {
    std::vector<Asterism> all;
    for (const std::vector<Asterism>& open : open_) all.insert(all.end(), open.begin(), open.end());
    return all;
  }

  Asterism any_of(const std::vector<Asterism>& some) { return some[chance_.below(some.size())]; }
  Candidate*& chosen(Asterism asterism) { return chosen_[asterism.index()]; }
  const FamilyTheme& theme_of(Asterism asterism) const { return themes_[family_of(asterism).index()]; }

  const SpellList& list_;
  Chance& chance_;
  SpellPool pool_;
  const Temperament& temperament_;
  std::array<FamilyTheme, family_count> themes_;
  std::array<std::vector<Asterism>, family_count> open_;
  std::vector<Candidate*> chosen_ = std::vector<Candidate*>(asterism_count);
};

}  // namespace

SpellList generate(Chance& chance) {
  return regenerate({}, {}, chance);
}

SpellList regenerate(const SpellList& list, const AsterismSet& kept, Chance& chance,
                     const std::map<Family, FamilyTheme>& promised) {
  Draft draft(list, kept.complement(), chance);
  for (const auto& [family, theme] : promised) draft.set_theme(family, theme);
  draft.pin(published_asterism, published_spell);
  draft.fill_families();
  draft.keep_traditions();
  draft.order_by_power();
  draft.add_surprises();
  draft.include_every_spell();
  return draft.finished();
}

SpellList repurposed(const SpellList& list, Family family, Purpose purpose, std::optional<Element> element,
                     const AsterismSet& kept, Chance& chance) {
  AsterismSet open;
  for (const Asterism asterism : members(family)) {
    if (!kept.contains(asterism)) open.insert(asterism);
  }
  Draft draft(list, open, chance);
  draft.fill_strictly(family, {purpose, usual_aim(purpose), element});
  draft.order_by_power();
  return draft.finished();
}

}  // namespace asterism
