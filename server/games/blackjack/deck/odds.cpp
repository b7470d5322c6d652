#include "games/blackjack/deck/odds.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

namespace asterism {
namespace {

/// Cards of one sort as they will come: first those that are left, and then, if the deck can run out, those
/// that are out.
struct Queue {
  std::vector<const DeckCard*> cards;
  int left = 0;

  int size() const { return static_cast<int>(cards.size()); }
  /// The cards that can come at a place are those from `begin_at` to `end_at`.
  int begin_at(int place) const { return place < left ? 0 : left; }
  int end_at(int place) const { return place < left ? left : size(); }
};

/// Cards fall into a few kinds, and the count is over those. Here is the kind of each card of a queue.
using Kinds = std::vector<std::size_t>;
constexpr std::size_t kinds = 2 * limits::deck_suits;
using ByKind = std::array<double, kinds>;
using ByKinds = std::array<ByKind, kinds>;

double sum_of(const ByKind& counts) {
  return std::accumulate(counts.begin(), counts.end(), 0.0);
}

ByKind count_at(const Queue& queue, int place, const Kinds& kind) {
  ByKind counts{};
  for (int card = queue.begin_at(place); card < queue.end_at(place); ++card) ++counts[kind[card]];
  return counts;
}

/// The ways to fill the first place and a later one with two different cards.
ByKinds count_pairs(const Queue& queue, int later, const Kinds& first_kind, const Kinds& later_kind) {
  const ByKind firsts = count_at(queue, 0, first_kind);
  const ByKind laters = count_at(queue, later, later_kind);
  ByKinds pairs{};
  for (std::size_t first = 0; first < kinds; ++first) {
    if (firsts[first] == 0) continue;
    for (std::size_t second = 0; second < kinds; ++second)
      pairs[first][second] = firsts[first] * laters[second];
  }
  if (queue.begin_at(0) == queue.begin_at(later)) {
    for (int card = queue.begin_at(0); card < queue.end_at(0); ++card)
      --pairs[first_kind[card]][later_kind[card]];
  }
  return pairs;
}

/// Counts the orders of the top cards, as many as the longest test could turn. A draw is a run of aces and a
/// card that ends it, and which aces they are changes no verdict.
class Counter {
 public:
  Counter(const SplitDeck& deck, const Test& test, const Variants& variants, std::optional<Verdict> rival)
      : edge_(test.edge), rival_(rival) {
    line_up(deck.left);
    aces_.left = aces_.size();
    enders_.left = enders_.size();
    if (!deck.has_fool) line_up(deck.out);
    grades_.resize(aces_.cards.size() + 1);
    for (int run = 0; run <= aces_.size(); ++run) {
      for (const DeckCard* last : enders_.cards)
        grades_[run].push_back(grade(*last, judge(*last, run, test, variants)));
    }
  }

  Odds count() {
    const ByKinds by_suit = edge_ ? count_pairs(enders_, 1, suits_of_enders_, suits_of_enders_) : ByKinds{};
    for (int run = 0; run <= aces_.size(); ++run) {
      const ByKind firsts = count_at(enders_, 0, grades_[run]);
      const double ways = ways_to_turn(run, std::nullopt);
      for (std::size_t first = 0; first < kinds; ++first) {
        if (!edge_ || first == fool) tally(verdicts_[first], firsts[first] * ways);
      }
      for (int second_run = 0; edge_ && run + second_run <= aces_.size(); ++second_run) {
        const double ways_for_both = ways_to_turn(run, second_run);
        if (ways_for_both == 0) continue;
        count_two_draws(run, second_run, ways_for_both, *edge_);
        count_suit_matches(run, second_run, ways_for_both, by_suit);
      }
    }
    odds_.ways = std::accumulate(odds_.outcomes.begin(), odds_.outcomes.end(), 0.0);
    return odds_;
  }

 private:
  static constexpr std::size_t fool = kinds - 1;

  /// By suit, a card's kind is the number of its suit, or for a Fool that much past the last suit.
  void line_up(const DeckCards& cards) {
    for (const DeckCard& card : cards) {
      const auto suit =
          static_cast<std::size_t>(std::find(suits_.begin(), suits_.end(), card.suit) - suits_.begin());
      if (suit == suits_.size()) suits_.push_back(card.suit);
      (card.ace ? aces_ : enders_).cards.push_back(&card);
      (card.ace ? suits_of_aces_ : suits_of_enders_).push_back(suit + (card.fool ? limits::deck_suits : 0));
    }
  }

  /// Two verdicts with one outcome, which fare alike against the rival, count alike whichever is kept.
  std::size_t grade(const DeckCard& last, Verdict verdict) {
    const std::size_t kind =
        last.fool ? fool : 2 * static_cast<std::size_t>(verdict.outcome) + (wins(verdict) ? 0 : 1);
    verdicts_[kind] = verdict;
    return kind;
  }

  /// Any aces in each run, a given card after each, and then whatever remains.
  double ways_to_turn(int run, std::optional<int> second_run) const {
    const int left = aces_.left + enders_.left;
    const int size = aces_.size() + enders_.size();
    const int turned = run + 1 + (second_run ? *second_run + 1 : 0);
    const int depth = std::min(size, aces_.size() + (edge_ ? 2 : 1));
    if (turned > size) return 0;
    double ways = 1;
    int aces = 0;
    for (int place = 0; place < depth; ++place) {
      const bool before_shuffle = place < left;
      if (place >= turned) {
        ways *= (before_shuffle ? left : size) - place;
      } else if (place == run || place == turned - 1) {
        if (before_shuffle && place - aces >= enders_.left) return 0;
      } else {
        ways *= (before_shuffle ? aces_.left : aces_.size()) - aces++;
      }
    }
    return ways;
  }

  void count_two_draws(int run, int second_run, double ways, Edge edge) {
    const ByKinds pairs = count_pairs(enders_, 1, grades_[run], grades_[second_run]);
    for (std::size_t first = 0; first < fool; ++first) {
      for (std::size_t second = 0; second < kinds; ++second) {
        if (pairs[first][second] == 0) continue;
        const bool second_counts = keeps_second(edge, verdicts_[first], verdicts_[second], second == fool);
        tally(verdicts_[second_counts ? second : first], pairs[first][second] * ways);
      }
    }
  }

  /// A draw has the suit of its first ace, unless it has none or ends in a Fool.
  void count_suit_matches(int run, int second_run, double ways, const ByKinds& enders) {
    const ByKind first_aces = count_at(aces_, 0, suits_of_aces_);
    const double any_ace = sum_of(first_aces);
    const double with_aces_alike = run > 0 && second_run > 0 ? ways_with_aces_alike(run, ways) : 0;
    for (std::size_t first = 0; first < suits_.size(); ++first) {
      for (std::size_t second = 0; second < kinds; ++second) {
        const double pairs = enders[first][second];
        if (pairs == 0) continue;
        const std::size_t second_suit = second % limits::deck_suits;
        const bool second_has_ace = second_run > 0 && second == second_suit;
        if (run > 0 && second_has_ace) {
          odds_.suit_matches += pairs * with_aces_alike;
        } else if (run > 0 || second_has_ace) {
          odds_.suit_matches += pairs * (ways / any_ace * first_aces[second_has_ace ? first : second_suit]);
        } else if (first == second_suit) {
          odds_.suit_matches += pairs * ways;
        }
      }
    }
  }

  /// Those of the ways in which the first ace and a later one share a suit.
  double ways_with_aces_alike(int later, double ways) const {
    const ByKinds pairs = count_pairs(aces_, later, suits_of_aces_, suits_of_aces_);
    double alike = 0;
    double all = 0;
    for (std::size_t suit = 0; suit < suits_.size(); ++suit) {
      alike += pairs[suit][suit];
      all += sum_of(pairs[suit]);
    }
    return ways / all * alike;
  }

  bool wins(Verdict verdict) const { return rival_ && beats(verdict, *rival_); }

  void tally(Verdict kept, double ways) {
    odds_.outcomes[static_cast<std::size_t>(kept.outcome)] += ways;
    if (wins(kept)) odds_.wins += ways;
  }

  std::optional<Edge> edge_;
  std::optional<Verdict> rival_;
  Queue aces_;
  Queue enders_;
  std::vector<std::string_view> suits_;
  Kinds suits_of_aces_;
  Kinds suits_of_enders_;
  std::vector<Kinds> grades_;              ///< of the enders, after a run of each length
  std::array<Verdict, kinds> verdicts_{};  ///< one of each grade
  Odds odds_;
};

}  // namespace

Odds odds_of(const TestDeck& deck, const Test& test, const Variants& variants, std::optional<Verdict> rival) {
  const SplitDeck cards = deck.split(variants);
  return Counter(cards, test, variants, rival).count();
}

double d20_chance(const Test& test) {
  constexpr int faces = 20;
  int passing = 0;
  for (int face = 1; face <= faces; ++face) passing += test.is_passed_by(face) ? 1 : 0;
  const double once = passing / double{faces};
  if (!test.edge) return once;
  return *test.edge == Edge::advantage ? 1 - (1 - once) * (1 - once) : once * once;
}

}  // namespace asterism
