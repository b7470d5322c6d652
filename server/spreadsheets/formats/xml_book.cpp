#include "spreadsheets/formats/xml_book.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/columns/titles.hpp"
#include "spreadsheets/formats/records.hpp"

namespace asterism::spreadsheets {
namespace {

/// Each takes some 64 bytes once parsed, and may bring as much text with it.
constexpr std::ptrdiff_t most_tags = 1'000'000;

void check_depth(pugi::xml_node node, int depth) {
  require(depth <= limits::json_depth || node.type() != pugi::node_element, Code::bad_request,
          "XML can nest ", limits::json_depth, " levels at most.");
  for (const pugi::xml_node child : node.children()) check_depth(child, depth + 1);
}

/// The pieces of text within an element: <classes><class>Bard</class><class>Druid</class></classes>.
void append_pieces(std::string& list, pugi::xml_node element) {
  for (const pugi::xml_node child : element.children()) {
    const std::string_view piece = trimmed(child.value());
    if (!piece.empty()) list.append(list.empty() ? "" : ", ").append(piece);
    append_pieces(list, child);
  }
}

std::string field_text(pugi::xml_node field) {
  const ColumnRole role = catalogue_titles({field.name()}).front();
  if (role != ColumnRole::description && role != ColumnRole::higher_levels) {
    std::string list;
    append_pieces(list, field);
    return list;
  }
  // Elements within a description are its markup.
  std::ostringstream passage;
  for (const pugi::xml_node part : field.children()) {
    if (part.type() == pugi::node_element) part.print(passage, "", pugi::format_raw);
    passage << part.value();
  }
  return passage.str();
}

struct XmlBook {
  SpellRecords records;
  long others = 0;

  void search(pugi::xml_node parent) {
    for (const pugi::xml_node node : parent.children()) {
      const std::string name = lower_case(node.name());
      if (name == "spell") {
        add(node);
      } else if (is_one_of(name, "monster|item|class|race|feat|background")) {
        ++others;
      } else {
        search(node);
      }
    }
  }

  void add(pugi::xml_node spell) {
    records.begin_spell();
    for (const pugi::xml_attribute attribute : spell.attributes())
      records.add(attribute.name(), attribute.value());
    for (const pugi::xml_node field : spell.children()) {
      if (field.type() == pugi::node_element) records.add(field.name(), field_text(field));
    }
    records.add(records.has("name") ? "text" : "name", spell.text().get());
  }
};

}  // namespace

bool looks_like_xml(std::string_view source) {
  source = trimmed(source);
  return source.starts_with("<?xml") || source.starts_with("<!") ||
         (source.starts_with('<') && (source.ends_with('>') || source.find("</") != std::string_view::npos));
}

Workbook read_xml_book(std::string_view source) {
  require(source.find("<!ENTITY") == std::string_view::npos, Code::bad_request,
          "This XML defines entities of its own, which are never expanded. Save it without them.");
  require(std::count(source.begin(), source.end(), '<') + std::count(source.begin(), source.end(), '=') <=
              most_tags,
          Code::too_large, "XML can hold ", most_tags, " tags and attributes at most.");
  pugi::xml_document document;
  const pugi::xml_parse_result parsed = document.load_buffer(
      source.data(), source.size(), pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
  if (parsed.status != pugi::status_ok) {
    const std::string_view before = source.substr(0, static_cast<std::size_t>(parsed.offset));
    refuse(Code::bad_request, "This XML is damaged or cut short at line ",
           std::count(before.begin(), before.end(), '\n') + 1, ": ", lower_case(parsed.description()), ".");
  }
  check_depth(document, 0);
  XmlBook book;
  book.search(document);
  require(!book.records.empty(), Code::bad_request, "This XML holds no <spell> elements.");
  std::vector<std::string> notes;
  if (book.others > 0)
    notes.push_back(
        text("What is not a spell was left out: ", counted(book.others, "entry", "entries"), "."));
  return std::move(book.records)
      .finish("A compendium in XML, shown here with a row for each spell", std::move(notes));
}

}  // namespace asterism::spreadsheets
