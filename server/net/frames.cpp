#include "net/frames.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <span>

namespace asterism::net {
namespace {

// A frame's first byte.
constexpr std::uint8_t final_bit = 0x80;
constexpr std::uint8_t extension_bits = 0x70;
// Its second holds a short size, or says how many bytes a longer one takes.
constexpr std::uint8_t masked_bit = 0x80;
constexpr std::uint8_t longest_short_size = 125;
constexpr std::uint8_t two_byte_size = 126;
constexpr std::uint8_t eight_byte_size = 127;

constexpr std::size_t fixed_head_bytes = 2;
constexpr std::size_t mask_bytes = 4;
constexpr std::size_t close_code_bytes = 2;

std::uint8_t size_marker_for(std::uint64_t size) {
  if (size <= longest_short_size) return static_cast<std::uint8_t>(size);
  return size <= UINT16_MAX ? two_byte_size : eight_byte_size;
}

std::size_t size_bytes_after(std::uint8_t marker) {
  if (marker <= longest_short_size) return 0;
  return marker == two_byte_size ? 2 : 8;
}

void append_big_endian(std::string& out, std::uint64_t number, std::size_t bytes) {
  while (bytes-- > 0) out += static_cast<char>(number >> 8 * bytes);
}

std::uint64_t big_endian(std::span<const char> bytes) {
  std::uint64_t number = 0;
  for (const char byte : bytes) number = number << 8U | static_cast<std::uint8_t>(byte);
  return number;
}

void expect(bool holds, ProtocolError::Code otherwise = ProtocolError::malformed) {
  if (!holds) throw ProtocolError(otherwise);
}

bool is_control(Opcode opcode) {
  return opcode == Opcode::close || opcode == Opcode::ping || opcode == Opcode::pong;
}

/// The registered codes that may be sent, and those left to programs.
bool is_close_code(std::uint64_t code) {
  return (code >= 1000 && code <= 1003) || (code >= 1007 && code <= 1014) || (code >= 3000 && code <= 4999);
}

bool is_utf8(std::string_view bytes) {
  namespace utf = boost::locale::utf;
  for (auto at = bytes.begin(); at != bytes.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(at, bytes.end()))) return false;
  }
  return true;
}

Message checked(Message message) {
  const std::string_view payload = message.payload;
  if (message.opcode == Opcode::text) expect(is_utf8(payload), ProtocolError::not_utf8);
  if (message.opcode == Opcode::close && !payload.empty()) {
    expect(is_close_code(big_endian(payload.substr(0, close_code_bytes))));
    expect(is_utf8(payload.substr(close_code_bytes)), ProtocolError::not_utf8);
  }
  return message;
}

}  // namespace

void append_frame(std::string& out, Opcode opcode, std::string_view payload) {
  const std::uint8_t marker = size_marker_for(payload.size());
  out += static_cast<char>(final_bit | static_cast<std::uint8_t>(opcode));
  out += static_cast<char>(marker);
  append_big_endian(out, payload.size(), size_bytes_after(marker));
  out += payload;
}

std::string close_payload(std::uint16_t code, std::string_view reason) {
  std::string payload;
  append_big_endian(payload, code, close_code_bytes);
  return payload.append(reason.substr(0, longest_short_size - close_code_bytes));
}

struct MessageReader::Frame : Message {
  bool is_final;
};

boost::asio::mutable_buffer MessageReader::room() {
  // Enough for nearly any command. A socket keeps no more than this while it is idle.
  constexpr std::size_t usual_bytes = 256;
  if (unread_.size() == 0 && unread_.capacity() > usual_bytes) unread_.shrink_to_fit();
  return unread_.prepare(std::max(missing_, usual_bytes));
}

std::optional<Message> MessageReader::next() {
  if (!fragmented_) std::string().swap(fragments_);
  while (const std::optional<Frame> frame = next_frame()) {
    if (is_control(frame->opcode) || (frame->is_final && !fragmented_)) return checked(*frame);
    const Opcode opcode = fragmented_.value_or(frame->opcode);
    fragments_ += frame->payload;
    fragmented_ = frame->is_final ? std::nullopt : std::optional(opcode);
    if (frame->is_final) return checked({opcode, fragments_});
  }
  return std::nullopt;
}

std::optional<MessageReader::Frame> MessageReader::next_frame() {
  const std::span bytes(static_cast<char*>(unread_.data().data()), unread_.size());
  if (bytes.size() < fixed_head_bytes) return std::nullopt;
  const auto first = static_cast<std::uint8_t>(bytes[0]);
  const auto second = static_cast<std::uint8_t>(bytes[1]);
  expect((first & extension_bits) == 0 && (second & masked_bit) != 0);
  Frame frame{{static_cast<Opcode>(first & ~final_bit), {}}, (first & final_bit) != 0};

  const std::uint8_t marker = second ^ masked_bit;
  const std::size_t size_bytes = size_bytes_after(marker);
  if (bytes.size() < fixed_head_bytes + size_bytes) return std::nullopt;
  const std::uint64_t size =
      size_bytes == 0 ? marker : big_endian(bytes.subspan(fixed_head_bytes, size_bytes));
  expect(size_marker_for(size) == marker);
  check_head(frame, size);

  const std::size_t head = fixed_head_bytes + size_bytes + mask_bytes;
  missing_ = head + size - std::min(head + size, bytes.size());
  if (missing_ > 0) return std::nullopt;
  const std::span mask = bytes.subspan(head - mask_bytes, mask_bytes);
  const std::span payload = bytes.subspan(head, size);
  for (std::size_t at = 0; at < size; ++at)
    payload[at] = static_cast<char>(payload[at] ^ mask[at % mask_bytes]);
  frame.payload = {payload.data(), payload.size()};
  unread_.consume(head + size);
  return frame;
}

void MessageReader::check_head(const Frame& frame, std::uint64_t size) const {
  if (is_control(frame.opcode)) return expect(frame.is_final && size <= longest_short_size);
  const bool starts_message = frame.opcode == Opcode::text || frame.opcode == Opcode::binary;
  expect(fragmented_ ? frame.opcode == Opcode::continuation : starts_message);
  expect(size <= longest_message_ - fragments_.size(), ProtocolError::too_big);
}

}  // namespace asterism::net
