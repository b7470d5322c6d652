// The least that a Beast server can do for a command: no parsing, rules or disk, only one 400-byte message to
// each socket that asked for the same path. It is set up as server/net is.
//
// Given a file, it first writes one page there and flushes it: the least that any server that saves can do.
#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <cstdlib>
#include <iostream>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Error = boost::system::error_code;
using Executor = asio::io_context::executor_type;
using Tcp = asio::ip::tcp;
using TcpSocket = asio::basic_stream_socket<Tcp, Executor>;
using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

/// Writes over the file's pages in turn, so that no flush has to record a new size.
class Log {
 public:
  explicit Log(const char* path) : file_(open(path, O_WRONLY | O_CREAT, 0600)) {
    for (int count = 0; count < pages; ++count) commit();
  }

  void commit() {
    const std::array<char, 4096> page{1};
    const auto at = static_cast<off_t>(commits_++ % pages * page.size());
    if (pwrite(file_, page.data(), page.size(), at) < 0 || fdatasync(file_) != 0) std::abort();
  }

 private:
  static constexpr int pages = 1000;
  int file_;
  std::size_t commits_ = 0;
};

std::optional<Log> saved;

class Seat;
using Table = std::vector<std::unique_ptr<Seat>>;

class Seat {
 public:
  Seat(TcpSocket socket, const beast::http::request<beast::http::empty_body>& request, const Table& table)
      : stream_(std::move(socket)), table_(table) {
    stream_.auto_fragment(false);
    stream_.async_accept(request, [this](Error error) {
      if (!error) read();
    });
  }

 private:
  void read() {
    stream_.async_read(buffer_, [this](Error error, std::size_t) {
      if (error) return;
      buffer_.clear();
      if (saved) saved->commit();
      for (const auto& seat : table_) {
        if (++seat->owed_ == 1) seat->write();
      }
      read();
    });
  }

  void write() {
    static const std::string message(400, 'x');
    stream_.async_write(asio::buffer(message), [this](Error error, std::size_t) {
      if (!error && --owed_ > 0) write();
    });
  }

  beast::websocket::stream<TcpSocket, false> stream_;
  beast::flat_buffer buffer_;
  const Table& table_;
  int owed_ = 0;
};

void accept(Acceptor& acceptor, std::map<std::string, Table>& tables) {
  acceptor.async_accept([&](Error, TcpSocket socket) {
    socket.set_option(Tcp::no_delay(true));
    beast::flat_buffer buffer;
    beast::http::request<beast::http::empty_body> request;
    beast::http::read(socket, buffer, request);
    Table& table = tables[request.target()];
    table.push_back(std::make_unique<Seat>(std::move(socket), request, table));
    accept(acceptor, tables);
  });
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) saved.emplace(argv[1]);
  asio::io_context context{1};
  Acceptor acceptor(context.get_executor(), {asio::ip::address_v4::loopback(), 0});
  std::map<std::string, Table> tables;
  accept(acceptor, tables);
  std::cout << "http://127.0.0.1:" << acceptor.local_endpoint().port() << "/" << std::endl;
  context.run();
}
