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
    acceptor_ = open_acceptor(host, port);
    for (const int signal : system::stop_signals()) signals_.add(signal);
  }

  [[nodiscard]] Tcp::endpoint endpoint() const { return acceptor_->local_endpoint(); }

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

  Listening listen(const std::string& address, std::uint16_t port, Entrance entrance) override {
    const std::shared_ptr<Acceptor> acceptor = open_acceptor(address, port);
    accept(acceptor, entrance);
    return {acceptor->local_endpoint().port(), acceptor};
  }

  void stop() override {
    if (std::exchange(stopping_, true)) return;
    Error ignored;
    acceptor_->close(ignored);
    site_->shut_down([this] { after(last_words, [this] { context_.stop(); }); });
  }

  void run(Site& site) {
    site_ = &site;
    accept(acceptor_, Entrance::main);
    signals_.async_wait([this](Error, int) { stop(); });
    while (context_.run_one() > 0) {
      run_posted();
      outbox_.flush();
    }
  }

 private:
  using Acceptor = asio::basic_socket_acceptor<Tcp, Executor>;

  static constexpr std::chrono::milliseconds last_words{50};
  static constexpr std::chrono::milliseconds pause_when_out_of_files{100};

  std::shared_ptr<Acceptor> open_acceptor(const std::string& host, std::uint16_t port) {
    auto acceptor = std::make_shared<Acceptor>(context_.get_executor());
    Error error;
    Tcp::resolver resolver(context_);
    const auto found = resolver.resolve(host, std::to_string(port), Tcp::resolver::passive, error);
    if (error) throw std::system_error(error);
    const Tcp::endpoint endpoint = found.begin()->endpoint();
    acceptor->open(endpoint.protocol(), error);
    if (!error)
      acceptor->set_option(asio::socket_base::reuse_address(system::should_reuse_addresses()), error);
    if (!error) acceptor->bind(endpoint, error);
    if (!error) acceptor->listen(asio::socket_base::max_listen_connections, error);
    if (error == asio::error::address_in_use)
      throw std::system_error(std::make_error_code(std::errc::address_in_use));
    if (error) throw std::system_error(error);
    return acceptor;
  }

  /// Finished work goes ahead of the sockets that wait to be read.
  void run_posted() {
    std::unique_lock lock(mutex_);
    const std::vector<std::function<void()>> tasks = std::exchange(posted_, {});
    lock.unlock();
    for (const auto& task : tasks) task();
  }

  void accept(const std::weak_ptr<Acceptor>& held, Entrance entrance) {
    const std::shared_ptr<Acceptor> acceptor = held.lock();
    if (!acceptor || !acceptor->is_open()) return;
    acceptor->async_accept([this, held, entrance](Error error, TcpSocket socket) {
      if (held.expired() || stopping_) return;
      if (error) return after(pause_when_out_of_files, [this, held, entrance] { accept(held, entrance); });
      greet(std::move(socket), entrance);
      accept(held, entrance);
    });
  }

  void greet(TcpSocket socket, Entrance entrance) {
    Error error;
    std::string peer = socket.remote_endpoint(error).address().to_string();
    if (!error) socket.set_option(Tcp::no_delay(true), error);
    if (!error) socket.non_blocking(true, error);
    if (error) return;
    Lease lease = site_->admit_connection(peer, entrance);
    if (!lease) return;
    std::make_shared<HttpSession>(std::move(socket), std::move(peer), entrance, std::move(lease), *site_,
                                  outbox_)
        ->read_head();
  }

  asio::io_context context_{1};
  std::shared_ptr<Acceptor> acceptor_;
  Site* site_ = nullptr;
  bool stopping_ = false;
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
