// A twin of a campaign: the same in all that one seat knows or is about to be shown, and different elsewhere.
#pragma once

#include <array>
#include <deque>

#include "simulation/disclosures.hpp"

namespace asterism {

/// What chance did during one command.
struct Luck {
  std::deque<Card> picks;
  std::deque<int> rolls;
  std::deque<Token> tokens;
  std::deque<std::uint32_t> numbers;
};

/// Plays back whatever luck it is given, then draws its own. It records both.
class ScriptedChance : public Chance {
 public:
  ScriptedChance(Chance& fallback, Luck script) : fallback_(fallback), script_(std::move(script)) {}

  std::uint32_t below(std::uint32_t bound) override;
  Card pick(std::span<const Card> cards) override;
  int roll(int sides) override;
  Token token() override;

  Luck played;

 private:
  Chance& fallback_;
  Luck script_;
};

/// A campaign that goes its own way from a shared past.
class Branch : public PlainRecords {
 public:
  Branch(State start, const MemoryRecords& past) : state(std::move(start)), past_(past) {}

  PartSet commit(const LogEntry& entry);
  void each_entry_back(const std::optional<EntryId>& before,
                       const std::function<bool(const LogEntry&)>& visit) const override;
  std::vector<Listed> list(std::string_view prefix) const override;
  Document document(const Listed& listed) const override;

  State state;

 private:
  static constexpr std::int64_t first_own_place = std::int64_t{1} << 32U;

  const MemoryRecords& past_;
  MemoryRecords own_;
};

struct Twin {
  Branch branch;
  Move move;  ///< with its secret parts changed
  Luck luck;  ///< the same outcomes, for the twin's cards
  bool cards_differ = false;
  int hidden_commands = 0;
};

/// `entry` and `luck` are those of the real move, and there is no entry if that was refused.
Twin make_twin(const Watched& watched, const LogEntry* entry, const Luck& luck, const MemoryRecords& past,
               Moment moment);

}  // namespace asterism
