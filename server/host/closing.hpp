// Why a socket is closed. A page's script sees nothing of it but the code, so each reason has its own.
#pragma once

#include <cstdint>
#include <string_view>

namespace asterism::host {

struct Closing {
  std::uint16_t code;
  std::string_view reason;
};

namespace closing {
inline constexpr Closing restarting{1001, "The server is stopping. Reconnect."};
inline constexpr Closing in_doubt{1011,
                                  "The server had a fault. Reconnect, and resend what was not answered."};
inline constexpr Closing unreadable{1011, "This campaign cannot be read. Tell the server's host."};
inline constexpr Closing bad_hello{4400, "Start with a hello in protocol 1."};
inline constexpr Closing bad_key{4401, "That key opens no seat at this table."};
inline constexpr Closing silent{4408, "No hello came in time."};
inline constexpr Closing new_role{4409, "Your role has changed. Reconnect."};
inline constexpr Closing deleted{4410, "The campaign has been deleted."};
inline constexpr Closing crowded{4429, "An address may have at most 200 sockets."};
inline constexpr Closing guessing{4429, "Too many wrong keys have come from your address."};
}  // namespace closing

}  // namespace asterism::host
