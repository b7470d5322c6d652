#include "spreadsheets/card_names/card_words.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <string>

#include "base/containers.hpp"
#include "cards/aliases.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

using Kind = Term::Kind;
using Terms = std::vector<Term>;

constexpr std::array<std::string_view, major_count + 1> roman_numerals{
    "o",    "i",        "ii",    "iii",        "iv|iiii", "v",    "vi",        "vii",
    "viii", "ix|viiii", "x",     "xi",         "xii",     "xiii", "xiv|xiiii", "xv",
    "xvi",  "xvii",     "xviii", "xix|xviiii", "xx",      "xxi",  "xxii",
};

constexpr std::string_view filler_words = "card|cards|suit|rank|focus|fulcrum|spell|spells";

const std::map<std::string, Terms, std::less<>>& lexicon() {
  static const auto words = [] {
    std::map<std::string, Terms, std::less<>> all;
    const auto add = [&](std::string_view names, const Terms& terms, std::string_view ending = "") {
      for (const std::string_view name : alternatives(names)) all.emplace(std::string(name) += ending, terms);
    };
    const auto add_each = [&](const auto& table, Kind kind, int value) {
      for (const std::string_view names : table) add(names, {{kind, value++}});
    };
    add(prince_aliases, {{Kind::rank, rank::knight, true}});
    add("princes", {{Kind::any}, {Kind::rank, rank::knight, true}});
    add("princesses", {{Kind::any}, {Kind::rank, rank::page}});
    add_each(major_aliases, Kind::major, 0);
    add_each(suit_aliases, Kind::suit, 0);
    add_each(rank_aliases, Kind::rank, rank::ace);
    add_each(roman_numerals, Kind::number, 0);
    for (int suit = 0; suit < static_cast<int>(suit_aliases.size()); ++suit) {
      add(suit_aliases[suit], {{Kind::suit, suit}}, "s");
    }
    for (int value = rank::ace; value <= rank::king; ++value) {
      const std::string_view name = alternatives(rank_aliases[value - 1]).front();
      add(name, {{Kind::any}, {Kind::rank, value}}, name == "six" ? "es" : "s");
    }
    add("court|courts|face|faces", {{Kind::rank, rank::page}, {Kind::through}, {Kind::number, rank::king}});
    add("pip|pips", {{Kind::rank, rank::ace}, {Kind::through}, {Kind::number, rank::page - 1}});
    add("any|all|every|each|*|anyminor|allminors", {{Kind::any}});
    add("-|to|through|thru", {{Kind::through}});
    add("+|andup|orhigher", {{Kind::upward}});
    add(",|or|and", {{Kind::also}});
    return all;
  }();
  return words;
}

/// Without filler, and without the hyphens of an id, which join words where a range's dash does not.
std::vector<std::string> telling_words(std::string_view cell) {
  std::vector<std::string> words;
  bool after_filler = false;
  for (std::string& word : words_of(cell)) {
    const bool is_filler = is_one_of(word, linking_words) || is_one_of(word, filler_words);
    if (is_filler && !words.empty() && words.back() == "-") words.pop_back();
    if (!is_filler && !(after_filler && word == "-")) words.push_back(std::move(word));
    after_filler = is_filler;
  }
  return words;
}

/// Adds the longest name that starts at `words[from]`, and gives the index after it.
std::optional<std::size_t> add_name(const std::vector<std::string>& words, std::size_t from, Terms& terms) {
  constexpr std::size_t most_words = 5;
  std::string name;
  const Terms* meaning = nullptr;
  std::size_t end = from;
  for (std::size_t index = from; index < std::min(from + most_words, words.size()); ++index) {
    if (index > from && words[index] == "-") continue;
    name += words[index];
    const Terms* found = find_in(lexicon(), name);
    // "X V" is two numerals, and "A S" no ace: only names of majors and phrases span words.
    if (found == nullptr || (index > from && name.size() < 5)) continue;
    meaning = found;
    end = index + 1;
  }
  if (meaning == nullptr) return std::nullopt;
  terms.insert(terms.end(), meaning->begin(), meaning->end());
  return end;
}

/// "5W" and "Q C". Alone, C and P are the Knight and the Page.
std::optional<Term> suit_initial(std::string_view word, const Terms& before) {
  const bool after_rank =
      !before.empty() && (before.back().kind == Kind::rank || before.back().kind == Kind::number);
  const std::size_t suit = std::string_view("swcp").find(word);
  if (!after_rank || word.size() != 1 || suit == std::string_view::npos) return std::nullopt;
  return Term{Kind::suit, static_cast<int>(suit)};
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t index = 1; index < costs.size(); ++index) {
      const std::size_t by_swap = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = costs[index];
      costs[index] = std::min({by_swap, costs[index] + 1, costs[index - 1] + 1});
    }
  }
  return costs.back();
}

}  // namespace

std::optional<Terms> terms_of(std::string_view cell) {
  constexpr std::size_t longest_cell = 400;
  if (cell.size() > longest_cell) return std::nullopt;
  if (const std::optional<int> number = whole_number(cell)) return Terms{{Kind::number, *number}};
  const std::vector<std::string> words = telling_words(cell);
  Terms terms;
  for (std::size_t index = 0; index < words.size();) {
    std::optional<Term> single = suit_initial(words[index], terms);
    if (const std::optional<int> number = whole_number(words[index])) single = Term{Kind::number, *number};
    if (single) terms.push_back(*single);
    const std::optional<std::size_t> next = single ? index + 1 : add_name(words, index, terms);
    if (!next) return std::nullopt;
    index = *next;
  }
  return terms;
}

Cards majors_spelt_like(std::string_view cell) {
  std::string typed;
  for (const std::string& word : telling_words(shortened(cell))) typed += word;
  const std::size_t slips = std::min<std::size_t>(3, (typed.size() + 1) / 3);
  Cards near;
  for (std::size_t major = 0; major < major_count; ++major) {
    const std::string_view name = major_aliases[major].substr(0, major_aliases[major].find('|'));
    if (edit_distance(typed, name) <= slips) near.push_back(Card(major));
  }
  return near;
}

}  // namespace asterism::spreadsheets
