// Preloaded into the server, this stands in for libsodium's generator, so that a test meets the same deals,
// rolls and spell lists in every run. CHANCE_SEED is any text.
#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <random>
#include <string_view>

extern "C" void randombytes_buf(void* bytes, std::size_t size) {
  static std::mutex lock;
  static std::mt19937 generator = [] {
    const std::string_view text = std::getenv("CHANCE_SEED");
    std::seed_seq seed(text.begin(), text.end());
    return std::mt19937(seed);
  }();
  const std::lock_guard held(lock);
  std::generate_n(static_cast<unsigned char*>(bytes), size, std::ref(generator));
}
