// Private to net/. Text frames on their way to the kernel. Sending many in a row, and not each as it is made,
// keeps our code and the kernel's from driving each other out of the processor's caches.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "net/wire.hpp"

namespace asterism::net {

/// The loop flushes it after every handler, so a frame never waits for anything but other frames.
class Outbox {
 public:
  void add(std::shared_ptr<Wire> wire, std::string_view text) {
    add_head(text.size());
    bytes_ += text;
    frames_.push_back({std::move(wire), bytes_.size()});
    if (bytes_.size() >= enough_bytes) flush();
  }

  void flush() {
    std::size_t start = 0;
    for (const auto& [wire, end] : frames_) {
      wire->write(asio::buffer(&bytes_[start], end - start));
      start = end;
    }
    frames_.clear();
    bytes_.clear();
  }

 private:
  static constexpr std::size_t enough_bytes = std::size_t{64} * 1024;

  struct Frame {
    std::shared_ptr<Wire> wire;
    std::size_t end;  ///< in `bytes_`
  };

  /// RFC 6455, section 5.2: a final, unmasked text frame.
  void add_head(std::size_t size) {
    constexpr char two_byte_size = 126;
    constexpr char eight_byte_size = 127;
    bytes_ += '\x81';
    if (size < two_byte_size) return bytes_.push_back(static_cast<char>(size));
    const bool small = size <= 0xFFFF;
    bytes_ += small ? two_byte_size : eight_byte_size;
    for (int shift = small ? 8 : 56; shift >= 0; shift -= 8) bytes_ += static_cast<char>(size >> shift);
  }

  std::string bytes_;
  std::vector<Frame> frames_;
};

}  // namespace asterism::net
