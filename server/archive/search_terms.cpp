#include "archive/search_terms.hpp"

#include <algorithm>
#include <cstdint>
#include <set>
#include <string_view>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "campaign/view_chronicle.hpp"

namespace asterism::archive {
namespace {

using Names = std::vector<std::string>;

constexpr std::string_view of_everyone = "e";
constexpr std::string_view of_dm = "d";

std::string of_seat(const SeatId& seat) {
  return text("s", seat.value);
}

/// Of the whispers between two seats or, given one twice, of all of its own.
std::string of_whispers(const SeatId& one, const SeatId& other) {
  const std::string_view first = one.value;
  const std::string_view second = other.value;
  return text("w", std::min(first, second), "_", std::max(first, second));
}

Names audiences_of(const LoggedMessage& message) {
  if (const auto* said = get_if<Said>(&message.news); said != nullptr && said->to) {
    return {of_whispers(said->seat, said->seat), of_whispers(*said->to, *said->to),
            of_whispers(said->seat, *said->to)};
  }
  if (message.audience.everyone) return {std::string(of_everyone)};
  Names names{std::string(of_dm)};
  for (const SeatId& seat : message.audience.seats) names.push_back(of_seat(seat));
  return names;
}

Names audiences_of(const Viewer& viewer) {
  const SeatId& own = viewer.seat().id;
  const bool is_watched = !viewer.is_either(own, own);
  return {std::string(of_everyone), viewer.is_dm() ? std::string(of_dm) : of_seat(own),
          of_whispers(own, is_watched ? viewer.state().roster().dm().id : own)};
}

/// A run of one to three characters of a word, as a number. FTS5's own trigrams would miss the shorter ones,
/// which in Chinese are whole words. Few enough numbers keep the index small whatever people type.
using Gram = std::uint16_t;
constexpr std::size_t longest_gram = 3;

Gram gram_of(std::u32string_view points) {
  std::uint32_t hash = 2'166'136'261;  // FNV-1a
  for (const char32_t point : points) hash = (hash ^ point) * 16'777'619U;
  return static_cast<Gram>(hash ^ (hash >> 16U));
}

std::u32string points_of(std::string_view word) {
  std::u32string points;
  while (!word.empty()) points += take_code_point(word);
  return points;
}

std::vector<Gram> distinct(std::vector<Gram> grams) {
  std::sort(grams.begin(), grams.end());
  grams.erase(std::unique(grams.begin(), grams.end()), grams.end());
  return grams;
}

std::vector<Gram> grams_in(std::string_view line) {
  std::vector<Gram> grams;
  for (const std::string& word : search_words(line)) {
    const std::u32string points = points_of(word);
    for (std::u32string_view rest = points; !rest.empty(); rest.remove_prefix(1)) {
      for (std::size_t size = 1; size <= std::min(longest_gram, rest.size()); ++size)
        grams.push_back(gram_of(rest.substr(0, size)));
    }
  }
  return distinct(std::move(grams));
}

/// Enough to cover each word. More would cost more to look up than they save.
std::vector<Gram> grams_to_find(const Names& words) {
  constexpr std::size_t most = 32;
  std::vector<Gram> grams;
  for (const std::string& word : words) {
    const std::u32string points = points_of(word);
    std::u32string_view rest = points;
    for (; rest.size() > longest_gram;
         rest.remove_prefix(std::min<std::size_t>(2, rest.size() - longest_gram)))
      grams.push_back(gram_of(rest.substr(0, longest_gram)));
    grams.push_back(gram_of(rest));
  }
  grams = distinct(std::move(grams));
  grams.resize(std::min(grams.size(), most));
  return grams;
}

/// Every line has this, so that even a plain page passes over what its reader did not hear.
struct AnyLine {
  auto operator<=>(const AnyLine&) const = default;
};

std::string feature(AnyLine /*line*/) {
  return "l";
}
std::string feature(Gram gram) {
  return std::to_string(gram);
}
std::string feature(Topic topic) {
  return text("t", name_of(topic));
}
std::string feature(const CharacterId& character) {
  return text("c", character.value);
}

void add_terms(std::string& terms, const Names& audiences, const std::string& feature) {
  for (const std::string& audience : audiences)
    terms.append(" ").append(audience).append("_").append(feature);
}

template <class Visit>
void each_message(const LogEntry& entry, Visit visit) {
  for (const LoggedAnnouncement& announcement : entry.announcements) {
    for (const LoggedMessage& message : announcement) visit(message);
  }
}

/// For those who heard both that the step was about someone, and that it was undone.
void add_terms_of_step(std::string& terms, const LogEntry& undo, const LogEntry& step) {
  Names told;
  each_message(undo, [&](const LoggedMessage& message) {
    for (std::string& audience : audiences_of(message)) told.push_back(std::move(audience));
  });
  each_message(step, [&](const LoggedMessage& message) {
    Names both = message.audience.everyone ? told : audiences_of(message);
    if (!contains(told, of_everyone))
      std::erase_if(both, [&](const std::string& audience) { return !contains(told, audience); });
    for (const CharacterId& character : characters_in(message.news))
      add_terms(terms, both, feature(character));
  });
}

}  // namespace

std::string term_of(const EntryId& id) {
  return text("i", id.value);
}

const EntryId* step_undone_by(const LogEntry& entry) {
  const EntryId* step = nullptr;
  each_message(entry, [&](const LoggedMessage& message) {
    if (const auto* undone = get_if<Undone>(&message.news)) step = &undone->step;
  });
  return step;
}

std::string terms_of(const LogEntry& entry, const LogEntry* step) {
  std::string terms = term_of(entry.id);
  each_message(entry, [&](const LoggedMessage& message) {
    const Names audiences = audiences_of(message);
    add_terms(terms, audiences, feature(AnyLine{}));
    add_terms(terms, audiences, feature(visit([](const auto& news) { return news.topic; }, message.news)));
    for (const CharacterId& character : characters_in(message.news))
      add_terms(terms, audiences, feature(character));
    for (const Gram gram : grams_in(message.text)) add_terms(terms, audiences, feature(gram));
  });
  if (step != nullptr) add_terms_of_step(terms, entry, *step);
  return terms;
}

std::vector<Names> terms_to_look_up(const Viewer& viewer, const ChronicleFilter& filter) {
  const Names audiences = audiences_of(viewer);
  std::vector<Names> lists;
  const auto want_any_of = [&](const auto& wanted) {
    Names& terms = lists.emplace_back();
    for (const auto& each : std::set(wanted.begin(), wanted.end())) {
      for (const std::string& audience : audiences) terms.push_back(text(audience, "_", feature(each)));
    }
  };
  for (const Gram gram : grams_to_find(filter.words)) want_any_of(std::vector{gram});
  if (filter.topics) want_any_of(*filter.topics);
  if (filter.character) want_any_of(std::vector{*filter.character});
  if (lists.empty()) want_any_of(std::vector{AnyLine{}});
  return lists;
}

}  // namespace asterism::archive
