#include "games/fight/core/rolls.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace asterism {
namespace {

constexpr int highest_face = 20;

}  // namespace

int roll_d20(Chance& chance, std::optional<Edge> edge) {
  const int first = chance.roll(highest_face);
  if (!edge) return first;
  const int second = chance.roll(highest_face);
  return *edge == Edge::advantage ? std::max(first, second) : std::min(first, second);
}

int checked_d20(int face) {
  return checked_number(face, "The face of a d20", 1, highest_face);
}

bool is_critical(int face) {
  return face == highest_face;
}

std::optional<bool> attack_hits(int face, int bonus, std::optional<int> ac) {
  if (face == 1 || is_critical(face)) return is_critical(face);
  if (!ac) return std::nullopt;
  return face + bonus >= *ac;
}

std::optional<bool> save_succeeds(int face, std::optional<int> bonus, int dc) {
  if (!bonus) return std::nullopt;
  return face + *bonus >= dc;
}

Blow halved(Blow blow) {
  for (Damage& damage : blow) damage.amount /= 2;
  return blow;
}

int total_of(const Blow& blow) {
  int total = 0;
  for (const Damage& damage : blow) total += damage.amount;
  return total;
}

std::string blow_in_words(const Blow& blow) {
  std::vector<std::string> parts;
  for (const Damage& damage : blow) {
    parts.push_back(damage.damage_type ? text(damage.amount, " ", name_of(*damage.damage_type))
                                       : text(damage.amount));
  }
  return text(parts.empty() ? "no" : listed(parts), " damage");
}

}  // namespace asterism
