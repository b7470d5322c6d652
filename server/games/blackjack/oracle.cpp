#include "games/blackjack/oracle.hpp"

#include "base/containers.hpp"
#include "cards/meanings.hpp"
#include "games/blackjack/reading.hpp"
#include "games/blackjack/terms.hpp"
#include "games/blackjack/trials.hpp"
#include "table/core/names.hpp"

namespace asterism {
namespace {

constexpr int bands = 6;
constexpr std::size_t band_size = deck_size / bands;

std::string sentence_on(const OracleDrawn& news) {
  const std::string deed = news.in_six ? text(" tries a ", *news.in_six, "-in-6 chance") : " asks the oracle";
  std::string sentence = text(news.name, deed, reason_phrase(news.reason), " and draws ", news.card);
  sentence += news.band ? text(" (", *news.band, "): ", news.success == true ? "a success." : "a failure.")
                        : text(": ", news.keywords, ".");
  return news.theme ? text(sentence, " Theme: ", *news.theme) : sentence;
}

/// It takes a whole deck, which a real table may not have to hand.
Card card_for(Decision& decision, const DrawOracle& command) {
  if (!command.cards) return decision.chance().pick(all_cards());
  require(uses_real_cards(decision), Code::bad_request, "The app deals at this table, so name no cards.");
  require(command.cards->size() == 1, Code::bad_request, "This is a draw of one card.");
  return command.cards->front();
}

}  // namespace

int band_of(Card card) {
  if (card.is_major()) return card.index() < band_size ? bands - 1 : bands;
  return card.rank() == rank::king ? bands : static_cast<int>(card.suit()) + 1;
}

void decide(Decision& decision, const DrawOracle& command) {
  require_tests(decision);
  if (command.in_six) checked_number(*command.in_six, "A chance in six", 1, bands);
  OracleDrawn news{.secret = checked_secret(decision.seat(), command.secret),
                   .name = signature_of(decision.seat()),
                   .reason = checked_reason(command.reason),
                   .card = card_for(decision, command),
                   .in_six = command.in_six};
  if (command.in_six) {
    news.band = band_of(news.card);
    news.success = news.band <= command.in_six;
  }
  if (const std::string* theme = find_in(decision.get<BlackjackSettings>().themes, news.card.suit()))
    news.theme = *theme;
  const Meaning meaning = meaning_of(news.card);
  news.keywords = meaning.keywords;
  news.meaning = meaning.sentence;
  tell(decision, news.secret, sentence_on(news), news);
}

}  // namespace asterism
