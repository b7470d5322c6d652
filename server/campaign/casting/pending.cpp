#include "campaign/casting/pending.hpp"

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/discovery/hooks.hpp"
#include "campaign/sight/viewer.hpp"
#include "magic/inversion.hpp"

namespace asterism {
namespace {

std::string_view where_it_stands(Stage stage) {
  switch (stage) {
    case Stage::laid: return "The DM has not named that spell yet.";
    case Stage::revealed:
      return "That spell has been named, and waits to be let go, redirected or choked back.";
    case Stage::erupting: return "That spell could not be choked back. It can only be channelled or let go.";
  }
  return {};
}

/// Clears the cast away. The cards that do not burn go back where they came from.
void clear(Turn& turn, const Cast& cast, const Cards& burned) {
  Cards kept = cast.laying.cards();
  for (const Card card : burned) erase_one(kept, card);
  turn.record(CastErased{cast.id});
  if (cast.source == Source::satchel) {
    return turn.change_standing(cast.character, [&](Standing& standing) {
      standing.satchel.insert(standing.satchel.end(), kept.begin(), kept.end());
    });
  }
  const Place laid = Place::laid(cast.character);
  const DeckId deck = turn.play().tableau.hands.at(cast.character).deck;
  if (!burned.empty()) turn.record(CardsMoved{burned, laid, Place::discard(deck)});
  if (!kept.empty()) turn.record(CardsMoved{kept, laid, Place::hand(cast.character)});
}

/// The ending as those who do not know the spell hear it.
CastEnded ending(const Cast& cast, CastOutcome outcome) {
  return {.cast = cast.id,
          .character = cast.character,
          .outcome = outcome,
          .source = cast.source,
          .laying = cast.laying,
          .target = cast.target};
}

/// `sentence` is given the spell's name, or "a spell" for those who are not among `knowers`.
template <class Sentence>
void announce_ending(Turn& turn, const Pending& pending, const CastEnded& ended, const Audience& knowers,
                     const std::optional<std::string>& detail, Sentence sentence) {
  Announcement announcement;
  CastEnded known = ended;
  if (pending.cast.spell) {
    known.spell = SpellName::of(spell_named(turn.state().spellbook.list, *pending.cast.spell));
    known.detail = detail;
    announcement.push_back(
        {knowers, text(sentence(known.spell->name), detail ? text(" (", *detail, ")") : ""), known});
  }
  if (!pending.cast.spell || !knowers.everyone) {
    announcement.push_back({turn.onlookers_of(pending.caster), sentence("a spell"), ended});
  }
  turn.announce(std::move(announcement));
  learn_from_ending(turn, pending.caster, known);
}

}  // namespace

Pending pending_cast(const Turn& turn, const CastId& id, std::optional<Stage> saw,
                     std::initializer_list<Stage> stages) {
  const Cast* cast = find_by_id(turn.play().casts, id);
  if (cast == nullptr || !Viewer(turn.state(), turn.seat()).sees(cast->character)) {
    refuse(Code::not_found, "That cast is over.");
  }
  const Character& caster = turn.own_character(cast->character);
  require(contains(stages, cast->stage) && saw.value_or(cast->stage) == cast->stage, Code::wrong_stage,
          where_it_stands(cast->stage));
  return {*cast, caster};
}

std::string checked_target(const std::string& target) {
  return checked_line(target, "A target", limits::target);
}

void go_off(Turn& turn, const Pending& pending, const std::optional<std::string>& target,
            const std::optional<std::string>& detail) {
  const Cast& cast = pending.cast;
  clear(turn, cast, cast.laying.cards());
  CastEnded ended = ending(cast, CastOutcome::cast);
  ended.target = target;
  const SpellList& list = turn.state().spellbook.list;
  ended.inverted = inverted_by(list, cast.laying, spell_named(list, cast.spell.value()));

  const bool all_learn = turn.settings().discoveries == Discoveries::party;
  const Audience knowers = all_learn ? turn.onlookers_of(pending.caster) : turn.keepers_of(pending.caster);
  const std::string inversion =
      ended.inverted.empty() ? "" : text(" Upside down in the flames: ", ended.inverted, ".");
  announce_ending(turn, pending, ended, knowers, detail, [&](std::string_view spell) {
    return target ? text(pending.caster.name(), " casts ", spell, " at ", *target, ".", inversion)
                  : text(pending.caster.name(), " sends ", spell, " harmlessly away.", inversion);
  });
}

void fizzle(Turn& turn, const Pending& pending) {
  clear(turn, pending.cast, pending.cast.laying.cards());
  announce_ending(turn, pending, ending(pending.cast, CastOutcome::fizzled), {}, {},
                  [&](std::string_view /*spell*/) {
                    return text(pending.caster.name(), "'s cards burn, and nothing happens.");
                  });
}

void choke_back(Turn& turn, const Pending& pending) {
  const Card cathexis = pending.cast.laying.cathexis;
  clear(turn, pending.cast, {cathexis});
  announce_ending(turn, pending, ending(pending.cast, CastOutcome::cancelled),
                  turn.keepers_of(pending.caster), {}, [&](std::string_view spell) {
                    return text(pending.caster.name(), " chokes back ", spell, ". Only ", cathexis,
                                " burns.");
                  });
}

void take_back(Turn& turn, const Pending& pending) {
  clear(turn, pending.cast, {});
  announce_ending(turn, pending, ending(pending.cast, CastOutcome::voided), turn.keepers_of(pending.caster),
                  {}, [&](std::string_view /*spell*/) {
                    return turn.is_dm() ? text("The DM voids ", pending.caster.name(),
                                               "'s cast, and returns the cards.")
                                        : text(pending.caster.name(), " takes the cards back.");
                  });
}

}  // namespace asterism
