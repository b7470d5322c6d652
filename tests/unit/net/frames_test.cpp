#include "net/frames.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace asterism::net {
namespace {

using namespace std::string_literals;

constexpr std::size_t limit = 70'000;

/// As a client sends it. `first` holds the final bit and the opcode.
std::string frame(int first, const std::string& payload) {
  std::string bytes;
  append_frame(bytes, Opcode::text, payload);
  bytes.resize(bytes.size() - payload.size());
  bytes[0] = static_cast<char>(first);
  bytes[1] = static_cast<char>(bytes[1] | 0x80);
  const std::string mask = "\x12\xfe\x00\x9c"s;
  bytes += mask;
  for (std::size_t at = 0; at < payload.size(); ++at) bytes += static_cast<char>(payload[at] ^ mask[at % 4]);
  return bytes;
}

using Heard = std::vector<std::string>;

/// Each message as its opcode and payload, then any close code, when the bytes come so many at a time.
Heard heard_in_pieces(std::string_view bytes, std::size_t piece) {
  MessageReader reader(limit);
  Heard heard;
  try {
    while (!bytes.empty()) {
      const std::size_t size = buffer_copy(reader.room(), boost::asio::buffer(bytes, piece));
      reader.commit(size);
      bytes.remove_prefix(size);
      while (const auto message = reader.next())
        heard.push_back(std::to_string(static_cast<int>(message->opcode)) + ":" +
                        std::string(message->payload));
    }
  } catch (const ProtocolError& error) {
    heard.push_back(std::to_string(error.code));
  }
  return heard;
}

Heard heard(const std::string& bytes) {
  Heard at_once = heard_in_pieces(bytes, bytes.size());
  for (const std::size_t piece : {1, 3, 127}) CHECK((heard_in_pieces(bytes, piece) == at_once));
  return at_once;
}

}  // namespace

TEST_CASE("the examples in RFC 6455 are read and written as it gives them") {
  CHECK((heard("\x81\x85\x37\xfa\x21\x3d\x7f\x9f\x4d\x51\x58") == Heard{"1:Hello"}));
  const auto head_of = [](Opcode opcode, std::size_t size) {
    std::string bytes;
    append_frame(bytes, opcode, std::string(size, 'x'));
    return bytes.substr(0, bytes.size() - size);
  };
  CHECK((head_of(Opcode::ping, 5) == "\x89\x05"));
  CHECK((head_of(Opcode::binary, 256) == "\x82\x7e\x01\x00"s));
  CHECK((head_of(Opcode::binary, 65'536) == "\x82\x7f\x00\x00\x00\x00\x00\x01\x00\x00"s));
}

TEST_CASE("a message of any size up to the limit is read, and so is the next") {
  for (const std::size_t size : {0, 1, 125, 126, 250, 251, 65'535, 65'536, 70'000}) {
    const std::string words(size, 'a');
    CHECK((heard(frame(0x81, words) + frame(0x82, "\xff")) == Heard{"1:" + words, "2:\xff"}));
  }
}

TEST_CASE("fragments are joined, even within a letter and around a ping") {
  const std::string split = frame(0x01, "\xc3") + frame(0x89, "p") + frame(0x00, "") + frame(0x80, "\xa9!");
  CHECK((heard(split + split + frame(0x81, "x")) == Heard{"9:p", "1:é!", "9:p", "1:é!", "1:x"}));
  const std::string half(limit / 2, 'a');
  const std::string full = frame(0x01, half) + frame(0x80, half);
  CHECK(heard(full + full).back().size() == limit + 2);
}

TEST_CASE("too much is refused by its head alone") {
  CHECK((heard(frame(0x81, std::string(limit + 1, 'a')).substr(0, 10)) == Heard{"1009"}));
  CHECK((heard("\x81\xff\xff\xff\xff\xff\xff\xff\xff\xff") == Heard{"1009"}));
  CHECK((heard(frame(0x01, std::string(limit, 'a')) + "\x80\x81") == Heard{"1009"}));
}

TEST_CASE("text that is not UTF-8 is refused") {
  for (const std::string bad : {"\xff", "a\xc3", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
    CHECK((heard(frame(0x81, bad)) == Heard{"1007"}));
    CHECK((heard(frame(0x01, "ok") + frame(0x80, bad)) == Heard{"1007"}));
    CHECK((heard(frame(0x88, close_payload(1000, bad))) == Heard{"1007"}));
  }
  CHECK((heard(frame(0x81, "\0\xef\xbf\xbd🃏"s)) == Heard{"1:\0\xef\xbf\xbd🃏"s}));
}

TEST_CASE("what the protocol forbids is refused") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"no mask", "\x81\x01x"},
      {"an extension's bit", frame(0xc1, "x")},
      {"an unknown opcode", frame(0x83, "x")},
      {"an unknown control frame", frame(0x8b, "x")},
      {"a size in more bytes than it needs", "\x81\xfe\x00\x01"s},
      {"a long ping", frame(0x89, std::string(126, 'x'))},
      {"a ping in fragments", frame(0x09, "x")},
      {"a last fragment with no first", frame(0x80, "x")},
      {"a message inside another", frame(0x01, "x") + frame(0x81, "y")},
      {"half a close code", frame(0x88, "\x03")},
      {"a close code that is never sent", frame(0x88, close_payload(1006))},
  };
  for (const auto& fault : cases) {
    INFO(fault.first);
    CHECK((heard(fault.second) == Heard{"1002"}));
  }
}

TEST_CASE("a close frame may be empty, and holds no more than a control frame may") {
  CHECK((heard(frame(0x88, "") + frame(0x88, close_payload(4401, "no"))) == Heard{"8:", "8:\x11\x31no"}));
  CHECK(close_payload(1000, std::string(500, 'x')).size() == 125);
}

}  // namespace asterism::net
