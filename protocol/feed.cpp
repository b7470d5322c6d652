#include "protocol/feed.hpp"

#include "json/write.hpp"
#include "protocol/frames.hpp"

namespace asterism {
namespace {

template <class T>
void add(json::Output& frame, std::string_view name, const T& value) {
  json::write_member<Reach::shown>(frame, name, value);
}

void open_frame(json::Output& frame, std::string_view type) {
  frame.add('{');
  add(frame, "type", type);
}

}  // namespace

std::string Feed::welcome(const Viewer& viewer) {
  json::Output frame;
  open_frame(frame, WelcomeFrame::type);
  add(frame, "seat", viewer.seat().id);
  add(frame, "role", viewer.seat().role);
  return end_with_whole_view(frame, viewer);
}

std::string Feed::update(const Viewer& viewer, Bulletin& bulletin, std::optional<std::string_view> re) {
  json::Output frame;
  open_frame(frame, UpdateFrame::type);
  add(frame, "re", re);
  const std::string_view events = bulletin.events_for(viewer);
  frame.add_name("events");
  frame.add(events);
  View own;
  fill_own(own, viewer, bulletin.touched());
  const Sections own_sections(own);
  const bool view_changed = end_with(frame, {&bulletin.common_sections_for(viewer), &own_sections});
  return re || events != "[]" || view_changed ? std::string(frame.written()) : std::string();
}

std::string Feed::duplicate(const Viewer& viewer, const Entry& first, std::string_view re) {
  json::Output frame;
  open_frame(frame, UpdateFrame::type);
  add(frame, "re", re);
  add(frame, "duplicate", true);
  add(frame, "events", news_for(viewer, first));
  return end_with_whole_view(frame, viewer);
}

std::string Feed::end_with_whole_view(json::Output& frame, const Viewer& viewer) {
  sent_.clear();
  const Sections all(view_of(viewer));
  end_with(frame, {&all});
  return std::string(frame.written());
}

bool Feed::end_with(json::Output& frame, std::initializer_list<const Sections*> view) {
  frame.add_name("view");
  frame.add('{');
  const std::size_t opened = frame.written().size();
  for (const Sections* sections : view) sections->add_changed(frame, sent_);
  const bool wrote = frame.written().size() > opened;
  frame.add("}}");
  return wrote;
}

std::string encode_error(const std::optional<std::string>& re, const Refusal& refusal) {
  return json::shown(ErrorFrame{re, refusal.code, refusal.message});
}

}  // namespace asterism
