// Boost.JSON's parser, building a `Document`.
#include <algorithm>
#include <array>
#include <boost/json/basic_parser_impl.hpp>
#include <cmath>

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
  using Error = boost::system::error_code;
  using Piece = boost::json::string_view;

  /// `words` has room for the whole source, so that it never moves.
  Builder(std::string& words, std::vector<Node>& nodes) : words_(words), nodes_(nodes) {}

  // What the parser asks of a handler. A part of a name, text or number comes ahead of its last piece.

  static constexpr std::size_t max_object_size = SIZE_MAX;
  static constexpr std::size_t max_array_size = SIZE_MAX;
  static constexpr std::size_t max_key_size = SIZE_MAX;
  static constexpr std::size_t max_string_size = SIZE_MAX;

  bool on_null(Error& /*error*/) { return add(Kind::null); }
  bool on_bool(bool truth, Error& /*error*/) { return add(Kind::boolean, truth ? "true" : "false"); }
  bool on_int64(std::int64_t /*number*/, Piece digits, Error& /*error*/) {
    return add(Kind::integer, digits);
  }
  bool on_uint64(std::uint64_t /*number*/, Piece digits, Error& /*error*/) {
    return add(Kind::integer, digits);
  }
  bool on_double(double number, Piece digits, Error& error) {
    if (std::isinf(number)) error = boost::json::error::exponent_overflow;
    return !error && add(Kind::real, digits);
  }
  bool on_number_part(Piece digits, Error& /*error*/) { return keep(digits); }
  bool on_string(Piece words, std::size_t /*size*/, Error& /*error*/) { return add(Kind::text, words); }
  bool on_string_part(Piece words, std::size_t /*size*/, Error& /*error*/) { return keep(words); }

  bool on_object_begin(Error& /*error*/) { return open(Kind::object); }
  bool on_object_end(std::size_t /*size*/, Error& /*error*/) { return close(); }
  bool on_array_begin(Error& /*error*/) { return open(Kind::list); }
  bool on_array_end(std::size_t /*size*/, Error& /*error*/) { return close(); }
  bool on_key_part(Piece name, std::size_t /*size*/, Error& /*error*/) { return keep(name); }
  bool on_key(Piece name, std::size_t size, Error& /*error*/) {
    name_size_ = size;
    return keep(name);
  }

  static bool on_document_begin(Error& /*error*/) { return true; }
  static bool on_document_end(Error& /*error*/) { return true; }
  static bool on_comment(Piece /*words*/, Error& /*error*/) { return true; }
  static bool on_comment_part(Piece /*words*/, Error& /*error*/) { return true; }

 private:
  bool keep(Piece piece) {
    words_.append(piece.data(), piece.size());
    return true;
  }

  bool add(Kind kind, Piece last_piece = {}) {
    values_ += kind == Kind::object ? values_in_object : 1;
    require(values_ <= most_values, Code::too_large, "JSON may hold at most ", most_values,
            " values, where an object counts as ", values_in_object, ".");
    keep(last_piece);
    nodes_.push_back({.words = words_.data() + start_,
                      .name_size = static_cast<std::uint32_t>(name_size_),
                      .text_size = static_cast<std::uint32_t>(words_.size() - start_ - name_size_),
                      .kind = kind});
    name_size_ = 0;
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
  std::size_t name_size_ = 0;
  std::size_t values_ = 0;
  std::array<std::size_t, limits::json_depth> open_{};
  std::size_t depth_ = 0;
};

}  // namespace

Document::Document(std::string_view source, Syntax syntax) {
  constexpr std::size_t usual_bytes_in_node = 12;
  words_.reserve(source.size());
  nodes_.reserve(source.size() / usual_bytes_in_node);
  source = without_byte_order_mark(source);

  boost::json::parse_options options;
  options.allow_comments = options.allow_trailing_commas = syntax == Syntax::hand_typed;
  options.max_depth = limits::json_depth + 1;  // so that the builder refuses first, and in words
  boost::json::basic_parser<Builder> parser(options, words_, nodes_);
  boost::system::error_code error;
  const std::string_view taken =
      source.substr(0, parser.write_some(false, source.data(), source.size(), error));
  if (!error && taken.size() == source.size()) return;
  const auto line = std::count(taken.begin(), taken.end(), '\n') + 1;
  require(line > 1, Code::bad_request, "That is not valid JSON.");
  refuse(Code::bad_request, "That is not valid JSON: it ",
         error == boost::json::error::incomplete ? "is cut short" : "goes wrong", " at line ", line, ".");
}

}  // namespace asterism::json
