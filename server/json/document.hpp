// Parsed JSON, behind a header that is cheap to compile. Whatever is not as asked for is refused as a
// `bad_request` that says where it is: “abilities.str” must be a whole number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace asterism::json {

/// A place in a document. It must not outlive the document, or the value that it was reached from.
class Value {
 public:
  bool is_null() const;
  bool is_boolean() const;
  bool is_text() const;
  bool is_object() const;

  bool boolean() const;
  std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
  double real() const;
  const std::string& text() const;

  std::vector<Value> items() const;
  std::vector<Value> members() const;
  std::optional<Value> find(std::string_view name) const;
  Value member(std::string_view name) const;
  /// The name under which its object holds this value.
  std::string_view name() const { return name_; }

  /// The index of `word` among `names`. The word is this value's text or name.
  std::size_t index_among(std::string_view word, std::span<const std::string_view> names) const;

  [[noreturn]] void reject(std::string_view complaint) const;

 private:
  friend class Document;
  Value(const nlohmann::json& node, const Value* parent, std::string_view name)
      : node_(&node), parent_(parent), name_(name) {}
  std::string path() const;
  const nlohmann::json& object() const;

  const nlohmann::json* node_;
  const Value* parent_;
  std::string_view name_;
};

class Document {
 public:
  /// Refuses text that is not JSON in UTF-8, or that nests deeper than `limits::json_depth`.
  explicit Document(std::string_view source);
  ~Document();

  Value root() const { return {*root_, nullptr, {}}; }

 private:
  std::unique_ptr<nlohmann::json> root_;
};

}  // namespace asterism::json
