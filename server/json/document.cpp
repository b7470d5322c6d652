#include "json/document.hpp"

#include <algorithm>
#include <charconv>

#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism::json {
namespace {

/// Quotes the sender's own words, unless they are too long to help.
std::string in_quotes(std::string_view words) {
  return length_of(words) <= limits::name ? text("“", words, "”") : "“…”";
}

template <class Number>
std::optional<Number> number_in(std::string_view digits) {
  Number number{};
  const bool fits = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec == std::errc{};
  return fits ? std::optional(number) : std::nullopt;
}

}  // namespace

bool Value::boolean() const {
  if (!is_boolean()) reject("must be true or false");
  return node_->text() == "true";
}

std::int64_t Value::integer(std::int64_t lowest, std::int64_t highest) const {
  if (node_->kind != Node::Kind::integer) reject("must be a whole number");
  const auto number = number_in<std::int64_t>(node_->text());
  if (!number || *number < lowest || *number > highest) reject("is out of range");
  return *number;
}

double Value::real() const {
  if (node_->kind != Node::Kind::integer && node_->kind != Node::Kind::real) reject("must be a number");
  const auto number = number_in<double>(node_->text());
  if (!number) reject("is out of range");
  return *number;
}

std::string_view Value::text() const {
  if (!is_text()) reject("must be text");
  return node_->text();
}

Value::Children Value::items() const {
  if (node_->kind != Node::Kind::list) reject("must be a list");
  return Children(*this);
}

Value::Children Value::members() const {
  if (!is_object()) reject("must be an object");
  return Children(*this);
}

std::optional<Value> Value::find(std::string_view name) const {
  std::optional<Value> found;
  for (const Value& member : members()) {
    if (member.name() == name) found = member;
  }
  return found;
}

Value Value::member(std::string_view name) const {
  if (const std::optional<Value> found = find(name)) return *found;
  const Node missing{name.data(), static_cast<std::uint32_t>(name.size())};
  Value(missing, this).reject("is missing");
}

std::size_t Value::index_among(std::string_view word, std::span<const std::string_view> names) const {
  const auto found = std::find(names.begin(), names.end(), word);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  constexpr std::size_t most_worth_listing = 8;
  if (names.size() > most_worth_listing) reject(asterism::text("has an unknown value, ", in_quotes(word)));
  reject_word(word, listed({names.begin(), names.end()}, "or"));
}

void Value::reject_word(std::string_view word, std::string_view expected) const {
  reject(asterism::text("must be ", expected, ", not ", in_quotes(word)));
}

void Value::reject(std::string_view complaint) const {
  const std::string where = path();
  refuse(Code::bad_request, where.empty() ? "The message" : in_quotes(where), " ", complaint, ".");
}

std::string Value::path() const {
  const std::string above = parent_ != nullptr ? parent_->path() : "";
  return asterism::text(above, above.empty() || name().empty() ? "" : ".", name());
}

}  // namespace asterism::json
