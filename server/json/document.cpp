#include "json/document.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/refusal.hpp"

namespace asterism::json {
namespace {

/// Checked before parsing, since the library recurses over whatever it has built.
bool nests_too_deeply(std::string_view source) {
  int depth = 0;
  bool in_text = false;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char letter = source[at];
    if (letter == '"') in_text = !in_text;
    if (in_text) {
      at += letter == '\\' ? 1 : 0;
    } else if (letter == '[' || letter == '{') {
      if (++depth > limits::json_depth) return true;
    } else if (letter == ']' || letter == '}') {
      --depth;
    }
  }
  return false;
}

/// Quotes the sender's own words, unless they are too long to help.
std::string in_quotes(std::string_view words) {
  return length_of(words) <= limits::name ? text("“", words, "”") : "“…”";
}

}  // namespace

Document::Document(std::string_view source) {
  require(!nests_too_deeply(source), Code::bad_request, "JSON can nest ", limits::json_depth,
          " levels at most.");
  root_ =
      std::make_unique<nlohmann::json>(nlohmann::json::parse(source, nullptr, /*allow_exceptions=*/false));
  require(!root_->is_discarded(), Code::bad_request, "That is not valid JSON.");
}

Document::~Document() = default;

bool Value::is_null() const {
  return node_->is_null();
}
bool Value::is_boolean() const {
  return node_->is_boolean();
}
bool Value::is_text() const {
  return node_->is_string();
}
bool Value::is_object() const {
  return node_->is_object();
}

bool Value::boolean() const {
  if (!node_->is_boolean()) reject("must be true or false");
  return node_->get<bool>();
}

std::int64_t Value::integer(std::int64_t lowest, std::int64_t highest) const {
  if (!node_->is_number_integer()) reject("must be a whole number");
  const auto number = node_->get<std::int64_t>();
  const bool wrapped = node_->is_number_unsigned() && number < 0;
  if (wrapped || number < lowest || number > highest) reject("is out of range");
  return number;
}

double Value::real() const {
  if (!node_->is_number()) reject("must be a number");
  return node_->get<double>();
}

const std::string& Value::text() const {
  if (!is_text()) reject("must be text");
  return node_->get_ref<const std::string&>();
}

std::vector<Value> Value::items() const {
  if (!node_->is_array()) reject("must be a list");
  std::vector<Value> all;
  all.reserve(node_->size());
  for (const nlohmann::json& item : *node_) all.push_back({item, this, {}});
  return all;
}

std::vector<Value> Value::members() const {
  std::vector<Value> all;
  all.reserve(object().size());
  for (auto member = node_->begin(); member != node_->end(); ++member)
    all.push_back({*member, this, member.key()});
  return all;
}

std::optional<Value> Value::find(std::string_view name) const {
  const auto found = object().find(name);
  if (found == node_->end()) return std::nullopt;
  return Value(*found, this, found.key());
}

Value Value::member(std::string_view name) const {
  if (const std::optional<Value> found = find(name)) return *found;
  Value(*node_, this, name).reject("is missing");
}

std::size_t Value::index_among(std::string_view word, std::span<const std::string_view> names) const {
  const auto found = std::find(names.begin(), names.end(), word);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  constexpr std::size_t most_worth_listing = 8;
  if (names.size() > most_worth_listing) reject(asterism::text("has an unknown value, ", in_quotes(word)));
  reject(asterism::text("must be ", listed({names.begin(), names.end()}, "or"), ", not ", in_quotes(word)));
}

void Value::reject(std::string_view complaint) const {
  const std::string where = path();
  refuse(Code::bad_request, where.empty() ? "The message" : in_quotes(where), " ", complaint, ".");
}

std::string Value::path() const {
  const std::string above = parent_ != nullptr ? parent_->path() : "";
  return asterism::text(above, above.empty() || name_.empty() ? "" : ".", name_);
}

const nlohmann::json& Value::object() const {
  if (!is_object()) reject("must be an object");
  return *node_;
}

}  // namespace asterism::json
