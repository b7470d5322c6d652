#include "games/blackjack/deck/odds.hpp"

#include <algorithm>
#include <vector>

namespace asterism {
namespace {

/// The number of ways to take `taken` things from `from`, in order.
std::int64_t arrangements(int from, int taken) {
  std::int64_t ways = 1;
  for (int step = 0; step < taken; ++step) ways *= from - step;
  return ways;
}

/// One way for a draw to end. Which aces came before `last`, and in what order, changes no verdict.
struct Ending {
  int aces = 0;
  Card last;
  Verdict verdict;
  std::optional<Suit> suit;  ///< none where it is the first ace's
};

/// Counts the orders of the top cards, as many as the longest test could turn.
class Counter {
 public:
  Counter(const TestDeck& deck, const Test& test, const Variants& variants, std::optional<Verdict> rival)
      : edge_(test.edge), rival_(rival) {
    const Cards left = deck.left();
    for (const Card card : left) {
      if (!takes_another(card, variants)) continue;
      has_ace_[static_cast<std::size_t>(card.suit())] = true;
      ++aces_;
    }
    for (int aces = 0; aces <= aces_; ++aces) {
      for (const Card last : left) {
        if (takes_another(last, variants)) continue;
        const auto suit = aces == 0 || last == Major::fool ? std::optional(last.suit()) : std::nullopt;
        endings_.push_back({aces, last, judge(last, aces, test.target, variants), suit});
      }
    }
    size_ = static_cast<int>(left.size());
    depth_ = std::min(size_, aces_ + (edge_ ? 2 : 1));
  }

  Odds count() {
    odds_.ways = arrangements(size_, depth_);
    for (const Ending& first : endings_) {
      if (!edge_ || first.last == Major::fool) {
        tally(first.verdict, ways_to_turn(first.aces, 1));
      } else {
        count_second_draws(first, *edge_);
      }
    }
    return odds_;
  }

 private:
  void count_second_draws(const Ending& first, Edge edge) {
    for (const Ending& second : endings_) {
      if (first.aces + second.aces > aces_) break;
      if (second.last == first.last) continue;
      const std::int64_t ways = ways_to_turn(first.aces + second.aces, 2);
      const bool second_counts = keeps_second(edge, first.verdict, second.verdict, second.last);
      tally(second_counts ? second.verdict : first.verdict, ways);
      odds_.suit_matches += matching(first.suit, second.suit, ways);
    }
  }

  /// Any aces in given places, given cards in the other places, and then whatever remains.
  std::int64_t ways_to_turn(int aces, int others) const {
    const int turned = aces + others;
    return arrangements(aces_, aces) * arrangements(size_ - turned, depth_ - turned);
  }

  /// Each ace leads in an equal share of the ways, and no two aces share a suit.
  std::int64_t matching(std::optional<Suit> one, std::optional<Suit> other, std::int64_t ways) const {
    if (one && other) return *one == *other ? ways : 0;
    const std::optional<Suit> known = one ? one : other;
    return known && has_ace_[static_cast<std::size_t>(*known)] ? ways / aces_ : 0;
  }

  void tally(Verdict kept, std::int64_t ways) {
    odds_.outcomes[static_cast<std::size_t>(kept.outcome)] += ways;
    if (rival_ && beats(kept, *rival_)) odds_.wins += ways;
  }

  std::optional<Edge> edge_;
  std::optional<Verdict> rival_;
  std::array<bool, all_names<Suit>().size()> has_ace_{};
  int aces_ = 0;
  int size_ = 0;
  int depth_ = 0;
  std::vector<Ending> endings_;  ///< fewest aces first
  Odds odds_;
};

}  // namespace

Odds odds_of(const TestDeck& deck, const Test& test, const Variants& variants, std::optional<Verdict> rival) {
  return Counter(deck, test, variants, rival).count();
}

double d20_chance(const Test& test) {
  constexpr int faces = 20;
  const double once = std::clamp(test.target, 0, faces) / double{faces};
  if (!test.edge) return once;
  return *test.edge == Edge::advantage ? 1 - (1 - once) * (1 - once) : once * once;
}

}  // namespace asterism
