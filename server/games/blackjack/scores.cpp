// Rolling a character's scores: 3d6 down the line.
#include "base/limits.hpp"
#include "games/blackjack/terms.hpp"
#include "games/blackjack/trials.hpp"

namespace asterism {
namespace {

RolledScore roll_score(const std::string& attribute, Chance& chance) {
  constexpr int dice = 3;
  constexpr int sides = 6;
  RolledScore rolled{.attribute = attribute};
  for (int die = 0; die < dice; ++die) rolled.score += rolled.dice.emplace_back(chance.roll(sides));
  return rolled;
}

}  // namespace

void decide(Decision& decision, const RollScores& command) {
  ScoresRolled news{.secret = checked_secret(decision.seat(), command.secret)};
  const bool named = command.name && !trimmed(*command.name).empty();
  const std::string name = named ? checked_line(*command.name, "A name", limits::name) : "a character";
  std::vector<std::string> phrases;
  for (const std::string& attribute : decision.get<TableSettings>().attributes) {
    news.scores.push_back(roll_score(attribute, decision.chance()));
    phrases.push_back(text(decision.get<TableSettings>().title_of(attribute), " ", news.scores.back().score));
  }
  tell(decision, news.secret,
       text(decision.seat().name, " rolls 3d6 down the line for ", name, ": ", listed(phrases), "."), news);
}

}  // namespace asterism
