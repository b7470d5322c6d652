// Private to net/. Frames on their way to the kernel. Sending many in a row, and not each as it is made,
// keeps our code and the kernel's from driving each other out of the processor's caches.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "net/frames.hpp"
#include "net/wire.hpp"

namespace asterism::net {

/// The loop flushes it after every handler, so a frame never waits for anything but other frames.
class Outbox {
 public:
  /// The wire must last until the next flush.
  void add(Wire& wire, Opcode opcode, std::string_view payload) {
    append_frame(bytes_, opcode, payload);
    frames_.push_back({&wire, bytes_.size()});
    if (bytes_.size() >= enough_bytes) flush();
  }

  void flush() {
    std::size_t start = 0;
    for (const auto& [wire, end] : frames_) {
      wire->write({&bytes_[start], end - start});
      start = end;
    }
    frames_.clear();
    bytes_.clear();
  }

 private:
  static constexpr std::size_t enough_bytes = std::size_t{64} * 1024;

  struct Frame {
    Wire* wire;
    std::size_t end;  ///< in `bytes_`
  };

  std::string bytes_;
  std::vector<Frame> frames_;
};

}  // namespace asterism::net
