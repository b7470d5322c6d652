#include "campaign/entry_writer.hpp"

#include <typeindex>
#include <unordered_map>
#include <utility>

#include "base/containers.hpp"
#include "base/invariant.hpp"
#include "campaign/apply_event.hpp"
#include "campaign/history.hpp"
#include "campaign/view_news.hpp"

namespace asterism {
namespace {

template <class Variant, class Alternative>
void lift_one(std::any& value, Variant& into) {
  into.template emplace<Alternative>(std::move(*std::any_cast<Alternative>(&value)));
}

template <class Variant, class... Alternatives>
void lift_among(TypeList<Alternatives...> /*list*/, std::any& value, Variant& into) {
  static const std::unordered_map<std::type_index, void (*)(std::any&, Variant&)> lifters{
      {typeid(Alternatives), &lift_one<Variant, Alternatives>}...};
  const auto* lifter = find_in(lifters, std::type_index(value.type()));
  if (lifter == nullptr) throw FaultyRule(text("No game lists ", value.type().name(), "."));
  (*lifter)(value, into);
}

template <class Variant>
void lift(std::any value, Variant& into) {
  lift_among(AlternativesOf<Variant>{}, value, into);
}

Standing with_share(Standing standing, std::any share) {
  VariantOf<Games::Standing> changed;
  lift(std::move(share), changed);
  std::visit([&]<class Share>(Share& own) { static_cast<Share&>(standing) = std::move(own); }, changed);
  return standing;
}

}  // namespace

EntryWriter::EntryWriter(const State& state, const Seat& seat, Chance& chance, std::string_view rule)
    : Decision(state, seat, chance), rule_(rule), draft_(state) {
  entry_.id = {chance.token()};
  entry_.seat = seat.id;
  constexpr std::size_t usual_events = 3;
  entry_.events.reserve(usual_events);
}

template <class Check>
void EntryWriter::blame_rule_unless(Check holds) const {
  try {
    holds();
  } catch (const std::exception& fault) {
    throw FaultyRule(text("The rule for ", rule_, " is faulty. ", fault.what()));
  }
}

LogEntry EntryWriter::finish(Time now) && {
  entry_.at = now;
  for (BookmarkPut& moved : bookmarks_moved_by(entry_, draft_)) record(std::move(moved));
  entry_.undoable = is_a_step(entry_);
  blame_rule_unless([&] {
    const auto& said = entry_.announcements;
    ensure(!entry_.undoable || (!said.empty() && !said.front().empty()), "A step does not say what it did.");
    check_invariants(draft_, changed_);
  });
  for (Document& document : entry_.papers) document.at = now;
  return std::move(entry_);
}

void EntryWriter::record(std::any event) {
  lift(std::move(event), entry_.events.emplace_back());
  blame_rule_unless([&] {
    changed_ |= visit([&](const auto& change) { return apply_event(draft_, change); }, entry_.events.back());
  });
}

void EntryWriter::announce(Announcement announcement) {
  LoggedAnnouncement& logged = entry_.announcements.emplace_back();
  logged.reserve(announcement.size());
  for (AudienceMessage& message : announcement) {
    logged.push_back({std::move(message.audience), std::move(message.text)});
    lift(std::move(message.news.value), logged.back().news);
  }
}

void EntryWriter::file(std::string key, std::any document) {
  entry_.papers.push_back({.key = std::move(key)});
  lift(std::move(document), entry_.papers.back().body);
}

void EntryWriter::put_standing(const CharacterId& character, std::any share) {
  const Standing* before = find_in(draft_.part<Standings>(), character);
  record(StandingPut{character, with_share(before != nullptr ? *before : Standing{}, std::move(share))});
}

void EntryWriter::restore_standing(const CharacterId& character) {
  record(StandingPut{character, draft_.part<Departed>().left.at(character)});
  record(DepartedPut{character});
}

void EntryWriter::put_left_behind(const CharacterId& character, std::any share) {
  record(DepartedPut{character, with_share(draft_.part<Departed>().left.at(character), std::move(share))});
}

}  // namespace asterism
