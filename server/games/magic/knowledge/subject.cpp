#include "games/magic/knowledge/subject.hpp"

#include "base/refusal.hpp"

namespace asterism {

void check_subject(const Subject& subject) {
  require(corner_of(subject.focus) == Corner::focus, Code::bad_request, title_of(subject.focus),
          " is not a focus.");
  require(corner_of(subject.fulcrum) == Corner::fulcrum, Code::bad_request, title_of(subject.fulcrum),
          " is not a fulcrum.");
  require(subject.suit != Suit::majors, Code::bad_request,
          "A family's suit is swords, wands, cups or pentacles.");
  if (subject.rank) checked_number(*subject.rank, "A rank", rank::ace, rank::king);
}

void append_to(std::string& out, const Subject& subject) {
  const auto asterism = subject.asterism();
  out += text(subject.focus, ", ", subject.fulcrum, " and ",
              asterism ? text(asterism->cathexis) : text("the ", capitalised(text(name_of(subject.suit)))));
}

}  // namespace asterism
