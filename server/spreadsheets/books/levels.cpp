#include "spreadsheets/books/levels.hpp"

#include <array>
#include <map>
#include <set>
#include <string>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "games/magic/spells/spell.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

/// Each school, then its abbreviations in 5etools, compendiums and Foundry.
constexpr std::array<std::string_view, 8> schools{"abjuration|a|abj",        "conjuration|c|con|conj",
                                                  "divination|d|div",        "enchantment|e|en|enc|ench",
                                                  "evocation|v|ev|evo|evoc", "illusion|i|ill",
                                                  "necromancy|n|nec|necro",  "transmutation|t|trs|tra|trans"};

constexpr std::string_view class_names =
    "artificer|bard|cleric|druid|paladin|ranger|sorcerer|warlock|wizard|fighter|rogue|monk|barbarian";

enum class Sense : std::uint8_t {
  cantrip,
  ordinal,
  spelt_number,
  level,
  ordinal_ending,
  foreign_ending,
  idle
};

struct LevelWord {
  Sense sense;
  int number = 0;
};

const std::map<std::string, LevelWord>& level_lexicon() {
  static const auto words = [] {
    std::map<std::string, LevelWord> all;
    const auto add = [&](std::string_view names, Sense sense, int number = 0, int step = 0) {
      for (const std::string_view name : alternatives(names)) {
        all.emplace(search_form(name), LevelWord{sense, number});
        number += step;
      }
    };
    add("cantrip|cantrips|orison|orisons|truco|trucos|truque|truques|trucchetto|trucchetti|zaubertrick|"
        "zaubertricks|заговор|заговоры|戏法|戲法",
        Sense::cantrip);
    add("first|second|third|fourth|fifth|sixth|seventh|eighth|ninth|tenth", Sense::ordinal, 1, 1);
    add("zero|one|two|three|four|five|six|seven|eight|nine|ten", Sense::spelt_number, 0, 1);
    add("i|ii|iii|iv|v|vi|vii|viii|ix|x", Sense::spelt_number, 1, 1);
    add("level|lvl|lv|l|circle|niveau|niv|nivel|livello|grad|grades|stufe|circulo|уровень|уровня|ур|круг|"
        "环|環|级|級|阶|环法术|環法術|级法术|レベル",
        Sense::level);
    add("st|nd|rd|th", Sense::ordinal_ending);
    add("e|er|eme|o|a|й", Sense::foreign_ending);
    add("spell|spells|ritual|the|of|de|di|第|-|,|*", Sense::idle);
    add(class_names, Sense::idle);
    for (const std::string_view school : schools) add(alternatives(school).front(), Sense::idle);
    return all;
  }();
  return words;
}

/// With Chinese numerals as digits, since no space parts them from their words.
std::vector<std::string> level_words_of(std::string_view cell) {
  constexpr std::u32string_view numerals = U"零一二三四五六七八九十";
  const std::string opening = shortened(cell);
  if (is_one_of(title_key(opening), "tourdemagie|toursdemagie|sortmineur|sortsmineurs")) return {"cantrip"};
  std::string plain;
  for (std::string_view rest = opening; !rest.empty();) {
    const char32_t point = take_code_point(rest);
    const std::size_t number = numerals.find(point);
    if (number == std::u32string_view::npos) {
      append_code_point(plain, point);
    } else {
      plain += text(" ", number, " ");
    }
  }
  return words_of(plain);
}

struct LevelPhrase {
  std::optional<int> level;  ///< if it holds one number, and that can be a level
  bool says_level = false;
  bool is_ordinal = false;
  bool has_other_words = false;

  /// "Table 1", "First Draft" and "5th Edition" hold a number, but no level.
  bool is_plain() const { return says_level || (is_ordinal && !has_other_words); }
};

LevelPhrase phrase_in(std::string_view cell) {
  LevelPhrase phrase;
  std::set<int> numbers;
  std::set<int> spelt;
  for (const std::string& word : level_words_of(cell)) {
    const LevelWord* known = find_in(level_lexicon(), word);
    if (const std::optional<int> number = whole_number(word)) {
      numbers.insert(*number);
    } else if (known == nullptr) {
      phrase.has_other_words = true;
    } else {
      const Sense sense = known->sense;
      if (sense == Sense::cantrip || sense == Sense::ordinal) numbers.insert(known->number);
      if (sense == Sense::spelt_number) spelt.insert(known->number);
      phrase.says_level = phrase.says_level || sense == Sense::cantrip || sense == Sense::level;
      phrase.is_ordinal = phrase.is_ordinal || sense == Sense::ordinal || sense == Sense::ordinal_ending;
    }
  }
  if (numbers.empty()) numbers = spelt;
  if (numbers.size() == 1 && *numbers.begin() <= highest_spell_level) phrase.level = *numbers.begin();
  return phrase;
}

}  // namespace

std::optional<int> level_in(std::string_view cell) {
  if (const std::optional<int> number = whole_number(search_form(shortened(cell))))
    return *number <= highest_spell_level ? number : std::nullopt;
  const LevelPhrase phrase = phrase_in(cell);
  return phrase.is_plain() ? phrase.level : std::nullopt;
}

std::optional<int> level_under_title(std::string_view cell) {
  if (const std::optional<int> level = level_in(cell)) return level;
  if (cell == "C" || cell == "c") return 0;
  const LevelPhrase phrase = phrase_in(cell);
  return phrase.has_other_words || cell.starts_with('-') ? std::nullopt : phrase.level;
}

std::optional<int> heading_level(std::string_view cell) {
  const LevelPhrase phrase = phrase_in(cell.substr(0, cell.find_first_of("([", 1)));
  return phrase.is_plain() && !phrase.has_other_words ? phrase.level : std::nullopt;
}

std::optional<std::string_view> school_in(std::string_view cell) {
  const std::vector<std::string> words = words_of(shortened(cell));
  for (const std::string_view names : schools) {
    const std::string_view school = names.substr(0, names.find('|'));
    if (contains(words, school)) return school;
  }
  return std::nullopt;
}

std::optional<std::string_view> school_abbreviated(std::string_view cell) {
  const std::string word = lower_case(cell.substr(0, cell.size() - (cell.ends_with('.') ? 1 : 0)));
  const auto* names = find_where(schools, [&](std::string_view school) { return is_one_of(word, school); });
  return names != nullptr ? std::optional(names->substr(0, names->find('|'))) : std::nullopt;
}

bool is_class_name(std::string_view word) {
  return is_one_of(word, class_names);
}

}  // namespace asterism::spreadsheets
