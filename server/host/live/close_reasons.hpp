// Why a socket is closed. A page's script sees nothing of it but the code, so each reason has its own.
#pragma once

#include <cstdint>
#include <string_view>

namespace asterism::host {

struct CloseReason {
  std::uint16_t code;
  std::string_view reason;
};

namespace closing {
inline constexpr CloseReason restarting{1001, "The server is stopping. Reconnect."};
inline constexpr CloseReason unshared{1001, "The host has stopped sharing."};
inline constexpr CloseReason in_doubt{1011,
                                      "The server had a fault. Reconnect, and resend what was not answered."};
/// The exception: a client tells this from `in_doubt` by its first sentence.
inline constexpr CloseReason unreadable{1011, "This campaign cannot be read. Tell the server's host."};
inline constexpr CloseReason bad_hello{4400, "Start with a hello in protocol 1."};
inline constexpr CloseReason bad_key{4401, "That key opens no seat at this table."};
/// Likewise told from `bad_key` by its words.
inline constexpr CloseReason no_campaign{4401, "There is no such campaign on this server."};
inline constexpr CloseReason silent{4408, "No hello came in time."};
inline constexpr CloseReason new_role{4409, "Your role has changed. Reconnect."};
inline constexpr CloseReason deleted{4410, "The campaign has been deleted."};
inline constexpr CloseReason crowded{4429, "An address may have at most 200 sockets."};
inline constexpr CloseReason seat_crowded{4429, "A seat may have at most 20 sockets."};
inline constexpr CloseReason seat_hasty{4429, "This seat has connected too often. Wait a moment."};
inline constexpr CloseReason guessing{4429, "Too many wrong keys have come from your address."};
}  // namespace closing

}  // namespace asterism::host
