#include "net/wire.hpp"

#include <doctest/doctest.h>

#include <boost/asio/read.hpp>

namespace asterism::net {
namespace {

/// A connection over loopback, where the kernel holds only a little.
struct Pair {
  explicit Pair(std::size_t backlog_limit) {
    asio::basic_socket_acceptor<Tcp, Executor> acceptor(context.get_executor(),
                                                        {asio::ip::address_v4::loopback(), 0});
    peer.connect(acceptor.local_endpoint());
    TcpSocket ours = acceptor.accept();
    ours.set_option(asio::socket_base::send_buffer_size(64 * 1024));
    ours.non_blocking(true);
    wire = std::make_unique<Wire>(std::move(ours), backlog_limit);
  }

  asio::io_context context;
  TcpSocket peer{context.get_executor()};
  std::unique_ptr<Wire> wire;
};

constexpr std::size_t megabyte = 1'000'000;

}  // namespace

TEST_CASE("a peer that falls behind gets every byte in order") {
  Pair pair(8 * megabyte);
  std::string sent;
  for (int count = 0; sent.size() < 4 * megabyte; ++count) {
    const std::string frame(70'001, static_cast<char>(count));
    pair.wire->write(frame);
    pair.wire->write("pong");
    sent += frame + "pong";
  }
  std::string received(sent.size(), ' ');
  asio::async_read(pair.peer, asio::buffer(received), [](Error error, std::size_t) { CHECK(!error); });
  pair.context.run();
  CHECK((received == sent));
}

TEST_CASE("one write may pass the limit, but a peer that lets more pile up is dropped") {
  Pair pair(megabyte);
  const std::string frame(4 * megabyte, 'x');
  pair.wire->write(frame);
  pair.wire->write(frame.substr(0, megabyte));
  CHECK(pair.wire->socket().is_open());
  pair.wire->write("x");
  CHECK_FALSE(pair.wire->socket().is_open());
}

}  // namespace asterism::net
