#include "host/common/secrets.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace asterism::host {
namespace {

const unsigned char* raw(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

void fill_at_random(void* bytes, std::size_t size) {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("the system has no random generator");
  randombytes_buf(bytes, size);
}

class SystemChance final : public Chance {
 public:
  std::uint32_t below(std::uint32_t bound) override {
    // The few lowest words would favour small results, so they are drawn again.
    const std::uint32_t fair_from = (0U - bound) % bound;
    for (;;) {
      if (left_ == 0) {
        fill_at_random(words_.data(), sizeof words_);
        left_ = words_.size();
      }
      if (const std::uint32_t word = words_[--left_]; word >= fair_from) return word % bound;
    }
  }

 private:
  std::array<std::uint32_t, 64> words_{};  // one system call serves many draws
  std::size_t left_ = 0;
};

}  // namespace

Chance& system_chance() {
  thread_local SystemChance chance;
  return chance;
}

std::string new_secret() {
  // Hexadecimal survives a double click, a chat app's link detection and a command line.
  std::array<unsigned char, 24> bytes{};
  fill_at_random(bytes.data(), bytes.size());
  std::array<char, 2 * bytes.size() + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), bytes.data(), bytes.size());
}

std::string hash_of(std::string_view bytes) {
  std::array<unsigned char, 24> hash{};
  crypto_generichash(hash.data(), hash.size(), raw(bytes), bytes.size(), nullptr, 0);
  std::array<char, 2 * hash.size() + 1> digits{};
  return sodium_bin2hex(digits.data(), digits.size(), hash.data(), hash.size());
}

std::string version_of(std::string_view bytes) {
  return hash_of(bytes).substr(0, 16);
}

std::uint64_t short_hash_of(std::string_view bytes) {
  const std::array<unsigned char, crypto_shorthash_KEYBYTES> no_key{};
  std::array<unsigned char, crypto_shorthash_BYTES> hash{};
  crypto_shorthash(hash.data(), raw(bytes), bytes.size(), no_key.data());
  std::uint64_t number = 0;
  for (const unsigned char byte : hash) number = number << 8U | byte;
  return number;
}

bool same_secret(std::string_view given, std::string_view real) {
  const std::string left = hash_of(given);
  const std::string right = hash_of(real);
  return sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

}  // namespace asterism::host
