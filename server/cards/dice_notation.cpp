#include "cards/dice_notation.hpp"

#include <algorithm>
#include <charconv>
#include <initializer_list>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "base/unicode.hpp"
#include "cards/edge.hpp"

namespace asterism {
namespace {

constexpr std::string_view how_to_write = "Write dice like 8d6+3 or d20-1.";
constexpr std::size_t longest_roll = 200;
constexpr unsigned largest_number = 100'000;
/// English, German, Polish and Swedish. The Russian letters have become a d already.
constexpr std::string_view die_letters = "dwkt";

bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

bool is_letter(char letter) {
  return letter >= 'a' && letter <= 'z';
}

/// The lower-case ASCII that a character stands for in a roll, or a question mark.
char plain(char32_t point) {
  constexpr char32_t full_width = U'！' - U'!';
  if (point >= U'！' && point <= U'～') point -= full_width;
  if (point >= U'A' && point <= U'Z') point += U'a' - U'A';
  const auto among = [&](std::u32string_view points) { return contains(points, point); };
  if (among(U"\t\u00a0\u202f\u3000")) return ' ';
  if (among(U"\u2010\u2011\u2012\u2013\u2014\u2212")) return '-';
  if (among(U"кКдД")) return 'd';
  if (among(U"×·")) return '*';
  if (point == U'÷') return '/';
  return point <= U'~' ? static_cast<char>(point) : '?';
}

class DiceReader {
 public:
  explicit DiceReader(std::string_view typed) : typed_(typed) {
    for (std::string_view rest = typed; !rest.empty();) {
      offsets_.push_back(typed.size() - rest.size());
      letters_ += plain(take_code_point(rest));
    }
    offsets_.push_back(typed.size());
  }

  DiceFormula read() {
    std::optional<Edge> edge = take_edge();
    read_sum();
    require(formula_.notation.size() <= limits::name, Code::bad_request, "The dice of a roll can take ",
            limits::name, " characters at most.");
    if (!edge) edge = take_edge();
    if (!edge) edge = take_last_edge();
    read_label();
    if (edge) give(*edge);

    int dice = 0;
    for (const Handful* handful : handfuls()) dice += handful->count;
    require(dice > 0, Code::bad_request, how_to_write);
    require(dice <= limits::dice, Code::bad_request, "A roll takes from 1 to ", limits::dice, " dice.");
    return formula_;
  }

 private:
  char at(std::size_t place) const { return place < letters_.size() ? letters_[place] : '\0'; }
  std::size_t past_spaces(std::size_t place) const {
    return std::min(letters_.find_first_not_of(' ', place), letters_.size());
  }
  bool is_next(std::string_view word) const {
    return letters_.compare(past_spaces(place_), word.size(), word) == 0;
  }

  bool take(std::string_view word) {
    if (!is_next(word)) return false;
    place_ = past_spaces(place_) + word.size();
    formula_.notation += word;
    return true;
  }

  /// Not if it only begins a longer word, which is the start of a label.
  bool take_word(std::string_view word) {
    const char after = at(past_spaces(place_) + word.size());
    return !is_letter(after) && after != '?' && take(word);
  }

  std::optional<int> take_number() {
    const std::string_view rest = std::string_view(letters_).substr(past_spaces(place_));
    unsigned number = 0;
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (end == rest.data()) return std::nullopt;
    require(error == std::errc() && number <= largest_number, Code::bad_request, "A number in a roll can be ",
            largest_number, " at most.");
    take(std::string(rest.data(), end));
    return static_cast<int>(number);
  }

  /// A number that touches what came before it.
  std::optional<int> take_suffix() { return is_digit(at(place_)) ? take_number() : std::nullopt; }

  /// Whether a run of signs comes to a minus, if there is one. Only that is kept: "+-1" is "-1".
  std::optional<bool> take_signs() {
    const std::size_t written = formula_.notation.size();
    bool minus = false;
    while (is_next("+") || is_next("-")) {
      if (take("-")) {
        minus = !minus;
      } else {
        take("+");
      }
    }
    if (formula_.notation.size() == written) return std::nullopt;
    formula_.notation.resize(written);
    formula_.notation += minus ? '-' : '+';
    return minus;
  }

  bool take_times() {
    const std::size_t next = past_spaces(place_);
    const char after = at(past_spaces(next + 1));
    if (at(next) == 'x' && (is_digit(after) || after == '(')) letters_[next] = '*';
    return take("*");
  }

  void read_sum() {
    read_product();
    while (const std::optional<bool> minus = take_signs()) {
      read_product();
      formula_.steps.emplace_back(*minus ? Operator::subtract : Operator::add);
    }
  }

  void read_product() {
    read_factor();
    for (bool times = take_times(); times || take("/"); times = take_times()) {
      read_factor();
      formula_.steps.emplace_back(times ? Operator::multiply : Operator::divide);
    }
  }

  void read_factor() {
    const bool minus = take_signs().value_or(false);
    if (take("(")) {
      read_sum();
      require(take(")"), Code::bad_request, "A bracket in that roll is never closed.");
    } else {
      const std::optional<int> number = take_number();
      if (is_die_at(past_spaces(place_))) {
        formula_.steps.emplace_back(read_handful(number.value_or(1)));
      } else {
        require(number.has_value(), Code::bad_request, how_to_write);
        formula_.steps.emplace_back(*number);
      }
    }
    if (minus) formula_.steps.emplace_back(Operator::negate);
    take_bracketed_label();
  }

  bool is_die_at(std::size_t place) const {
    const char after = at(past_spaces(place + 1));
    return contains(die_letters, at(place)) && (is_digit(after) || after == '%');
  }

  Handful read_handful(int count) {
    require(count > 0, Code::bad_request, "A roll takes from 1 to ", limits::dice, " dice.");
    letters_[past_spaces(place_)] = 'd';
    take("d");
    constexpr int percentile = 100;
    const int sides = take("%") ? percentile : take_number().value_or(0);
    Handful handful{.count = count,
                    .sides = checked_number(sides, "The sides of a die", 2, limits::die_sides)};
    while (take_reroll(handful) || take_explosion(handful) || take_choice(handful)) {
    }
    return handful;
  }

  /// "1", "=1", "<3", ">=5"; or with none of these, the `usual` face.
  Faces read_faces(int sides, int usual) {
    const bool below = take("<");
    const bool above = !below && take(">");
    const bool equal = take("=");
    const bool compares = below || above || equal;
    const std::optional<int> face = compares ? take_number() : take_suffix();
    require(face || !compares, Code::bad_request, "Give a face to compare with, as in 2d6ro<3.");
    const int strict = equal ? 0 : 1;
    if (below) return {1, *face - strict};
    if (above) return {*face + strict, sides};
    return {face.value_or(usual), face.value_or(usual)};
  }

  bool take_reroll(Handful& handful) {
    const bool once = take_word("ro");
    if (!once && !take_word("rr") && !take_word("r")) return false;
    require(handful.rerolled.empty() || once == handful.rerolls_once, Code::bad_request,
            "Dice are rolled again either once (ro) or for as long as it takes (r), not both.");
    handful.rerolls_once = once;
    handful.rerolled.push_back(read_faces(handful.sides, 1));
    return true;
  }

  bool take_explosion(Handful& handful) {
    if (!take("!")) return false;
    require(!is_next("!") && at(place_) != 'p', Code::bad_request,
            "Dice explode in one way here, as in 3d6!.");
    handful.exploding = read_faces(handful.sides, handful.sides);
    return true;
  }

  bool take_choice(Handful& handful) {
    Handful::Choice choice;
    const bool touches = at(place_) != ' ';
    if (take_word("kl")) {
      choice.highest = false;
    } else if (take_word("dh") || take_word("ph")) {
      choice.keeps = false;
    } else if (take_word("dl") || take_word("pl") || (touches && take_word("d"))) {
      choice = {.keeps = false, .highest = false};
    } else if (!take_word("kh") && !(touches && take_word("k"))) {
      return false;
    }
    require(!handful.choice, Code::bad_request, "Keep or drop only once for each set of dice.");
    choice.count = take_suffix().value_or(1);
    const int left = choice.keeps ? choice.count : handful.count - choice.count;
    require(left >= 1 && left <= handful.count, Code::bad_request, "You cannot ",
            choice.keeps ? "keep " : "drop ", choice.count, " of ", counted(handful.count, "die", "dice"),
            ".");
    handful.choice = choice;
    return true;
  }

  std::optional<Edge> take_edge() {
    const std::string notation = formula_.notation;
    const auto takes = [&](std::initializer_list<std::string_view> words) {
      return std::any_of(words.begin(), words.end(), [&](std::string_view word) { return take_word(word); });
    };
    std::optional<Edge> edge;
    if (takes({"adv", "advantage", "with advantage"})) {
      edge = Edge::advantage;
    } else if (takes({"dis", "disadv", "disadvantage", "with disadvantage"})) {
      edge = Edge::disadvantage;
    }
    formula_.notation = notation;
    return edge;
  }

  /// After a label: "d20 stealth adv". The label then ends before it.
  std::optional<Edge> take_last_edge() {
    const std::size_t label = place_;
    for (std::size_t space = letters_.find(' ', label); space != std::string::npos;
         space = letters_.find(' ', space + 1)) {
      place_ = space;
      const std::optional<Edge> edge = take_edge();
      const bool is_last = place_ == letters_.size();
      place_ = label;
      if (!edge || !is_last) continue;
      letters_.resize(space);
      return edge;
    }
    return std::nullopt;
  }

  void add_to_label(std::size_t from, std::size_t to) {
    const std::string_view words = trimmed(typed_.substr(offsets_[from], offsets_[to] - offsets_[from]));
    if (!words.empty()) formula_.label += text(formula_.label.empty() ? "" : ", ", words);
  }

  void take_bracketed_label() {
    if (!is_next("[")) return;
    const std::size_t end = letters_.find(']', place_);
    require(end != std::string::npos, Code::bad_request, "A bracket in that roll is never closed.");
    add_to_label(past_spaces(place_) + 1, end);
    place_ = end + 1;
  }

  /// What looks like more of the roll is a slip, and would give a wrong total if it passed for a label.
  void read_label() {
    const std::size_t start = past_spaces(place_);
    if (start == letters_.size()) return;
    const bool is_marked = at(start) == '#';
    const bool looks_like_dice =
        is_digit(at(start)) || is_die_at(start) || contains(std::string_view("+-*/)<>=!%^,."), at(start));
    require(is_marked || (start > place_ && !looks_like_dice), Code::bad_request, how_to_write);
    add_to_label(is_marked ? start + 1 : start, letters_.size());
  }

  std::vector<Handful*> handfuls() {
    std::vector<Handful*> found;
    for (auto& step : formula_.steps) {
      if (auto* handful = get_if<Handful>(&step)) found.push_back(handful);
    }
    return found;
  }

  void give(Edge edge) {
    constexpr int twenty = 20;
    const std::vector<Handful*> all = handfuls();
    const auto* chosen =
        find_where(all, [](const Handful* one) { return one->sides == twenty && one->count <= 2; });
    if (chosen == nullptr && all.size() == 1 && all.front()->count == 1) chosen = &all.front();
    require(chosen != nullptr && !(*chosen)->choice, Code::bad_request, capitalised(text(name_of(edge))),
            " is for one d20, as in d20+5 adv.");
    (*chosen)->count = 2;
    (*chosen)->choice = Handful::Choice{.highest = edge == Edge::advantage};
    formula_.notation += edge == Edge::advantage ? " adv" : " dis";
  }

  std::string_view typed_;
  std::string letters_;               ///< one for each character typed
  std::vector<std::size_t> offsets_;  ///< of each of those in `typed_`
  std::size_t place_ = 0;
  DiceFormula formula_;
};

}  // namespace

DiceFormula read_dice(std::string_view typed) {
  const std::string line = checked_line(typed, "A roll", longest_roll);
  return DiceReader(line).read();
}

}  // namespace asterism
