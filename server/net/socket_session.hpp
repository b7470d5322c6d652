// Private to net/. One WebSocket: whole messages in and out, pings, and the two ways of closing.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include "host/http/transport.hpp"
#include "net/asio.hpp"
#include "net/frames.hpp"
#include "net/outbox.hpp"
#include "net/wire.hpp"

namespace asterism::net {

/// Its timer holds it alive until it has finished.
class SocketSession final : public Socket, public std::enable_shared_from_this<SocketSession> {
 public:
  /// The opening handshake has been answered.
  SocketSession(TcpSocket socket, Outbox& outbox, Lease lease, std::shared_ptr<SocketListener> listener,
                SocketLimits limits);
  void start();

  void send(std::string_view frame) override;
  void close(std::uint16_t code, std::string_view reason) override;
  void pause_reading() override { paused_ = true; }
  void resume_reading() override;

 private:
  enum class Stage : std::uint8_t {
    open,
    closing,   ///< our close frame is out, and the peer's is awaited
    draining,  ///< the same, but its frames make no sense, so only its hanging up is awaited
    finished,
  };

  void read();
  void take_messages();
  void take(const Message& message);
  void wake_at(Clock::time_point time);
  void check_silence();
  void finish();

  Stage stage_ = Stage::open;
  bool paused_ = false;
  bool parked_ = false;  ///< paused, with no read under way
  Outbox& outbox_;
  Wire wire_;
  std::shared_ptr<SocketListener> listener_;
  Clock::time_point last_heard_ = Clock::now();
  MessageReader reader_;
  Timer timer_;
  Lease lease_;
};

}  // namespace asterism::net
