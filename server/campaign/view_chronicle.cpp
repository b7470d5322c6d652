#include "campaign/view_chronicle.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <sstream>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace asterism {
namespace {

bool is_on_topic(const GameEvent& line, const ChronicleFilter& filter) {
  return !filter.topics || contains(*filter.topics, line.topic);
}

bool has_words(const GameEvent& line, const ChronicleFilter& filter) {
  if (filter.words.empty()) return true;
  const std::string said = search_form(line.text);
  return std::all_of(filter.words.begin(), filter.words.end(),
                     [&](const std::string& word) { return said.find(word) != std::string::npos; });
}

bool is_about(const GameEvent& line, const CharacterId& character) {
  return contains(characters_in(line.news.value), character);
}

bool undoes_step_about(const Viewer& viewer, const Records& records, const LogEntry& entry,
                       const GameEvent& line, const CharacterId& character) {
  const auto* undone = get_if<Undone>(&line.news.value);
  if (undone == nullptr) return false;
  std::vector<GameEvent> heard;
  records.each_entry_back(entry.id, [&](const LogEntry& earlier) {
    if (earlier.id == undone->step) heard = news_for(viewer, earlier);
    return earlier.id != undone->step;
  });
  return std::any_of(heard.begin(), heard.end(),
                     [&](const GameEvent& old) { return is_about(old, character); });
}

/// Gathers whole entries, newest first, until `is_full` says that the next one with news belongs on another
/// page. A cursor is always an entry that the viewer heard of, so it shows nothing of those between.
template <class IsFull>
ChroniclePage gather(const Viewer& viewer, const Records& records, const std::optional<EntryId>& before,
                     const ChronicleFilter& filter, IsFull is_full) {
  ChroniclePage page;
  std::optional<EntryId> oldest;
  records.each_candidate_back(viewer, filter, before, [&](const LogEntry& entry) {
    std::vector<GameEvent> news = news_for(viewer, entry);
    std::erase_if(news, [&](const GameEvent& line) {
      return !is_on_topic(line, filter) || !has_words(line, filter) ||
             (filter.character && !is_about(line, *filter.character) &&
              !undoes_step_about(viewer, records, entry, line, *filter.character));
    });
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

std::vector<std::string> search_words(std::string_view text) {
  std::istringstream words(search_form(text));
  return {std::istream_iterator<std::string>(words), {}};
}

ChroniclePage answer(const Viewer& viewer, const Records& records, const ChronicleQuery& query) {
  const ChronicleFilter filter{
      search_words(checked_passage(query.search.value_or(""), "A search", limits::target)), query.topics,
      query.character};
  const auto is_full = [](const std::vector<GameEvent>& events, const LogEntry&) {
    return events.size() >= limits::page;
  };
  return gather(reader(viewer, query.public_only), records, query.before, filter, is_full);
}

Recap answer(const Viewer& viewer, const Records& records, const RecapQuery& query) {
  constexpr int day = 24 * 60;
  const int utc_offset = checked_number(query.utc_offset.value_or(0), "A clock's offset", -day, day);
  const auto is_full = [](const std::vector<GameEvent>& events, const LogEntry& older) {
    return events.size() >= limits::recap || events.back().at > older.at + limits::silence_between_evenings;
  };
  const ChroniclePage evening = gather(reader(viewer, query.public_only), records, query.before, {}, is_full);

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
