#include "campaign/view_news.hpp"

#include <algorithm>

#include "base/containers.hpp"
#include "base/text.hpp"

namespace asterism {
namespace {

bool reaches(const Viewer& viewer, const LoggedMessage& message) {
  // By its two ends and not its audience, so that this holds for every whisper in any log.
  const auto* said = get_if<Said>(&message.news);
  return said != nullptr && said->to ? viewer.is_either(said->seat, *said->to)
                                     : viewer.hears(message.audience);
}

const LoggedMessage* message_for(const Viewer& viewer, const LoggedAnnouncement& announcement) {
  return find_where(announcement, [&](const LoggedMessage& message) { return reaches(viewer, message); });
}

bool is_said_to_all(const LoggedMessage& message, const LoggedAnnouncement& announcement) {
  return std::any_of(announcement.begin(), announcement.end(), [&](const LoggedMessage& other) {
    return other.audience.everyone && (&other == &message || other.text == message.text);
  });
}

}  // namespace

std::vector<GameEvent> news_for(const Viewer& viewer, const LogEntry& entry) {
  std::vector<GameEvent> told;
  for (const LoggedAnnouncement& announcement : entry.announcements) {
    const LoggedMessage* message = message_for(viewer, announcement);
    if (message == nullptr) continue;
    const Topic topic = visit([](const auto& news) { return news.topic; }, message->news);
    // Numbered among those that this seat hears, so that no gap shows a hidden one.
    told.push_back({{message->news}, text(entry.id.value, "-", told.size()), entry.at, topic, message->text});
    if (!is_said_to_all(*message, announcement)) told.back().private_ = true;
  }
  return told;
}

bool tells(const Viewer& viewer, const LogEntry& entry, const std::function<bool(const News&)>& matches) {
  return std::any_of(entry.announcements.begin(), entry.announcements.end(),
                     [&](const LoggedAnnouncement& announcement) {
                       const LoggedMessage* message = message_for(viewer, announcement);
                       return message != nullptr && matches(message->news);
                     });
}

bool hear_alike(const Viewer& one, const Viewer& other, const LogEntry& entry) {
  return std::all_of(entry.announcements.begin(), entry.announcements.end(),
                     [&](const LoggedAnnouncement& announcement) {
                       return message_for(one, announcement) == message_for(other, announcement);
                     });
}

std::vector<CharacterId> characters_in(const News& news) {
  std::vector<CharacterId> found;
  const auto note = [&](const std::optional<CharacterId>& character) {
    if (character) found.push_back(*character);
  };
  visit(
      [&](const auto& about) {
        if constexpr (requires { note(about.character); }) note(about.character);
        if constexpr (requires { note(about.from); }) note(about.from);
        if constexpr (requires { note(about.to); }) note(about.to);
      },
      news);
  return found;
}

}  // namespace asterism
