#include "json/write.hpp"

#include <array>
#include <charconv>
#include <cmath>

namespace asterism::json {
namespace {

bool needs_escape(char letter) {
  return static_cast<unsigned char>(letter) < ' ' || letter == '"' || letter == '\\';
}

void write_escape(std::string& out, char letter) {
  constexpr std::string_view hex = "0123456789abcdef";
  out += '\\';
  if (letter == '"' || letter == '\\') {
    out += letter;
  } else if (letter == '\n') {
    out += 'n';
  } else {
    out += "u00";
    out += hex[letter / hex.size()];
    out += hex[letter % hex.size()];
  }
}

template <class Number>
void write_number(std::string& out, Number number) {
  std::array<char, 32> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  out.append(digits.data(), end - digits.data());
}

}  // namespace

void write_text(std::string& out, std::string_view words) {
  out += '"';
  std::size_t written = 0;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (!needs_escape(words[at])) continue;
    out += words.substr(written, at - written);
    write_escape(out, words[at]);
    written = at + 1;
  }
  out += words.substr(written);
  out += '"';
}

void write_integer(std::string& out, std::int64_t number) {
  write_number(out, number);
}

void write_real(std::string& out, double number) {
  write_number(out, std::isfinite(number) ? number : 0.0);
}

void write_name(std::string& out, std::string_view name) {
  if (out.back() != '{') out += ',';
  out += '"';
  out += name;
  out += "\":";
}

}  // namespace asterism::json
