#include "protocol/bulletin.hpp"

#include <functional>

#include "campaign/sight/news.hpp"
#include "campaign/sight/view.hpp"
#include "json/write.hpp"

namespace asterism {

Sections::Sections(const View& view) {
  constexpr std::size_t usual_count = 8;
  sections_.reserve(usual_count);
  const auto write = [&](std::string_view name, const auto& section) {
    const std::size_t place = places_++;
    if (!section) return;
    const std::size_t start = text_.written().size();
    json::write<Reach::shown>(text_, *section);
    const std::string_view written = text_.written().substr(start);
    sections_.push_back({name, place, start, written.size(), std::hash<std::string_view>()(written)});
  };
  view.visit_members([&](const auto&... groups) { (for_each_member(groups.value, write), ...); });
}

void Sections::add_changed(json::Output& frame, SectionsSent& sent) const {
  sent.resize(places_);
  for (const Section& section : sections_) {
    if (std::exchange(sent[section.place], section.hash) == section.hash) continue;
    frame.add_name(section.name);
    frame.add(text_.written().substr(section.start, section.size));
  }
}

std::string_view Bulletin::events_for(const Viewer& viewer) {
  for (const auto& [first, events] : events_) {
    if (hear_alike(first, viewer, entry_)) return events;
  }
  return events_.emplace_back(viewer, json::shown(news_for(viewer, entry_))).second;
}

const Sections& Bulletin::common_sections_for(const Viewer& viewer) {
  std::optional<Sections>& sections = viewer.is_dm() ? for_dm_ : for_others_;
  if (!sections) {
    View view;
    fill_common(view, viewer, touched_);
    sections.emplace(view);
  }
  return *sections;
}

}  // namespace asterism
