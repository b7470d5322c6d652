// Finds one evening in the log, reading back from the newest entry.
#include <algorithm>
#include <iterator>
#include <utility>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "campaign/view_chronicle.hpp"

namespace asterism {
namespace {

/// As many as one cast makes. A DM who tries something out, or a player who draws a card, makes fewer.
constexpr int lines_of_play = 3;

bool is_play(const GameEvent& event) {
  const News& news = event.news.value;
  // Foes are made ready beforehand.
  if (holds_alternative<FoesAdded>(news) || holds_alternative<FoeUpdated>(news) ||
      holds_alternative<FoesRemoved>(news))
    return false;
  return event.topic == Topic::magic || event.topic == Topic::tests || event.topic == Topic::rests ||
         event.topic == Topic::fight;
}

class EveningSearch {
 public:
  EveningSearch(const Viewer& viewer, const EveningQuery& query)
      : stranger_(Viewer::stranger(viewer.state())),
        reader_(query.public_only.value_or(false) ? stranger_ : viewer),
        query_(query) {}

  /// Says whether to go on.
  bool read(const LogEntry& entry) {
    std::vector<GameEvent> heard = news_for(reader_, entry);
    const std::vector<GameEvent> open = news_for(stranger_, entry);
    if (!open.empty() && oldest_) {
      const bool is_full = open_lines_ >= limits::recap;
      if (is_full || evening_.began > entry.at + limits::silence_between_evenings) {
        if (is_full || is_wanted()) {
          evening_.earlier = oldest_;
          return false;
        }
        pass_over();
      }
    }
    std::erase_if(heard, [&](const GameEvent& event) { return !is_asked_for(event); });
    if (!open.empty() || evening_.events.size() + undecided_.size() < 2 * limits::recap)
      std::move(heard.rbegin(), heard.rend(), std::back_inserter(undecided_));
    if (!open.empty()) extend_to(entry, open);
    return true;
  }

  EveningLines finish() && {
    if (!oldest_ || !is_wanted()) return {};
    std::reverse(evening_.events.begin(), evening_.events.end());
    return std::move(evening_);
  }

 private:
  bool is_asked_for(const GameEvent& event) const {
    return !query_.types ||
           contains(*query_.types, visit([](const auto& news) { return news.type; }, event.news.value));
  }

  bool is_wanted() const {
    return (!query_.played.value_or(false) || played_ >= lines_of_play) &&
           evening_.ended <= query_.ended_by.value_or(evening_.ended);
  }

  void pass_over() {
    evening_.passed.push_back(oldest_.value());
    evening_.events.clear();
    oldest_.reset();
    played_ = 0;
  }

  void extend_to(const LogEntry& entry, const std::vector<GameEvent>& open) {
    std::move(undecided_.begin(), undecided_.end(), std::back_inserter(evening_.events));
    undecided_.clear();
    if (!oldest_) evening_.ended = entry.at;
    evening_.began = entry.at;
    oldest_ = entry.id;
    open_lines_ += open.size();
    played_ += static_cast<int>(std::count_if(open.begin(), open.end(), is_play));
  }

  Viewer stranger_;
  Viewer reader_;
  const EveningQuery& query_;
  EveningLines evening_;              ///< its events are newest first until the end
  std::vector<GameEvent> undecided_;  ///< private, and this evening's only if it began earlier still
  std::optional<EntryId> oldest_;     ///< public entry of this evening
  std::size_t open_lines_ = 0;        ///< in all the evenings read
  int played_ = 0;
};

}  // namespace

EveningLines answer(const Viewer& viewer, const Records& records, const EveningQuery& query) {
  require(!query.types || query.types->size() <= AllNews::size, Code::bad_request,
          "That is more types than there are.");
  EveningSearch search(viewer, query);
  records.each_entry_back(query.before, [&](const LogEntry& entry) { return search.read(entry); });
  return std::move(search).finish();
}

}  // namespace asterism
