#include "games/blackjack/reading.hpp"

#include <array>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "cards/meanings.hpp"

namespace asterism {
namespace {

std::string draws_phrase(const Draws& draws) {
  std::vector<std::string> phrases;
  for (const Draw& draw : draws) {
    std::string cards;
    for (const Card card : draw.cards) cards += text(cards.empty() ? "" : " plus ", card);
    phrases.push_back(text(cards, " (", draw.value, ")"));
  }
  return listed(phrases);
}

std::string_view outcome_phrase(TestOutcome outcome) {
  constexpr std::array<std::string_view, 4> phrases{"a critical success", "a success", "a failure",
                                                    "a critical failure"};
  return phrases[static_cast<std::size_t>(outcome)];
}

std::string addition_phrase(const OwnAddition& own) {
  std::vector<std::string> parts;
  if (own.modifier != 0) parts.push_back(with_sign(own.modifier));
  if (own.edge) parts.emplace_back(name_of(*own.edge));
  return listed(parts);
}

}  // namespace

TestResult result_of(const Side& side, const BlackjackSettings& settings) {
  const Draw& kept = kept_of(side.draws);
  const Meaning meaning = meaning_of(kept.face());
  const std::string* theme = find_in(settings.themes, kept.face().suit());
  return {.draws = side.draws,
          .card = kept.face(),
          .value = kept.value,
          .outcome = kept.outcome,
          .theme = theme != nullptr ? std::optional(*theme) : std::nullopt,
          .keywords = std::string(meaning.keywords),
          .meaning = std::string(meaning.sentence),
          .suits_match = settings.suit_match != SuitMatch::off && suits_match(side.draws),
          .redrawn = side.redrawn,
          .shuffled = shuffled_by_fool(side.draws)};
}

std::string sentence_on(const TestResolved& news, const TableSettings& settings) {
  const TestTerms& terms = news.terms;
  const TestResult& result = news.result;
  std::string sentence = text(terms.name, " tests");
  if (terms.attribute) sentence += text(" ", settings.title_of(*terms.attribute));
  sentence += text(result.redrawn ? " again" : reason_phrase(news.reason), " against ", terms.target,
                   edge_phrase(terms.edge), " and draws ", draws_phrase(result.draws), ": ",
                   outcome_phrase(result.outcome), ".");
  if (terms.own) sentence += text(" Their own addition: ", addition_phrase(*terms.own), ".");
  if (result.suits_match) sentence += " The suits match.";
  if (result.shuffled) sentence += " The Fool shuffles the deck.";
  if (result.theme) sentence += text(" Theme: ", *result.theme);
  return sentence;
}

std::string edge_phrase(std::optional<Edge> edge) {
  return edge ? text(" with ", name_of(*edge)) : "";
}

std::string reason_phrase(const std::optional<std::string>& reason) {
  return reason ? text(" (", *reason, ")") : "";
}

}  // namespace asterism
