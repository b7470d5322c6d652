#include "protocol/shared_update.hpp"

#include "base/hash.hpp"
#include "campaign/state.hpp"
#include "campaign/view_news.hpp"
#include "json/write.hpp"

namespace asterism {
namespace {

template <class Section>
void write_section(json::Output& out, const Viewer& viewer) {
  json::write<Reach::shown>(out, Section::build(viewer));
}

template <class... Sections>
constexpr auto writers_of(TypeList<Sections...> /*sections*/) {
  return std::array{&write_section<Sections>...};
}

}  // namespace

SectionWriter::Written SectionWriter::write(std::size_t section, const Viewer& viewer) {
  std::optional<Written>& shareable = (viewer.is_dm() ? for_dm_ : for_the_rest_)[section];
  const SeatId& seat = viewer.seat().id;
  if (shareable && !shareable->sources.seats.may_hold(seat)) return *shareable;

  static constexpr auto writers = writers_of(MemberTypes<View>{});
  ViewSources sources{.parts = part_set<Roster>()};  // the seat's role is from there
  const std::size_t start = text_.written().size();
  text_.add_word(json::names_in<View>[section]);
  writers[section](text_, viewer.noting(sources));

  const std::string_view text = text_.written().substr(start);
  const Written written{start, text.size(), quick_hash(text), sources};
  if (!sources.seats.may_hold(seat)) shareable = written;
  return written;
}

std::string_view SharedUpdate::events_for(const Viewer& viewer) {
  for (const auto& [first, events] : events_) {
    if (hear_alike(first, viewer, entry_)) return events;
  }
  return events_.emplace_back(viewer, json::shown(news_for(viewer, entry_))).second;
}

json::Output& SharedUpdate::blank_frame() {
  frame_.clear();
  return frame_;
}

}  // namespace asterism
