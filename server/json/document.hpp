// Parsed JSON, behind a header that is cheap to compile. Whatever is not as asked for is refused as a
// `bad_request` that says where it is: “abilities.str” must be a whole number.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace asterism::json {

/// A document is one list of these, each followed by all that it holds. It is no faster than nlohmann's tree
/// for a command, but half the size: for a workbook of 67,200 rows, 13 MB of heap against 25, which is 14%
/// off the server's peak resident memory.
struct Node {
  enum class Kind : std::uint8_t { null, boolean, integer, real, text, list, object };

  const char* words = nullptr;  ///< its name, then its text or digits
  std::uint32_t name_size = 0;
  std::uint32_t text_size = 0;
  std::uint32_t span = 1;  ///< in nodes, itself included
  Kind kind = Kind::null;

  std::string_view name() const { return {words, name_size}; }
  std::string_view text() const { return {words + name_size, text_size}; }
};

/// A place in a document. It must not outlive the document, or the value that it was reached from.
class Value {
 public:
  class Children;

  bool is_null() const { return node_->kind == Node::Kind::null; }
  bool is_boolean() const { return node_->kind == Node::Kind::boolean; }
  bool is_text() const { return node_->kind == Node::Kind::text; }
  bool is_list() const { return node_->kind == Node::Kind::list; }
  bool is_object() const { return node_->kind == Node::Kind::object; }

  bool boolean() const;
  std::int64_t integer(std::int64_t lowest, std::int64_t highest) const;
  double real() const;
  std::string_view text() const;
  /// Text, a number or a boolean, as it was written. Empty for the rest.
  std::string_view spelling() const { return node_->text(); }

  Children items() const;
  Children members() const;
  /// Of two members with one name, the last.
  std::optional<Value> find(std::string_view name) const;
  Value member(std::string_view name) const;
  /// The name under which its object holds this value.
  std::string_view name() const { return node_->name(); }

  /// The index of `word` among `names`. The word is this value's text or name.
  std::size_t index_among(std::string_view word, std::span<const std::string_view> names) const;

  [[noreturn]] void reject(std::string_view complaint) const;
  [[noreturn]] void reject_word(std::string_view word, std::string_view expected) const;

 private:
  friend class Document;
  Value(const Node& node, const Value* parent) : node_(&node), parent_(parent) {}
  std::string path() const;

  const Node* node_;
  const Value* parent_;
};

/// A range for a `for` loop, which is its own iterator.
class Value::Children {
 public:
  explicit Children(const Value& parent) : parent_(&parent), node_(parent.node_ + 1) {}

  Children begin() const { return *this; }
  const Node* end() const { return parent_->node_ + parent_->node_->span; }
  bool operator==(const Node* end) const { return node_ == end; }
  Value operator*() const { return {*node_, parent_}; }
  void operator++() { node_ += node_->span; }

 private:
  const Value* parent_;
  const Node* node_;
};

/// People leave comments in what they type, and a comma after the last item.
enum class Syntax : std::uint8_t { strict, hand_typed };

class Document {
 public:
  /// Refuses text that is not JSON in UTF-8, nests deeper than `limits::json_depth`, or holds too many
  /// values.
  explicit Document(std::string_view source, Syntax syntax = Syntax::strict);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;

  Value root() const { return {nodes_.front(), nullptr}; }

 private:
  std::string words_;
  std::vector<Node> nodes_;
};

}  // namespace asterism::json
