#include "simulation/twin.hpp"

#include "games/fight/core/fighter.hpp"
#include "games/magic/spell_list/generator.hpp"
#include "simulation/each.hpp"
#include "simulation/twin_absence.hpp"
#include "simulation/twin_fight.hpp"
#include "simulation/twin_mastery.hpp"
#include "simulation/twin_prep.hpp"
#include "simulation/twin_resolving.hpp"

namespace asterism {
namespace {

template <class T, class Otherwise>
T next_of(std::deque<T>& script, std::deque<T>& played, Otherwise otherwise) {
  played.push_back(script.empty() ? otherwise() : script.front());
  if (!script.empty()) script.pop_front();
  return played.back();
}

/// Which face stands in the twin for each real one. Swapping faces throughout keeps every deck whole.
using Faces = std::array<Card, deck_size>;

class TwinMaker {
 public:
  TwinMaker(const Watched& watched, const LogEntry* entry, Chance& chance)
      : watched_(watched),
        entry_(entry),
        chance_(chance),
        discloses_(entry == nullptr || is_hidden(watched) ? 0U : row().discloses) {}

  Faces shuffled_faces(const Luck& luck) const {
    std::set<Card> known = faces_known_in(watched_.before);
    if (may(new_cards)) known.merge(faces_known_in(watched_.after));
    if (may(named_cards)) each<Card>(watched_.move.command, [&](Card card) { known.insert(card); });
    if (may(picked_cards) || gives_us_lore()) known.insert(luck.picks.begin(), luck.picks.end());

    // The guarantee draws again for want of a fulcrum, so there the same luck needs the same fulcra.
    const bool keep_fulcra = watched_.after.settings().fulcrum_guarantee == Switch::on;
    Faces faces = all_cards();
    for (int swaps = 0; swaps < 200; ++swaps) {
      Card& one = faces[chance_.below(deck_size)];
      Card& other = faces[chance_.below(deck_size)];
      const bool alike = (corner_of(one) == Corner::fulcrum) == (corner_of(other) == Corner::fulcrum);
      if (!known.contains(one) && !known.contains(other) && (alike || !keep_fulcra)) std::swap(one, other);
    }
    return faces;
  }

  void change_play(Play& play, const Faces& faces) const {
    const auto swap_face = [&](Card& card) { card = faces[card.index()]; };
    each<Card>(play.tableau, swap_face);
    each<Card>(play.standings, swap_face);
    each<Card>(play.departed, swap_face);
    each<Card>(play.trades, swap_face);
    for (auto& [id, deck] : play.tableau.decks) {
      for (Pile* pile : {&deck.pile, &deck.discard}) {
        Cards cards = pile->cards();
        each<Card>(cards, swap_face);
        *pile = Pile(cards);
      }
    }
    for (auto& [id, standing] : play.standings) {
      if (!watched_.is_ours(id) && (row().discloses & their_gold) == 0) standing.gold += 7;
    }
    for (auto& [id, left] : play.departed.left) left.gold += watched_.is_ours(id) ? 0 : 7;
    for (Trigger& trigger : play.triggers) {
      if (!watched_.is_ours(trigger.character) && !may(picked_cards)) trigger.text = "A twin's omen.";
    }
    change_fight(play, watched_, may(blows));
    change_resolutions(play.resolutions, watched_, may(blows));
    for (Cast& cast : play.casts) {
      if (!cast.spell || watched_.takes_part_in(cast)) continue;
      const bool goes_off = may(ending) && cast.id == watched_.cast()->id;
      if (!goes_off) {
        cast.spell = another_spell(*cast.spell);
      } else if (watched_.before.settings().discoveries == Discoveries::caster ||
                 watched_.before.is_hidden(cast.character)) {
        cast.spell = lookalike(*cast.spell).name;
      }
    }
  }

  void change_history(History& history, const Faces& faces) const {
    for (Step& step : history) {
      Patch<Restorable> before = step.before.unpacked();
      change_play(before.values, faces);
      step.before = Packed(before);
      for (Heard& heard : step.heard) {
        if (!heard.audience.everyone && !contains(heard.audience.seats, watched_.watcher))
          heard.text = "A twin's secret.";
      }
    }
  }

  /// Gives the twin another list, which agrees only on what this move discloses.
  void change_list(SpellList& list, Command& command) const {
    if (gives_us_lore()) return;
    static const Entries others = [] {
      SeededChance chance(2);
      return generate(chance).entries;
    }();
    list.entries = others;
    list.tuning.level_cap = highest_spell_level;
    std::erase_if(list.tuning.banned,
                  [&](const std::string& name) { return spell_named(list, name).level != 0; });
    const std::optional<Asterism> asterism = asterism_in_play();
    if (!asterism) return;

    const Casting real = casts_now(watched_.before.spellbook.list, *asterism);
    ListEntry entry{.spell = "Twin's Secret"};
    if (may(ending) || may(npc_cast)) entry.inverted = real.inverted;
    if (may(ending)) list.catalogue.write(lookalike(watched_.cast()->spell.value()));
    if (may(ruling)) {
      const std::vector<CharacterId> casters =
          watched_.cast() != nullptr ? all<CharacterId>(*watched_.cast()) : all<CharacterId>(command);
      const bool ours =
          find_where(casters, [&](const CharacterId& id) { return watched_.is_ours(id); }) != nullptr;
      if (ours || !real.spell) entry = {.spell = real.spell ? real.spell->name : "", .fizzle = real.fizzle};
      if (auto* reveal = get_if<RevealCast>(&command); reveal != nullptr && reveal->spell && !ours)
        reveal->spell = "Twin's Swap";
    }
    if (auto* npc = get_if<CastAsNpc>(&command)) {
      if (npc->withheld.value_or(false)) {
        list.catalogue.write(lookalike(npc->spell));
        npc->spell = lookalike(npc->spell).name;
      }
      const std::optional<Fighter> caster =
          npc->fighter ? find_fighter(watched_.before, *npc->fighter) : std::nullopt;
      if (caster && caster->hidden) npc->caster = "A twin's lurker";
      entry.spell = npc->spell = spell_named(list, npc->spell).name;
      for (const Asterism rival : entries_naming(list, {entry.spell})) list.entries.set(rival, {});
    }
    // The party's cap is no secret, and so is the twin's too. It must neither bar the entry nor copy it.
    for (const Asterism neighbour : members(family_of(*asterism))) list.entries.set(neighbour, {});
    entry.exempt = !entry.spell.empty();
    list.entries.set(*asterism, entry);
  }

  void change_command(Move& move, const Faces& faces) const {
    if (move.seat == watched_.watcher) return;
    const std::string_view type = type_of(move.command);
    if (type.starts_with("list.") || type == UpdateSettings::type || type == UpdateCharacter::type) return;
    each<Card>(move.command, [&](Card& card) { card = faces[card.index()]; });
    auto* effect = get_if<StartEffect>(&move.command);
    if (effect != nullptr && effect->secret.value_or(false)) effect->name = "A twin's curse";
    auto* gold = get_if<SetGold>(&move.command);
    if (gold != nullptr && entry_ != nullptr && !watched_.is_ours(gold->character)) gold->gold += 3;
  }

  /// Runs commands that the watcher must never learn of, and says how many were accepted.
  int add_hidden_commands(Branch& branch, Time now) const {
    const SeatId dm = branch.state.roster.dm().id;
    int accepted = 0;
    const auto attempt = [&](const Command& command) {
      answer_to([&] {
        const LogEntry entry = decide(branch.state, dm, command, {now, chance_});
        if (entry.undoable && may(latest_step)) return;
        branch.commit(entry);
        ++accepted;
      });
    };
    attempt(Say{"A twin's whisper.", dm});
    attempt(RollDice{"d20", true});
    attempt(DrawTest{.score = 12, .secret = true});
    attempt(DrawOracle{.secret = true});
    attempt(AddFoes{.monster = "Goblin", .count = 2, .hidden = true});
    if (const Foes foes = branch.state.play.foes; !foes.empty() && foes.back().hidden) {
      attempt(StartEffect{foes.back().id, "A twin's ward", 1, true});
      attempt(DamageFighter{foes.back().id, 1});
    }
    attempt(CastAsNpc{.caster = "A twin's hag", .spell = "Fireball", .secret = true});
    add_hidden_absences(branch.state, watched_, attempt);
    attempt(WriteParcel{.contents = {.name = "A twin's purse", .gold = 9}});
    attempt(CreateCharacter{.name = "Lurker", .class_ = "wizard", .hidden = true});
    const Character lurker = branch.state.roster.characters.back();
    if (lurker.name() != "Lurker") return accepted;
    attempt(GiveLoot{lurker.id, Cards{Major::moon}});
    attempt(AddTrigger{.character = lurker.id, .outcome = TestOutcome::failure, .text = "A twin's omen."});
    attempt(CallTest{.characters = {lurker.id}, .attribute = branch.state.settings().attributes.front()});
    attempt(WriteNote{lurker.id, {Major::fool, Major::sun, Suit::cups}, "A twin's guess."});
    return accepted;
  }

 private:
  const Disclosure& row() const { return disclosure_of(type_of(watched_.move.command)); }
  bool may(Discloses what) const { return (discloses_ & what) != 0; }

  bool gives_us_lore() const {
    const auto is_new_and_ours = [&](const CharacterId& id) {
      return !watched_.before.knowledge.schooled.contains(id) && watched_.is_ours(id);
    };
    return may(starting_lore) && find_where(watched_.after.knowledge.schooled, is_new_and_ours) != nullptr;
  }

  std::set<Card> faces_known_in(const State& state) const {
    std::set<Card> known;
    const auto learn = [&](Card card) { known.insert(card); };
    const Play& play = state.play;
    each<Card>(play.casts, learn);
    each<Card>(play.loans, learn);
    if (play.market) each<Card>(play.market->stock.cards(), learn);
    for (const auto& [id, hand] : play.tableau.hands) {
      if (watched_.is_ours(id)) each<Card>(hand, learn);
    }
    for (const auto& [id, standing] : play.standings) {
      if (watched_.is_ours(id)) each<Card>(standing, learn);
    }
    for (const auto& [id, left] : play.departed.left) {
      if (watched_.is_ours(id)) each<Card>(left, learn);
    }
    for (const Trade& trade : play.trades) {
      if (watched_.is_ours(trade.from) || watched_.is_ours(trade.to)) each<Card>(trade, learn);
    }
    return known;
  }

  /// Whether a spell heals shows in the cards that invert, so the twin's heals if the real one does.
  std::string another_spell(const std::string& name) const {
    return spell_named(watched_.before.spellbook.list, name).healing ? "Regenerate" : "Twin's Secret";
  }

  Spell lookalike(const std::string& name) const {
    return lookalike_of(spell_named(watched_.before.spellbook.list, name));
  }

  std::optional<Asterism> asterism_in_play() const {
    if (!may(ruling) && !may(ending) && !may(npc_cast)) return std::nullopt;
    if (const Cast* cast = watched_.cast()) return cast->laying.asterism();
    const News& news = entry_->announcements.at(0).at(0).news;
    const auto* began = get_if<CastBegan>(&news);
    return began != nullptr ? began->laying.asterism() : get<NpcCast>(news).asterism;
  }

  const Watched& watched_;
  const LogEntry* entry_;
  Chance& chance_;
  unsigned discloses_;
};

}  // namespace

std::uint32_t ScriptedChance::below(std::uint32_t bound) {
  return next_of(script_.numbers, played.numbers, [&] { return fallback_.below(bound); }) % bound;
}

Card ScriptedChance::pick(std::span<const Card> cards) {
  if (!script_.picks.empty() && !contains(cards, script_.picks.front())) script_.picks.clear();
  return next_of(script_.picks, played.picks, [&] { return fallback_.pick(cards); });
}

int ScriptedChance::roll(int sides) {
  return next_of(script_.rolls, played.rolls, [&] { return fallback_.roll(sides); });
}

Token ScriptedChance::token() {
  return next_of(script_.tokens, played.tokens, [&] { return fallback_.token(); });
}

PartSet Branch::commit(const LogEntry& entry) {
  own_.add(entry);
  return apply(state, entry);
}

void Branch::each_entry_back(const std::optional<EntryId>& before,
                             const std::function<bool(const LogEntry&)>& visit) const {
  const bool starts_here = !before || find_by_id(own_.log, *before) != nullptr;
  bool more = true;
  if (starts_here) own_.each_entry_back(before, [&](const LogEntry& entry) { return more = visit(entry); });
  if (more) past_.each_entry_back(starts_here ? std::nullopt : before, visit);
}

std::vector<Listed> Branch::list(std::string_view prefix) const {
  std::map<std::string, std::int64_t> places;
  for (const Listed& listed : past_.list(prefix)) places[listed.key] = listed.place;
  for (const Listed& listed : own_.list(prefix)) places[listed.key] = first_own_place + listed.place;
  std::vector<Listed> found;
  found.reserve(places.size());
  for (const auto& [key, place] : places) found.push_back({key, place});
  return found;
}

Document Branch::document(const Listed& listed) const {
  return listed.place < first_own_place ? past_.document(listed)
                                        : own_.document({listed.key, listed.place - first_own_place});
}

Twin make_twin(const Watched& watched, const LogEntry* entry, const Luck& luck, const MemoryRecords& past,
               Moment moment) {
  const TwinMaker maker(watched, entry, moment.chance);
  const Faces faces = maker.shuffled_faces(luck);
  Twin twin{Branch(watched.before, past), watched.move, luck, faces != all_cards()};
  State& state = twin.branch.state;
  maker.change_play(state.play, faces);
  maker.change_history(state.history, faces);
  change_prep(state, watched);
  maker.change_list(state.spellbook.list, twin.move.command);
  maker.change_command(twin.move, faces);
  change_masteries(state, twin.move.command, watched);
  for (Card& card : twin.luck.picks) card = faces[card.index()];
  twin.hidden_commands = maker.add_hidden_commands(twin.branch, moment.now);
  return twin;
}

}  // namespace asterism
