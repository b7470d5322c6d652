#include "spreadsheets/books/markup.hpp"

#include <md4c-html.h>
#include <md4c.h>

#include <algorithm>
#include <pugixml.hpp>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "games/magic/spells/limits.hpp"
#include "spreadsheets/books/inline_tags.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

/// md4c keeps its table of entities to itself, but writes any of them out as XML that needs none.
std::string entity_text(std::string_view entity) {
  std::string xml;
  const auto write = [](const MD_CHAR* part, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(part, size);
  };
  md_html(entity.data(), static_cast<MD_SIZE>(entity.size()), write, &xml, 0, 0);
  pugi::xml_document paragraph;
  paragraph.load_string(xml.c_str(), pugi::parse_default | pugi::parse_ws_pcdata);
  return paragraph.child_value("p");
}

/// Breaks and bullets wait for the text that follows them, so that nested blocks make no empty lines.
class PlainWriter {
 public:
  void write(std::string_view words) {
    if ((breaks_ > 0 || !lead_.empty()) && trimmed(words).empty()) return;
    if (!out_.empty()) out_.append(breaks_, '\n');
    out_ += std::exchange(lead_, {});
    out_ += words;
    breaks_ = 0;
  }

  void enter(MD_BLOCKTYPE block, const void* detail) {
    if (block == MD_BLOCK_UL) numbers_.push_back(0);
    if (block == MD_BLOCK_OL) numbers_.push_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start);
    if (block != MD_BLOCK_LI) return end_paragraph();
    begin_item(numbers_.back() == 0 ? "• " : text(numbers_.back()++, ". "));
  }

  void leave(MD_BLOCKTYPE block) {
    if (block == MD_BLOCK_UL || block == MD_BLOCK_OL) numbers_.pop_back();
  }

  void end_line() { breaks_ = std::max<std::size_t>(breaks_, 1); }

  /// What is no tag of HTML's, such as "<your name>", is text.
  void take_tag(std::string_view tag) {
    if (!tag.starts_with('<') || tag.starts_with("<!")) return;
    const bool closes = tag.starts_with("</");
    const std::string_view rest = tag.substr(closes ? 2 : 1);
    const std::string name = lower_case(rest.substr(0, rest.find_first_of(" \n/>")));
    if (is_one_of(name, "p|div|h1|h2|h3|h4|h5|h6|ul|ol|dl|table|caption|blockquote|section|aside|hr|pre")) {
      end_paragraph();
    } else if (name == "br") {
      breaks_ = breaks_ == 0 ? 1 : 2;
    } else if (name == "li") {
      if (!closes) begin_item("• ");
    } else if (is_one_of(name, "tr|dt|dd")) {
      in_cell_ = false;
      lead_.clear();
      end_line();
    } else if (is_one_of(name, "td|th")) {
      if (!closes && std::exchange(in_cell_, true)) lead_ = " | ";
      if (!lead_.empty()) breaks_ = 0;
    } else if (!is_one_of(name,
                          "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|code|mark|abbr|img|thead|tbody|"
                          "tfoot|col|colgroup|figure|center|html|body")) {
      write(tag);
    }
  }

  std::string finish() && { return std::move(out_); }

 private:
  void end_paragraph() {
    if (lead_.empty() && !in_cell_) breaks_ = 2;
  }

  void begin_item(std::string bullet) {
    end_line();
    lead_ = std::move(bullet);
  }

  std::string out_;
  std::size_t breaks_ = 0;
  std::string lead_;
  bool in_cell_ = false;
  std::vector<unsigned> numbers_;  ///< of the next item in each open list; 0 for bullets
};

bool is_operand(char letter) {
  return (letter >= '0' && letter <= '9') || letter == '(' || letter == ')';
}

/// Markdown would take the stars out of "2*3*4", and the whole line out of "[Note]: this".
std::string with_plain_marks_escaped(std::string_view source) {
  std::string out;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char before = at > 0 ? source[at - 1] : ' ';
    const char after = at + 1 < source.size() ? source[at + 1] : ' ';
    const bool joins_a_word = (after >= 'a' && after <= 'z') || (after >= 'A' && after <= 'Z');
    const bool multiplies = source[at] == '*' && is_operand(before) && before != '(' &&
                            ((is_operand(after) && after != ')') || joins_a_word);
    if (multiplies || (source[at] == ':' && before == ']')) out += '\\';
    out += source[at];
  }
  return out;
}

std::string from_markdown(const std::string& source) {
  MD_PARSER parser{};
  // So that each tag of HTML comes by itself, with the text between as text.
  parser.flags = MD_FLAG_NOHTMLBLOCKS | MD_FLAG_NOINDENTEDCODEBLOCKS;
  parser.enter_block = [](MD_BLOCKTYPE block, void* detail, void* writer) {
    static_cast<PlainWriter*>(writer)->enter(block, detail);
    return 0;
  };
  parser.leave_block = [](MD_BLOCKTYPE block, void* /*detail*/, void* writer) {
    static_cast<PlainWriter*>(writer)->leave(block);
    return 0;
  };
  parser.enter_span =
      parser.leave_span = [](MD_SPANTYPE /*span*/, void* /*detail*/, void* /*writer*/) { return 0; };
  parser.text = [](MD_TEXTTYPE kind, const MD_CHAR* start, MD_SIZE size, void* target) {
    PlainWriter& writer = *static_cast<PlainWriter*>(target);
    const std::string_view words(start, size);
    switch (kind) {
      case MD_TEXT_BR:
      case MD_TEXT_SOFTBR: writer.end_line(); break;
      case MD_TEXT_HTML: writer.take_tag(words); break;
      case MD_TEXT_ENTITY: writer.write(entity_text(words)); break;
      default: writer.write(words);
    }
    return 0;
  };
  PlainWriter writer;
  md_parse(source.data(), static_cast<MD_SIZE>(source.size()), &parser, &writer);
  return std::move(writer).finish();
}

}  // namespace

std::string without_markup(std::string_view description) {
  // Anything longer is refused for its length.
  constexpr std::size_t longest = 10 * limits::spell_text;
  if (description.size() > longest || description.find_first_of("*_<&#[{`") == std::string_view::npos)
    return std::string(description);
  return tidied(without_inline_tags(from_markdown(with_plain_marks_escaped(description))));
}

}  // namespace asterism::spreadsheets
