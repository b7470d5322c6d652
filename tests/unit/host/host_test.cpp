#include <doctest/doctest.h>

#include <array>
#include <vector>

#include "host/auth/quotas.hpp"
#include "host/common/addresses.hpp"
#include "host/common/secrets.hpp"
#include "host/common/serial_queue.hpp"
#include "host/live/allowances.hpp"
#include "host/live/receipts.hpp"

namespace asterism::host {
namespace {

Network address(std::string_view words) {
  return Network::parse(words).value();
}

TEST_CASE("what a seat has written is forgiven day by day, so that years of play never add up") {
  constexpr Time day = 86'400'000;
  const SeatId ada{"ada"};
  Allowances allowances;
  for (Time week = 0; week < 520; ++week) allowances.charge(ada, week * 7 * day, limits::mib);
  allowances = Allowances::from_stored(allowances.to_stored());
  constexpr Time last = day * 7 * 519;
  CHECK(allowances.used_by(ada, last - day) == limits::mib);
  CHECK(allowances.used_by(ada, last + day - 1) == limits::mib);
  CHECK(allowances.used_by(ada, last + day) == limits::mib - limits::forgiven_each_day);
  CHECK(allowances.used_by(ada, last + 7 * day) == 0);
  CHECK(allowances.used_by({"bo"}, last) == 0);
}

TEST_CASE("the system's generator draws each of the 78 cards equally often") {
  constexpr int expected = 2'000;
  std::array<int, deck_size> counts{};
  for (std::size_t draw = 0; draw < expected * deck_size; ++draw)
    ++counts[system_chance().pick(all_cards()).index()];
  double chi_square = 0;
  for (const int count : counts) chi_square += double(count - expected) * (count - expected) / expected;
  // With 77 degrees of freedom, a fair generator falls outside these about once in a billion runs.
  CHECK(chi_square > 23);
  CHECK(chi_square < 180);
}

TEST_CASE("a bound that does not divide the generator's range favours no results") {
  constexpr std::uint32_t third = 1U << 30U;
  int low = 0;
  for (int draw = 0; draw < 9'000; ++draw) low += system_chance().below(3 * third) < third ? 1 : 0;
  CHECK(low == doctest::Approx(3'000).epsilon(0.12));  // a plain remainder would give 4,500
}

TEST_CASE("a range holds the addresses that share its first bits") {
  CHECK(address("172.16.0.0/12").holds(address("172.31.255.1")));
  CHECK_FALSE(address("172.16.0.0/12").holds(address("172.32.0.1")));
  CHECK(address("10.0.0.1").holds(address("::ffff:10.0.0.1")));
  CHECK_FALSE(address("0.0.0.0/0").holds(address("::1")));
  for (const char* bad : {"", "localhost", "10.0.0", "10.0.0.1/", "10.0.0.1/33", "::/129", "::/-1"}) {
    CHECK_FALSE(Network::parse(bad));
  }
}

TEST_CASE("limits count an IPv6 household as one address") {
  CHECK(address("2001:db8:0:1::5").household() == address("2001:db8:0:1:ffff::9").household());
  CHECK(address("2001:db8:0:1::5").household() != address("2001:db8:0:2::5").household());
  CHECK(address("::ffff:192.0.2.1").household() != address("::ffff:192.0.2.2").household());
}

TEST_CASE("a public URL is written as a browser writes its origin") {
  CHECK(PublicUrl::parse("HTTPS://Cards.Example:443/Tarot")->whole() == "https://cards.example/Tarot/");
  CHECK(PublicUrl::parse("http://[::1]:8080")->whole() == "http://[::1]:8080/");
  for (const char* bad : {"", "cards.example", "ftp://a", "https://", "https://a/b;c", "https://u@a/"}) {
    CHECK_FALSE(PublicUrl::parse(bad));
  }
}

TEST_CASE("a host's name may start as an address does") {
  CHECK(PublicUrl::parse("https://203.0.113.5.sslip.io")->whole() == "https://203.0.113.5.sslip.io/");
  CHECK_FALSE(names_this_machine(host_name_of("127.0.0.1.example.org:8080")));
}

TEST_CASE("a query is read as browsers and curl send it") {
  CHECK(fields_in_query("a=1+2%2B%C3%A9&b&a=again&c=x=y") == Fields{{"a", "1 2+é"}, {"b", ""}, {"c", "x=y"}});
  CHECK(fields_in_query("a=é|[]{}#&b=2") == Fields{{"a", "é|[]{}#"}, {"b", "2"}});
  CHECK(fields_in_query("a=100%&b=1+2") == Fields{{"a", "100%"}, {"b", "1 2"}});
  CHECK(percent_encoded("a-._~ é;") == "a-._%7E%20%C3%A9%3B");
}

TEST_CASE("an allowance gives its burst at once, then its rate, and never saves up more") {
  constexpr limits::Rate rate{20, 60};
  TokenBucket bucket;
  const auto spent_at = [&, start = Clock::now()](int seconds) {
    int spent = 0;
    while (bucket.spend(rate, start + std::chrono::seconds(seconds))) ++spent;
    return spent;
  };
  CHECK(spent_at(0) == 60);
  CHECK(spent_at(1) == 20);
  CHECK(spent_at(3'600) == 60);
}

TEST_CASE("receipts keep each seat's last hundred commands, through a snapshot") {
  Receipts receipts;
  receipts.note({""}, "1", 1);
  for (int number = 1; number <= 101; ++number) receipts.note({"busy"}, std::to_string(number), number + 1);
  const Receipts restored = Receipts::from_stored(receipts.to_stored());
  CHECK(restored.find({""}, "1") == 1);
  CHECK(restored.find({"busy"}, "2") == 3);
  CHECK_FALSE(restored.find({"busy"}, "1"));
}

TEST_CASE("a task waits for the one before it to end, however that ends") {
  const auto queue = std::make_shared<SerialQueue>();
  std::vector<std::string> log;
  const auto refused = [&](const Refusal& why) { log.push_back(why.message); };
  std::function<void(int)> resume;
  queue->add(
      {[&] { resume = queue->resume_with([](int) { refuse(Code::forbidden, "first refused"); }); }, refused});
  queue->add({[&] { log.emplace_back("second"); }, refused});
  queue->add({[&] { log.emplace_back("third"); }, refused});
  queue->add_next({[&] { log.emplace_back("urgent"); }, refused});
  CHECK(log.empty());
  resume(0);
  queue->close({Code::not_found, "closed"});
  queue->add({[&] { log.emplace_back("too late"); }, refused});
  CHECK(log == std::vector<std::string>{"first refused", "urgent", "second", "third", "closed"});
}

}  // namespace
}  // namespace asterism::host
