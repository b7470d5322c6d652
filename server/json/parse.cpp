// nlohmann's parser, building a `Document`.
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "json/document.hpp"

namespace asterism::json {
namespace {

/// What is read from a document takes far more memory than its text, an object most of all. The largest list
/// or catalogue that a campaign may hold comes to under a third of this.
constexpr std::size_t most_values = 2'500'000;
constexpr std::size_t values_in_object = 8;

class Builder {
 public:
  using Kind = Node::Kind;

  /// `words` has room for the whole source, so that it never moves.
  Builder(std::string& words, std::vector<Node>& nodes) : words_(words), nodes_(nodes) {}

  bool null() { return add(Kind::null); }
  bool boolean(bool truth) { return add(Kind::boolean, truth ? "true" : "false"); }
  bool number_integer(std::int64_t number) { return add(Kind::integer, std::to_string(number)); }
  bool number_unsigned(std::uint64_t number) { return add(Kind::integer, std::to_string(number)); }
  bool number_float(double /*number*/, const std::string& digits) { return add(Kind::real, digits); }
  bool string(const std::string& words) { return add(Kind::text, words); }

  bool start_object(std::size_t /*size*/) { return open(Kind::object); }
  bool end_object() { return close(); }
  bool start_array(std::size_t /*size*/) { return open(Kind::list); }
  bool end_array() { return close(); }
  bool key(const std::string& name) {
    words_ += name;
    return true;
  }

  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return false; }
  bool parse_error(std::size_t at, const std::string& /*token*/, const std::exception& /*error*/) {
    failed_at = at;
    return false;
  }

  std::size_t failed_at = 0;  ///< counted from 1

 private:
  bool add(Kind kind, std::string_view text = {}) {
    values_ += kind == Kind::object ? values_in_object : 1;
    require(values_ <= most_values, Code::too_large, "JSON may hold at most ", most_values,
            " values, where an object counts as ", values_in_object, ".");
    nodes_.push_back({.words = words_.data() + start_,
                      .name_size = static_cast<std::uint32_t>(words_.size() - start_),
                      .text_size = static_cast<std::uint32_t>(text.size()),
                      .kind = kind});
    words_ += text;
    start_ = words_.size();
    return true;
  }

  bool open(Kind kind) {
    require(depth_ < open_.size(), Code::bad_request, "JSON can nest ", open_.size(), " levels at most.");
    open_[depth_++] = nodes_.size();
    return add(kind);
  }

  bool close() {
    const std::size_t first = open_[--depth_];
    nodes_[first].span = static_cast<std::uint32_t>(nodes_.size() - first);
    return true;
  }

  std::string& words_;
  std::vector<Node>& nodes_;
  std::size_t start_ = 0;  ///< of the next node's words
  std::size_t values_ = 0;
  std::array<std::size_t, limits::json_depth> open_{};
  std::size_t depth_ = 0;
};

}  // namespace

Document::Document(std::string_view source) {
  constexpr std::size_t usual_bytes_in_node = 12;
  words_.reserve(source.size());
  nodes_.reserve(source.size() / usual_bytes_in_node);
  Builder builder(words_, nodes_);
  if (nlohmann::json::sax_parse(source, &builder)) return;
  const std::string_view before = source.substr(0, builder.failed_at - 1);
  const auto line = std::count(before.begin(), before.end(), '\n') + 1;
  require(line > 1, Code::bad_request, "That is not valid JSON.");
  refuse(Code::bad_request, "That is not valid JSON: it ",
         builder.failed_at > source.size() ? "is cut short" : "goes wrong", " at line ", line, ".");
}

}  // namespace asterism::json
