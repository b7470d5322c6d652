// The proof of the first promise. At each step of random campaigns, one seat watches the real campaign and a
// twin that differs in every secret. All that the seat is sent must be the same, byte for byte.
#include "simulation/twin.hpp"

#include <doctest/doctest.h>

#include "campaign/query.hpp"
#include "games/fight/core/fighter.hpp"
#include "json/write.hpp"
#include "protocol/query.hpp"
#include "protocol/view_stream.hpp"
#include "simulation/arbitrary.hpp"
#include "simulation/each.hpp"

namespace asterism {
namespace {

/// Something extra that a faulty server might send to a seat.
using Leak = std::function<std::string(const Branch&, const SeatId&)>;
using Frames = std::vector<std::string>;

struct Outcome {
  std::optional<LogEntry> entry;
  std::string refusal;
  Luck luck;
};

Outcome try_move(const State& state, const Move& move, const Luck& luck, Moment moment) {
  ScriptedChance chance(moment.chance, luck);
  Outcome outcome;
  try {
    outcome.entry = decide(state, move.seat, move.command, {moment.now, chance});
  } catch (const Refusal& refusal) {
    outcome.refusal = encode_error("id", refusal);
  }
  outcome.luck = chance.played;
  return outcome;
}

class Watch {
 public:
  explicit Watch(Leak leak = nullptr) : leak_(std::move(leak)) {}

  /// The first difference that a seat could see, if there is one.
  std::optional<std::string> play(std::uint64_t seed, int steps) {
    TestTable table = random_table(seed);
    SeededChance luck(~seed);
    for (int step = 0; step < steps; ++step) {
      between_moves(table, luck);
      const Move move = random_move(table.state, luck);
      const Outcome real = try_move(table.state, move, {}, {table.now, table.chance});
      if (auto difference = compare(table, move, real, luck)) {
        return text("seed ", seed, ", step ", step, ", ", type_of(move.command), ":\n", *difference);
      }
      if (real.entry) table.commit(*real.entry);
    }
    return std::nullopt;
  }

  /// For each command, how often it was accepted beside a twin that really differed.
  std::map<std::string_view, int> twins;
  std::set<std::string> queries_asked;

 private:
  static SeatId pick_watcher(const State& state, const Move& move, Chance& luck) {
    SeatId seat = move.seat;
    while (state.roster.seat(seat).role == Role::dm || luck.between(1, 2) == 1) {
      seat = state.roster.seats[luck.below(static_cast<std::uint32_t>(state.roster.seats.size()))].id;
    }
    return seat;
  }

  std::optional<std::string> compare(const TestTable& table, const Move& move, const Outcome& real,
                                     Chance& luck) {
    const SeatId watcher = pick_watcher(table.state, move, luck);
    State after = table.state;
    if (real.entry) apply(after, *real.entry);
    const Seat* seat_after = find_by_id(after.roster.seats, watcher);
    if (seat_after == nullptr || seat_after->role == Role::dm) return std::nullopt;

    const Watched watched{move, table.state, after, watcher};
    const Moment moment{table.now, luck};
    Twin twin = make_twin(watched, real.entry ? &*real.entry : nullptr, real.luck, table.records, moment);
    const bool ours = move.seat == watcher;
    // A move that the watcher may not learn of is simply not made in the twin.
    const bool made = ours || (real.entry && !is_hidden(watched));
    const Outcome other = made ? try_move(twin.branch.state, twin.move, twin.luck, moment) : Outcome{};
    // Whether someone else's open move is legal is no secret, so a twin that forbids it is no twin.
    if (made && !ours && !other.entry) return std::nullopt;

    // The watcher also pokes at both, with ids that exist only in the twin.
    const Move probe{watcher, random_move(twin.branch.state, luck).command};
    Frames queries{R"({"type":"view"})", R"({"type":"chronicle"})"};
    for (int count = 0; count < 3; ++count) queries.push_back(random_query(twin.branch.state, luck));
    for (const auto& [id, standing] : after.play.standings) {
      if (stands_in(watcher, id, after))
        queries.push_back(text(R"({"type":"journal","character":")", id.value, R"("})"));
    }
    for (const std::string& query : queries) queries_asked.insert(query.substr(0, query.find_first_of(",}")));

    Branch original(table.state, table.records);
    const Frames seen = observe(original, watcher, probe, real, ours, queries, moment);
    const Frames seen_in_twin = observe(twin.branch, watcher, probe, other, ours, queries, moment);
    if (real.entry && twin.cards_differ && twin.hidden_commands > 0) ++twins[type_of(move.command)];
    const auto [one, another] = std::mismatch(seen.begin(), seen.end(), seen_in_twin.begin());
    if (one == seen.end()) return std::nullopt;
    return text(*one, "\nbut in the twin\n", *another);
  }

  Frames observe(Branch& branch, const SeatId& watcher, const Move& probe, const Outcome& outcome, bool ours,
                 const Frames& queries, Moment moment) const {
    const auto viewer = [&] { return Viewer(branch.state, branch.state.roster.seat(watcher)); };
    ViewStream stream;
    Frames frames{stream.welcome(viewer())};
    const bool probe_is_safe = (disclosure_of(type_of(probe.command)).discloses & their_gold) == 0;
    frames.push_back(probe_is_safe ? try_move(branch.state, probe, {}, moment).refusal : "");

    if (outcome.entry) {
      SharedUpdate shared(*outcome.entry, branch.commit(*outcome.entry));
      frames.emplace_back(stream.update(viewer(), shared, ours ? std::optional("id") : std::nullopt));
    } else {
      frames.push_back(ours ? outcome.refusal : "");
    }
    for (const std::string& query : queries) {
      std::string page;
      const std::string refusal = answer_to([&] { page = answer_query(viewer(), branch, query); });
      frames.push_back(text(query, " ", refusal, " ", page));
    }
    if (leak_) frames.push_back(leak_(branch, watcher));
    return frames;
  }

  Leak leak_;
};

/// Leaks something about each character that is not the seat's own, and that the seat can see.
Leak of_others(const std::function<std::string(const Play&, const CharacterId&)>& secret) {
  return [=](const Branch& branch, const SeatId& seat) {
    std::string leaked;
    for (const auto& [id, standing] : branch.state.play.standings) {
      if (!standing.hidden && branch.state.roster.character(id).seat != seat)
        leaked += secret(branch.state.play, id);
    }
    return leaked;
  };
}

/// Leaks something about each foe in sight.
Leak of_foes(const std::function<std::string(const Foe&)>& secret) {
  return [=](const Branch& branch, const SeatId& /*seat*/) {
    std::string leaked;
    for (const Foe& foe : branch.state.play.foes) leaked += foe.hidden ? "" : secret(foe);
    return leaked;
  };
}

}  // namespace

TEST_CASE("a seat is sent the same bytes whatever the secrets are") {
  Watch watch;
  const std::vector<std::string_view> commands = types_in<Command>();
  const auto has_no_twin = [&](std::string_view type) { return watch.twins[type] == 0; };
  // Thirty campaigns, and more until the rarest commands have come up.
  for (std::uint64_t seed = 1; seed <= 30 || (seed <= 150 && find_where(commands, has_no_twin)); ++seed) {
    if (const auto difference = watch.play(seed, 400)) FAIL_CHECK(*difference);
  }
  for (const std::string_view type : commands) {
    INFO(std::string(type));
    CHECK(watch.twins[type] > 0);
  }
  for (const std::string_view type : types_in<Query>()) {
    INFO(std::string(type));
    CHECK(watch.queries_asked.contains(text(R"({"type":")", type, "\"")));
  }
}

TEST_CASE("the twin test finds a planted leak") {
  const std::map<std::string, Leak> leaks{
      {"another hand", of_others([](const Play& play, const CharacterId& id) {
         return play.tableau.hands.contains(id) ? text(play.tableau.hands.at(id).cards) : "";
       })},
      {"another satchel", of_others([](const Play& play, const CharacterId& id) {
         return text(play.standings.at(id).satchel);
       })},
      {"another purse",
       of_others([](const Play& play, const CharacterId& id) { return text(play.standings.at(id).gold); })},
      {"another's pending spell", of_others([](const Play& play, const CharacterId& id) {
         return pending_cast_of(play.casts, id) != nullptr
                    ? pending_cast_of(play.casts, id)->spell.value_or("")
                    : "";
       })},
      {"another's cantrips", of_others([](const Play& play, const CharacterId& id) {
         return play.masteries.contains(id) ? listed(play.masteries.at(id).cantrips) : "";
       })},
      {"the discards",
       [](const Branch& branch, const SeatId&) {
         const SpellDeck* deck = find_in(branch.state.play.tableau.decks, central_deck());
         return deck != nullptr ? text(deck->discard.cards()) : "";
       }},
      {"one entry of the list",
       [](const Branch& branch, const SeatId&) {
         return branch.state.spellbook.list.entries.at(Asterism::at(99)).spell;
       }},
      {"how many characters there are",
       [](const Branch& branch, const SeatId&) { return text(branch.state.play.standings.size()); }},
      {"the secret test deck",
       [](const Branch& branch, const SeatId&) {
         return json::stored(branch.state.play.tests.deck({"secret"}).out);
       }},
      {"a foe's AC", of_foes([](const Foe& foe) { return text(foe.numbers.ac.value_or(0)); })},
      {"a foe's hit points", of_foes([](const Foe& foe) { return text(foe.numbers.hp.value_or(0)); })},
      {"how many foes there are",
       [](const Branch& branch, const SeatId&) { return text(branch.state.play.foes.size()); }},
      {"the name of an effect in sight",
       [](const Branch& branch, const SeatId& seat) {
         std::string leaked;
         for (const Effect& effect : branch.state.play.effects) {
           if (sees_fighter({branch.state, branch.state.roster.seat(seat)}, effect.holder))
             leaked += effect.label.name;
         }
         return leaked;
       }},
      {"the name of a spell that went off in sight",
       [](const Branch& branch, const SeatId&) {
         std::string leaked;
         for (const Resolution& resolution : branch.state.play.resolutions)
           leaked += resolution.caster.hidden ? "" : resolution.spell;
         return leaked;
       }},
      {"the DM's notes",
       [](const Branch& branch, const SeatId&) {
         const Viewer dm(branch.state, branch.state.roster.dm());
         return answer(dm, branch, EveningNotesQuery{first_evening, first_evening}).secret.value_or("");
       }},
      {"how many have departed",
       [](const Branch& branch, const SeatId&) { return text(branch.state.play.departed.left.size()); }},
      {"an absent friend's guess",
       [](const Branch& branch, const SeatId& seat) {
         std::string leaked;
         for (const auto& [id, standing] : branch.state.play.standings) {
           if (!stands_in(seat, id, branch.state)) continue;
           const Viewer dm(branch.state, branch.state.roster.dm());
           for (const JournalEntry& entry : answer(dm, branch, JournalQuery{id}).entries)
             leaked += entry.guess().value_or("");
         }
         return leaked;
       }},
      {"a parcel's name",
       [](const Branch& branch, const SeatId&) {
         return branch.state.preparations.parcels.empty()
                    ? ""
                    : branch.state.preparations.parcels.front().contents.name;
       }},
      {"a signature spell",
       [](const Branch& branch, const SeatId&) {
         const Villain* hag = villain_called(branch.state.preparations.villains, "the goblin");
         return hag != nullptr ? hag->spells.front().spell : "";
       }},
      {"how long the log is",
       [](const Branch& branch, const SeatId&) {
         int entries = 0;
         branch.each_entry_back(std::nullopt, [&](const LogEntry&) { return ++entries > 0; });
         return text(entries);
       }},
  };
  for (const auto& leak : leaks) {
    INFO(leak.first);
    Watch watch(leak.second);
    CHECK((watch.play(1, 400) || watch.play(2, 400) || watch.play(3, 400)));
  }
}

}  // namespace asterism
