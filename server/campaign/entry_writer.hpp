// Lifts what the games' rules record into an entry of the log, and tries each event on a draft. So a faulty
// rule is found before anything is saved.
#pragma once

#include "campaign/campaign.hpp"
#include "campaign/draft.hpp"
#include "table/core/decision.hpp"

namespace asterism {

class EntryWriter final : public Decision {
 public:
  /// `rule` names what is being decided, should it prove faulty.
  EntryWriter(const State& state, const Seat& seat, Chance& chance, std::string_view rule);

  const Draft& draft() const { return draft_; }

  /// Throws `FaultyRule` unless the entry applies, and leaves every invariant true.
  LogEntry finish(Time now) &&;

  void record(std::any event) override;
  void announce(Announcement announcement) override;
  void belong_to(Episode episode) override { entry_.episode = episode; }
  void file(std::string key, std::any document) override;
  void put_standing(const CharacterId& character, std::any share) override;
  void erase_standing(const CharacterId& character) override { record(StandingErased{character}); }
  void restore_standing(const CharacterId& character) override;
  void put_left_behind(const CharacterId& character, std::any share) override;

  void on_arrival(const Character& character) override { Games::on_arrival(*this, character); }
  void on_sheet_change(const Character& before, const Character& after) override {
    Games::on_sheet_change(*this, before, after);
  }
  void on_retiring(const Character& character) override { Games::on_retiring(*this, character); }
  void on_leaving(const Character& character) override { Games::on_leaving(*this, character); }
  void on_abandoned(const Character& character) override { Games::on_abandoned(*this, character); }

  Found find_part(const TypeKey& type, Depth depth) const override { return draft_.find_part(type, depth); }
  Found find_standing(const TypeKey& share, const CharacterId& character, Depth depth) const override {
    return draft_.find_standing(share, character, depth);
  }

 private:
  template <class Check>
  void blame_rule_unless(Check holds) const;

  std::string_view rule_;
  Draft draft_;
  PartSet changed_;
  LogEntry entry_;
};

}  // namespace asterism
