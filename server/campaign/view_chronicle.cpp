#include "campaign/view_chronicle.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace asterism {
namespace {

constexpr std::chrono::milliseconds silence_between_evenings = std::chrono::hours(5);

/// Gathers whole entries, newest first, until `is_full` says that the next one with news belongs on another
/// page. A cursor is always an entry that the viewer heard of, so it shows nothing of those between.
template <class Wanted, class IsFull>
ChroniclePage gather(const Viewer& viewer, const Records& records, const std::optional<EntryId>& before,
                     Wanted wanted, IsFull is_full) {
  ChroniclePage page;
  std::optional<EntryId> oldest;
  records.each_entry_back(before, [&](const LogEntry& entry) {
    std::vector<GameEvent> news = news_for(viewer, entry);
    std::erase_if(news, [&](const GameEvent& event) { return !wanted(event); });
    if (news.empty()) return true;
    if (oldest && is_full(page.events, entry)) {
      page.next = oldest;
      return false;
    }
    oldest = entry.id;
    std::move(news.rbegin(), news.rend(), std::back_inserter(page.events));
    return true;
  });
  std::reverse(page.events.begin(), page.events.end());
  return page;
}

Viewer reader(const Viewer& viewer, std::optional<bool> public_only) {
  return public_only.value_or(false) ? Viewer::stranger(viewer.state()) : viewer;
}

bool is_about(const News& news, const CharacterId& character) {
  return std::visit(
      [&](const auto& about) {
        if constexpr (requires { about.character == character; }) return about.character == character;
        if constexpr (requires { about.from == character; })
          return about.from == character || about.to == character;
        return false;
      },
      news);
}

/// What people typed must not become formatting, a link or HTML.
std::string as_plain_markdown(std::string_view words) {
  constexpr std::string_view special = "\\`*_[]<>#|~&!";
  std::string out;
  for (const char letter : words) {
    if (special.find(letter) != std::string_view::npos) out += '\\';
    out += letter == '\n' || letter == '\r' ? ' ' : letter;
  }
  return out;
}

std::string two_digits(long number) {
  return text(number < 10 ? "0" : "", number);
}

struct LocalTime {
  std::string date;
  std::string clock;
};

LocalTime local_time(Time at, int utc_offset) {
  using namespace std::chrono;
  const auto local = floor<minutes>(sys_time<milliseconds>(milliseconds(at))) + minutes(utc_offset);
  const year_month_day date(floor<days>(local));
  const hh_mm_ss clock(local - floor<days>(local));
  return {text(static_cast<int>(date.year()), "-", two_digits(static_cast<unsigned>(date.month())), "-",
               two_digits(static_cast<unsigned>(date.day()))),
          text(two_digits(clock.hours().count()), ":", two_digits(clock.minutes().count()))};
}

}  // namespace

ChroniclePage answer(const Viewer& viewer, const Records& records, const ChronicleQuery& query) {
  const std::string sought =
      search_form(checked_passage(query.search.value_or(""), "A search", limits::target));
  const auto wanted = [&](const GameEvent& event) {
    return (!query.topics || contains(*query.topics, event.topic)) &&
           (!query.character || is_about(event.news.value, *query.character)) &&
           (sought.empty() || search_form(event.text).find(sought) != std::string::npos);
  };
  const auto is_full = [](const std::vector<GameEvent>& events, const LogEntry&) {
    return events.size() >= limits::page;
  };
  return gather(reader(viewer, query.public_only), records, query.before, wanted, is_full);
}

Recap answer(const Viewer& viewer, const Records& records, const RecapQuery& query) {
  constexpr int day = 24 * 60;
  const int utc_offset = checked_number(query.utc_offset.value_or(0), "A clock's offset", -day, day);
  const auto is_full = [](const std::vector<GameEvent>& events, const LogEntry& older) {
    return events.size() >= limits::recap || events.back().at > older.at + silence_between_evenings.count();
  };
  const ChroniclePage evening = gather(
      reader(viewer, query.public_only), records, query.before, [](const GameEvent&) { return true; },
      is_full);

  Recap recap{.markdown = text("# ", as_plain_markdown(viewer.state().roster().name), "\n"),
              .earlier = evening.next};
  if (evening.events.empty()) return recap;
  recap.began = evening.events.front().at;
  recap.ended = evening.events.back().at;
  recap.markdown += text("\n## ", local_time(recap.began, utc_offset).date, "\n\n");
  for (const GameEvent& event : evening.events) {
    recap.markdown +=
        text("- ", local_time(event.at, utc_offset).clock, " ", as_plain_markdown(event.text), "\n");
  }
  return recap;
}

}  // namespace asterism
