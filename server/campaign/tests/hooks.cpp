#include "campaign/tests/hooks.hpp"
#include "base/refusal.hpp"

namespace asterism {

CheckResult draw_check(Turn& /*turn*/, const Character& /*character*/, const CheckTerms& /*terms*/) {
  refuse(Code::illegal_move, "Checks cannot be drawn from the test deck.");
}
double chance_of_drawn_check(const State& /*state*/, const Character& /*character*/,
                             const CheckTerms& /*terms*/) {
  return 0;
}
void drop_tests_of(Turn& /*turn*/, const CharacterId& /*character*/) {}
void check_tests(const Play& /*play*/) {}

}  // namespace asterism
