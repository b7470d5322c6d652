// The frames of a socket that carry the game.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/refusal.hpp"
#include "campaign/view.hpp"
#include "campaign/view_news.hpp"

namespace asterism {

struct WelcomeFrame {
  static constexpr std::string_view type = "welcome";
  SeatId seat;
  Role role = Role::player;
  View view;
  ASTERISM_SHOWN(seat, role, view)
};

/// `ViewStream` streams this section by section, and never builds one.
struct UpdateFrame {
  static constexpr std::string_view type = "update";
  std::optional<std::string> re;
  std::optional<bool> duplicate;
  std::vector<GameEvent> events;
  View view;
  ASTERISM_SHOWN(re, duplicate, events, view)
};

struct ErrorFrame {
  static constexpr std::string_view type = "error";
  Nullable<std::string> re;
  Code code = Code::bad_request;
  std::string message;
  ASTERISM_SHOWN(re, code, message)
};

}  // namespace asterism
