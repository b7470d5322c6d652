#include "games/blackjack/reading.hpp"

#include <array>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "cards/meanings.hpp"

namespace asterism {
namespace {

/// As said within a sentence.
std::string card_phrase(const TestCard& card, const Draw& draw) {
  const CardFace* face = draw.face_of(card);
  if (face == nullptr || (!card.is_new() && card.card.is_major())) return text(card.card);
  return text(card.is_new() ? "" : "the ", face->name);
}

std::optional<std::string> theme_of(const Draw& draw, const BlackjackSettings& settings) {
  if (const CardFace* face = draw.face_of(draw.face()); face != nullptr && face->theme) return face->theme;
  const std::optional<Suit> suit = named<Suit>(draw.suit());
  const std::string* theme = suit ? find_in(settings.themes, *suit) : nullptr;
  return theme != nullptr ? std::optional(*theme) : std::nullopt;
}

std::string draws_phrase(const Draws& draws) {
  std::vector<std::string> phrases;
  for (const Draw& draw : draws) {
    std::string cards;
    for (const TestCard& card : draw.cards)
      cards += text(cards.empty() ? "" : " plus ", card_phrase(card, draw));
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
  const Meaning meaning = kept.face().is_new() ? Meaning{} : meaning_of(kept.face().card);
  return {.draws = side.draws,
          .card = kept.face(),
          .value = kept.value,
          .outcome = kept.outcome,
          .theme = theme_of(kept, settings),
          .keywords = std::string(meaning.keywords),
          .meaning = std::string(meaning.sentence),
          .suits_match = settings.suit_match != SuitMatch::off && suits_match(side.draws),
          .redrawn = side.redrawn,
          .shuffled = shuffled_by_fool(side.draws),
          .triggers = side.triggers};
}

std::string sentence_on(const TestResolved& news, const TableSettings& settings) {
  const TestTerms& terms = news.terms;
  const TestResult& result = news.result;
  std::string sentence = text(terms.name, " tests");
  if (terms.attribute) sentence += text(" ", settings.title_of(*terms.attribute));
  sentence += text(result.redrawn ? " again" : reason_phrase(news.reason), " against ", terms.target,
                   floor_phrase(terms.floor), edge_phrase(terms.edge), " and draws ",
                   draws_phrase(result.draws), ": ", outcome_phrase(result.outcome), ".");
  if (terms.own) sentence += text(" Their own addition: ", addition_phrase(*terms.own), ".");
  if (result.suits_match) sentence += " The suits match.";
  const Draw& last = result.draws.back();
  if (result.shuffled)
    sentence += text(" ", capitalised(card_phrase(last.face(), last)), " shuffles the deck.");
  if (ran_out(result.draws)) sentence += " The deck runs out, and is shuffled.";
  if (result.triggers) {
    for (const std::string& line : *result.triggers) sentence += text(" Trigger: “", line, "”");
  }
  if (result.theme) sentence += text(" Theme: ", *result.theme);
  return sentence;
}

std::string edge_phrase(std::optional<Edge> edge) {
  return edge ? text(" with ", name_of(*edge)) : "";
}

std::string floor_phrase(std::optional<int> floor) {
  return floor ? text(" above a floor of ", *floor) : "";
}

std::string reason_phrase(const std::optional<std::string>& reason) {
  return reason ? text(" (", *reason, ")") : "";
}

}  // namespace asterism
