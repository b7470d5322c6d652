// How anything says no. A refusal is thrown, so a rule reads as its conditions followed by its effects.
#pragma once

#include <exception>
#include <string>
#include <utility>

#include "base/reflect.hpp"
#include "base/text.hpp"

namespace asterism {

/// `damaged` is for stored or imported data that contradicts itself. `card_needed` asks for the same
/// command again, with one more real card.
ASTERISM_ENUM(Code, bad_request, unauthorized, forbidden, not_found, illegal_move, wrong_stage, limit_reached,
              too_large, rate_limited, storage_failed, damaged, internal, card_needed)

/// Nothing was changed. The message is a sentence that the person who asked can act on.
struct Refusal : std::exception {
  Refusal(Code why, std::string sentence) : code(why), message(std::move(sentence)) {}
  const char* what() const noexcept override { return message.c_str(); }

  Code code;
  std::string message;
};

template <class... Parts>
[[noreturn]] void refuse(Code code, const Parts&... sentence) {
  throw Refusal(code, text(sentence...));
}

template <class... Parts>
void require(bool holds, Code code, const Parts&... sentence) {
  if (!holds) refuse(code, sentence...);
}

}  // namespace asterism
