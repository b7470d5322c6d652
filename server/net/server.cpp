#include "net/server.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <mutex>
#include <system_error>
#include <utility>
#include <vector>

#include "net/asio.hpp"
#include "net/http_session.hpp"
#include "system/network.hpp"
#include "system/process.hpp"

namespace asterism::net {

class Server::Listener final : public Loop {
 public:
  Listener(const std::string& host, std::uint16_t port) {
    Error error;
    Tcp::resolver resolver(context_);
    const auto found = resolver.resolve(host, std::to_string(port), Tcp::resolver::passive, error);
    if (error) throw std::system_error(error);
    const Tcp::endpoint endpoint = found.begin()->endpoint();
    acceptor_.open(endpoint.protocol(), error);
    if (!error)
      acceptor_.set_option(asio::socket_base::reuse_address(system::should_reuse_addresses()), error);
    if (!error) acceptor_.bind(endpoint, error);
    if (!error) acceptor_.listen(asio::socket_base::max_listen_connections, error);
    if (error) throw std::system_error(error);
    for (const int signal : system::stop_signals()) signals_.add(signal);
  }

  [[nodiscard]] Tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

  void post(std::function<void()> task) override {
    const std::lock_guard lock(mutex_);
    if (posted_.empty()) asio::post(context_, [] {});  // only to wake the loop
    posted_.push_back(std::move(task));
  }

  void after(std::chrono::milliseconds delay, std::function<void()> task) override {
    auto timer = std::make_unique<Timer>(context_.get_executor(), delay);
    Timer& waiting = *timer;
    waiting.async_wait([timer = std::move(timer), task = std::move(task)](Error) { task(); });
  }

  void run(Site& site) {
    accept(site);
    signals_.async_wait([this, &site](Error, int) {
      Error ignored;
      acceptor_.close(ignored);
      site.shut_down([this] { after(last_words, [this] { context_.stop(); }); });
    });
    while (context_.run_one() > 0) {
      run_posted();
      outbox_.flush();
    }
  }

 private:
  static constexpr std::chrono::milliseconds last_words{50};
  static constexpr std::chrono::milliseconds pause_when_out_of_files{100};

  /// Finished work goes ahead of the sockets that wait to be read.
  void run_posted() {
    std::unique_lock lock(mutex_);
    const std::vector<std::function<void()>> tasks = std::exchange(posted_, {});
    lock.unlock();
    for (const auto& task : tasks) task();
  }

  void accept(Site& site) {
    acceptor_.async_accept([this, &site](Error error, TcpSocket socket) {
      if (!acceptor_.is_open()) return;
      if (error) return after(pause_when_out_of_files, [this, &site] { accept(site); });
      greet(std::move(socket), site);
      accept(site);
    });
  }

  void greet(TcpSocket socket, Site& site) {
    Error error;
    std::string peer = socket.remote_endpoint(error).address().to_string();
    if (!error) socket.set_option(Tcp::no_delay(true), error);
    if (!error) socket.non_blocking(true, error);
    if (error) return;
    Lease lease = site.admit_connection(peer);
    if (!lease) return;
    std::make_shared<HttpSession>(std::move(socket), std::move(peer), std::move(lease), site, outbox_)
        ->read_head();
  }

  asio::io_context context_{1};
  asio::basic_socket_acceptor<Tcp, Executor> acceptor_{context_.get_executor()};
  asio::signal_set signals_{context_};
  Outbox outbox_;
  std::mutex mutex_;
  std::vector<std::function<void()>> posted_;
};

Server::Server(const std::string& host, std::uint16_t port)
    : listener_(std::make_unique<Listener>(host, port)) {}

Server::~Server() = default;

std::string Server::address() const {
  return listener_->endpoint().address().to_string();
}

std::uint16_t Server::port() const {
  return listener_->endpoint().port();
}

Loop& Server::loop() {
  return *listener_;
}

void Server::run(Site& site) {
  listener_->run(site);
}

}  // namespace asterism::net
