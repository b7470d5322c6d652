#include "campaign/sight/news.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/text.hpp"

namespace asterism {
namespace {

const Telling* telling_for(const Viewer& viewer, const Announcement& announcement) {
  return find_where(announcement, [&](const Telling& telling) { return viewer.hears(telling.audience); });
}

bool is_said_to_all(const Telling& telling, const Announcement& announcement) {
  return std::any_of(announcement.begin(), announcement.end(), [&](const Telling& other) {
    return other.audience.everyone && (&other == &telling || other.text == telling.text);
  });
}

}  // namespace

std::vector<GameEvent> news_for(const Viewer& viewer, const Entry& entry) {
  std::vector<GameEvent> told;
  for (const Announcement& announcement : entry.announcements) {
    const Telling* telling = telling_for(viewer, announcement);
    if (telling == nullptr) continue;
    const Topic topic = std::visit([](const auto& news) { return news.topic; }, telling->news);
    // Numbered among those that this seat hears, so that no gap shows a hidden one.
    told.push_back({{telling->news}, text(entry.id.value, "-", told.size()), entry.at, topic, telling->text});
    if (!is_said_to_all(*telling, announcement)) told.back().private_ = true;
  }
  return told;
}

bool hear_alike(const Viewer& one, const Viewer& other, const Entry& entry) {
  return std::all_of(entry.announcements.begin(), entry.announcements.end(),
                     [&](const Announcement& announcement) {
                       return telling_for(one, announcement) == telling_for(other, announcement);
                     });
}

}  // namespace asterism
