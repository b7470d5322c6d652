#include "campaign/sight/news.hpp"

#include "base/containers.hpp"
#include "base/text.hpp"

namespace asterism {

std::vector<GameEvent> news_for(const Viewer& viewer, const Entry& entry) {
  std::vector<GameEvent> told;
  for (const Announcement& announcement : entry.announcements) {
    const Telling* telling =
        find_where(announcement, [&](const Telling& one) { return viewer.hears(one.audience); });
    if (telling == nullptr) continue;
    const Topic topic = std::visit([](const auto& news) { return news.topic; }, telling->news);
    // Numbered among those that this seat hears, so that no gap shows a hidden one.
    told.push_back({{telling->news}, text(entry.id.value, "-", told.size()), entry.at, topic, telling->text});
  }
  return told;
}

}  // namespace asterism
