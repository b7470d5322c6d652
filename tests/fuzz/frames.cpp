// What a stranger may send on a WebSocket. An input's first byte says how much of the rest arrives at a time.
#include "net/frames.hpp"

#include <string>
#include <vector>

#include "base/unicode.hpp"
#include "target.hpp"

namespace asterism::fuzz {
namespace {

constexpr std::size_t longest_message = 400;

/// As ICU sees it.
bool is_utf8(std::string_view bytes) {
  std::string again;
  for (std::string_view rest = bytes; !rest.empty();) append_code_point(again, take_code_point(rest));
  return again == bytes;
}

std::vector<std::string> messages_in(std::string_view bytes, std::size_t piece) {
  net::MessageReader reader(longest_message);
  std::vector<std::string> heard;
  try {
    while (!bytes.empty()) {
      expect(reader.room().size() <= 2 * longest_message, "a frame's head cannot claim much memory");
      const std::size_t size = buffer_copy(reader.room(), boost::asio::buffer(bytes, piece));
      reader.commit(size);
      bytes.remove_prefix(size);
      while (const auto message = reader.next()) {
        expect(message->payload.size() <= longest_message, "no message passes the limit");
        expect(message->opcode != net::Opcode::text || is_utf8(message->payload), "text is UTF-8");
        net::append_frame(heard.emplace_back(), message->opcode, message->payload);
      }
    }
  } catch (const net::ProtocolError& error) {
    heard.push_back(net::close_payload(error.code));
  }
  return heard;
}

}  // namespace
}  // namespace asterism::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace asterism::fuzz;
  if (size == 0) return 0;
  const std::string_view sent = as_text(bytes + 1, size - 1);
  expect(messages_in(sent, bytes[0] + 1) == messages_in(sent, size),
         "how the bytes are cut up changes nothing");
  return 0;
}
