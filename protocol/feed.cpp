#include "protocol/feed.hpp"

#include <functional>
#include <utility>

#include "json/write.hpp"
#include "protocol/frames.hpp"

namespace asterism {
namespace {

constexpr std::size_t usual_frame_size = 2048;

template <class T>
void add(std::string& frame, std::string_view name, const T& value) {
  json::write_member<Reach::shown>(frame, name, value);
}

std::string open_frame(std::string_view type) {
  std::string frame;
  frame.reserve(usual_frame_size);
  frame += '{';
  add(frame, "type", type);
  return frame;
}

}  // namespace

std::string Feed::welcome(const Viewer& viewer) {
  std::string frame = open_frame(WelcomeFrame::type);
  add(frame, "seat", viewer.seat().id);
  add(frame, "role", viewer.seat().role);
  sent_.clear();
  write_view(frame, viewer, Parts::all);
  return frame;
}

std::string Feed::update(const Viewer& viewer, const Entry& entry, Parts touched,
                         std::optional<std::string_view> re) {
  const std::vector<GameEvent> events = news_for(viewer, entry);
  std::string frame = open_frame(UpdateFrame::type);
  add(frame, "re", re);
  add(frame, "events", events);
  const bool view_changed = write_view(frame, viewer, touched);
  if (!re && events.empty() && !view_changed) frame.clear();
  return frame;
}

std::string Feed::duplicate(const Viewer& viewer, const Entry& first, std::string_view re) {
  std::string frame = open_frame(UpdateFrame::type);
  add(frame, "re", re);
  add(frame, "duplicate", true);
  add(frame, "events", news_for(viewer, first));
  sent_.clear();
  write_view(frame, viewer, Parts::all);
  return frame;
}

bool Feed::write_view(std::string& frame, const Viewer& viewer, Parts touched) {
  json::write_name(frame, "view");
  frame += '{';
  const std::size_t opened = frame.size();
  std::size_t index = 0;
  const auto write_if_changed = [&](std::string_view name, const auto& section) {
    if (index == sent_.size()) sent_.push_back(0);
    std::size_t& sent = sent_[index++];
    if (!section) return;
    const std::size_t before = frame.size();
    json::write_name(frame, name);
    const std::size_t start = frame.size();
    json::write<Reach::shown>(frame, *section);
    const std::size_t hash = std::hash<std::string_view>()(std::string_view(frame).substr(start));
    if (std::exchange(sent, hash) == hash) frame.resize(before);
  };
  const View view = view_of(viewer, touched);
  view.visit_members([&](const auto&... groups) { (for_each_member(groups.value, write_if_changed), ...); });
  const bool wrote = frame.size() > opened;
  frame += "}}";
  return wrote;
}

std::string encode_error(const std::optional<std::string>& re, const Refusal& refusal) {
  return json::shown(ErrorFrame{re, refusal.code, refusal.message});
}

}  // namespace asterism
