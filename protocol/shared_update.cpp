#include "protocol/shared_update.hpp"

#include <functional>

#include "base/containers.hpp"
#include "campaign/sight/news.hpp"
#include "campaign/sight/view.hpp"
#include "json/write.hpp"

namespace asterism {

Sections::Sections(const View& view) {
  std::size_t place = 0;
  const auto write = [&](const json::Name& name, const auto& section) {
    if (section) {
      const std::size_t start = text_.written().size();
      text_.add_word(name);
      json::write<Reach::shown>(text_, *section);
      const std::string_view written = text_.written().substr(start);
      sections_.push_back({place, start, written.size(), std::hash<std::string_view>()(written)});
    }
    ++place;
  };
  const auto write_group = [&]<class Group>(const Group& group) {
    const json::Name* name = json::names_in<Group>.data();
    group.visit_members([&](const auto&... sections) { (write(*name++, sections), ...); });
  };
  view.visit_members([&]<class... Groups>(const Inline<Groups>&... groups) {
    static_assert((Groups::member_names.size() + ...) == section_count);
    (write_group(groups.value), ...);
  });
}

void Sections::add_changed(json::Output& frame, SectionsSent& sent, const Sections* overriding) const {
  for (const Section& section : sections_) {
    const auto takes_its_place = [&](const Section& other) { return other.place == section.place; };
    if (overriding != nullptr && find_where(overriding->sections_, takes_its_place) != nullptr) continue;
    if (std::exchange(sent[section.place], section.hash) == section.hash) continue;
    frame.separate();
    frame.add(text_.written().substr(section.start, section.size));
  }
}

std::string_view SharedUpdate::events_for(const Viewer& viewer) {
  for (const auto& [first, events] : events_) {
    if (hear_alike(first, viewer, entry_)) return events;
  }
  return events_.emplace_back(viewer, json::shown(news_for(viewer, entry_))).second;
}

const Sections& SharedUpdate::common_sections_for(const Viewer& viewer) {
  std::optional<Sections>& sections = viewer.is_dm() ? for_dm_ : for_others_;
  if (!sections) {
    View view;
    fill_common(view, viewer, touched_);
    sections.emplace(view);
  }
  return *sections;
}

json::Output& SharedUpdate::blank_frame() {
  frame_.clear();
  return frame_;
}

}  // namespace asterism
