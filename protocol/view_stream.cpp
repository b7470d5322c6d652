#include "protocol/view_stream.hpp"

#include "json/write.hpp"
#include "protocol/frames.hpp"

namespace asterism {
namespace {

namespace name {
constexpr json::Name seat("seat");
constexpr json::Name role("role");
constexpr json::Name re("re");
constexpr json::Name duplicate("duplicate");
constexpr json::Name events("events");
constexpr json::Name view("view");
}  // namespace name

template <class T>
void add(json::Output& frame, const json::Name& name, const T& value) {
  json::write_member<Reach::shown>(frame, name, value);
}

template <class Frame>
void open(json::Output& frame) {
  frame.add('{');
  json::write_type<Frame>(frame);
}

}  // namespace

std::string ViewStream::welcome(const Viewer& viewer) {
  json::Output frame;
  open<WelcomeFrame>(frame);
  add(frame, name::seat, viewer.seat().id);
  add(frame, name::role, viewer.seat().role);
  return end_with_whole_view(frame, viewer);
}

std::string_view ViewStream::update(const Viewer& viewer, SharedUpdate& shared,
                                    std::optional<std::string_view> re) {
  json::Output& frame = shared.blank_frame();
  open<UpdateFrame>(frame);
  add(frame, name::re, re);
  const std::string_view events = shared.events_for(viewer);
  frame.add_name(name::events);
  frame.add(events);

  add_view(frame, viewer, shared.sections(), shared.changed());
  if (!re && events == "[]" && frame.written().ends_with('{')) return {};
  frame.add("}}");
  return frame.written();
}

std::string ViewStream::duplicate(const Viewer& viewer, const LogEntry& first, std::string_view re) {
  json::Output frame;
  open<UpdateFrame>(frame);
  add(frame, name::re, re);
  add(frame, name::duplicate, true);
  add(frame, name::events, news_for(viewer, first));
  return end_with_whole_view(frame, viewer);
}

std::string ViewStream::end_with_whole_view(json::Output& frame, const Viewer& viewer) {
  sent_ = {};
  SectionWriter sections;
  add_view(frame, viewer, sections, PartSet::all());
  frame.add("}}");
  return std::string(frame.written());
}

/// Leaves the view's object open. Which sections were built again is itself a secret, so only a difference is
/// sent.
void ViewStream::add_view(json::Output& frame, const Viewer& viewer, SectionWriter& sections,
                          PartSet changed) {
  frame.add_name(name::view);
  frame.add('{');
  for (std::size_t section = 0; section < section_count; ++section) {
    SectionSent& sent = sent_[section];
    if (!changed.meets(sent.read)) continue;
    const SectionWriter::Written written = sections.write(section, viewer);
    sent.read = written.sources.parts;
    if (std::exchange(sent.hash, written.hash) == written.hash) continue;
    frame.separate();
    frame.add(sections.text_of(written));
  }
}

std::string encode_error(const std::optional<std::string>& re, const Refusal& refusal) {
  return json::shown(ErrorFrame{re, refusal.code, refusal.message});
}

}  // namespace asterism
