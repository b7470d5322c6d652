#include "simulation/moves.hpp"

#include "campaign/query.hpp"
#include "json/write.hpp"
#include "simulation/arbitrary.hpp"
#include "simulation/steering.hpp"

namespace asterism {
namespace {

/// How often a command comes up, against 10 for most. What ends a state comes up more than what begins it.
int weight_of(std::string_view type, const State& state) {
  if (type.starts_with("list.") || type == HandOverTable::type || type == RemoveSeat::type) return 2;
  if (type == BeginCast::type) return 90;
  if (type == EndRest::type || type == Refill::type) return state.play.rest ? 70 : 10;
  if (type == LendCard::type) return state.play.loans.empty() ? 2 : 40;
  if (type == RetireCharacter::type) return state.play.standings.size() > 6 ? 30 : 2;
  if (type == RevealCast::type || type == CancelCast::type || type == ChannelCast::type) return 40;
  if (type == DrawTest::type || type == AnswerTest::type || type == CompleteCast::type) return 25;
  if (type == MakeFoeAttack::type || type == AdvanceFight::type) return 20;
  if (type == ResolveSpell::type || type == CastAsNpc::type) return 25;
  if (type.starts_with("prompt.") || type == EnterSave::type) return state.play.prompts.empty() ? 1 : 30;
  if (type == EndFight::type || type == RemoveFoes::type) return 4;
  return 10;
}

std::size_t random_type(const State& state, Chance& luck) {
  static const std::vector<std::string_view> types = types_in<Command>();
  constexpr int heaviest = 90;
  while (true) {
    const std::size_t index = luck.below(static_cast<std::uint32_t>(types.size()));
    if (luck.between(1, heaviest) <= weight_of(types[index], state)) return index;
  }
}

/// The owner of a character that the command is about, or the DM.
SeatId likely_sender(const State& state, const Command& command, Arbitrary& any) {
  if (visit([](const auto& one) { return one.who; }, command) == Who::dm || any.one_in(4))
    return state.roster.dm().id;
  if (const auto* away = get_if<SetStandIn>(&command);
      away != nullptr && find_by_id(state.roster.seats, away->seat) != nullptr)
    return away->seat;
  std::vector<CharacterId> actors = all<CharacterId>(command);
  for (const CastId& id : all<CastId>(command)) {
    if (const Cast* cast = find_by_id(state.play.casts, id)) actors = {cast->character};
    const Resolution* resolution = find_by_id(state.play.resolutions, id);
    if (actors.empty() && resolution != nullptr) {
      if (!resolution->caster.character) return state.roster.dm().id;
      actors = {*resolution->caster.character};
    }
  }
  for (const TradeId& id : all<TradeId>(command)) {
    if (const Trade* trade = find_by_id(state.play.trades, id)) actors = {trade->to};
  }
  if (const std::optional<FighterId> fighter = fighter_acting_in(command, state); fighter && actors.empty())
    actors = {{fighter->value}};
  const Character* actor = actors.empty() ? nullptr : find_by_id(state.roster.characters, actors.front());
  if (actor == nullptr) return any.any_of(state.roster.seats).id;
  const SeatId* stand_in = find_in(state.roster.stand_ins, actor->seat);
  return stand_in != nullptr && any.one_in(2) ? *stand_in : actor->seat;
}

}  // namespace

std::optional<FighterId> fighter_acting_in(const Command& command, const State& state) {
  for (const EffectId& id : all<EffectId>(command)) {
    if (const Effect* effect = find_by_id(state.play.effects, id)) return effect->holder;
  }
  for (const PromptId& id : all<PromptId>(command)) {
    if (const Prompt* prompt = find_by_id(state.play.prompts, id)) return prompt->target;
  }
  const std::vector<FighterId> named = all<FighterId>(command);
  return named.empty() ? std::nullopt : std::optional(named.front());
}

TestTable random_table(std::uint64_t seed) {
  TestTable table;
  table.chance = SeededChance(seed);
  Arbitrary any(table.state, table.chance);
  Patch<Settings> settings;
  settings.set(&Settings::magic, Magic::both).set(&Settings::suit_match, SuitMatch::redraw);
  settings.set(&Settings::spell_decks, any.make<SpellDecks>())
      .set(&Settings::fulcrum_guarantee, any.make<Switch>());
  settings.set(&Settings::checks, any.make<Checks>()).set(&Settings::discoveries, any.make<Discoveries>());
  if (seed % 7 == 0) settings.set(&Settings::cards, CardSource::real);
  for (const auto rule : {&Settings::gathering, &Settings::lending, &Settings::mastery, &Settings::party_cap})
    settings.set(rule, any.one_in(3) ? Switch::off : Switch::on);
  table.run(table.dm, UpdateSettings{settings});
  for (const char* name : {"Ada", "Ben", "Cy"}) {
    const SeatId seat = table.join(name);
    table.run(table.dm,
              SetGold{table.create(seat, {name, std::string(any.any_of(caster_classes).name), 3}), 500});
  }
  table.join("Sam", Role::spectator);
  return table;
}

Move random_move(const State& state, Chance& luck) {
  Arbitrary any(state, luck);
  auto command = any.alternative<Command>(random_type(state, luck));
  if (!any.one_in(5)) steer(command, state, any);
  return {any.one_in(8) ? any.any_of(state.roster.seats).id : likely_sender(state, command, any), command};
}

std::string random_query(const State& state, Chance& luck) {
  Arbitrary any(state, luck);
  std::string query = json::shown(any.make<Query>());
  if (any.one_in(20)) query.insert(1, text(R"("as":")", any.make<SeatId>().value, R"(",)"));
  return query;
}

void between_moves(TestTable& table, Chance& luck) {
  constexpr Time minute = 60'000;
  table.now += luck.between(1, 40) == 1 ? 600 * minute : minute;
  if (table.state.roster.seats.size() < 5) {
    if (table.state.settings().newcomers != Newcomers::welcome) {
      table.run(table.state.roster.dm().id,
                UpdateSettings{Patch<Settings>().set(&Settings::newcomers, Newcomers::welcome)});
    }
    table.join("Newcomer", luck.between(1, 4) == 1 ? Role::spectator : Role::player);
  }
  if (const auto expiry = expire_claims(table.state, {table.now, table.chance})) table.commit(*expiry);
  const Seat claimed = Arbitrary(table.state, luck).any_of(table.state.roster.seats);
  if (claimed.role != Role::dm && table.state.claims.empty() && luck.between(1, 8) == 1)
    table.commit(claim_seat(table.state, claimed.id, claimed.role, {table.now, table.chance}));
}

}  // namespace asterism
