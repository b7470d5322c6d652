#include "spreadsheets/books/inline_tags.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

/// A tag is a kind, then parts between bars. Most are "name|source|words to show".
std::string shown_of_5etools(std::string_view tag) {
  const std::string_view kind = tag.substr(0, tag.find(' '));
  const std::vector<std::string_view> parts = alternatives(tag.substr(std::min(kind.size() + 1, tag.size())));
  if (parts.empty()) return kind == "h" ? "Hit: " : "";
  if (kind == "dc") return text("DC ", parts[0]);
  if (kind == "hit") return text(parts[0].find_first_of("+-") == 0 ? "" : "+", parts[0]);
  std::size_t shown = 2;
  if (is_one_of(kind, "dice|damage|d20|chance")) shown = 1;
  if (is_one_of(kind, "filter|book|adventure|link|5etools|footnote|color|help|classFeature|subclassFeature"))
    shown = 0;
  if (kind == "quickref") shown = 4;
  if (shown < parts.size() && !parts[shown].empty()) return std::string(parts[shown]);
  return text(parts[0], kind == "chance" ? " percent" : "");
}

std::string without_5etools_tags(std::string_view source) {
  std::string out;
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (source.substr(at).starts_with("{@") && open.size() < limits::json_depth) open.push_back(out.size());
    if (source[at] != '}' || open.empty()) {
      out += source[at];
      continue;
    }
    const std::string shown = shown_of_5etools(std::string_view(out).substr(open.back() + 2));
    out.resize(open.back());
    out += shown;
    open.pop_back();
  }
  return out;
}

/// Takes an opening, what follows it and its closing off the front of `rest`, and gives the middle.
std::optional<std::string_view> take_between(std::string_view& rest, std::string_view opening,
                                             std::string_view closing) {
  constexpr std::size_t longest_tag = 300;
  if (!rest.starts_with(opening)) return std::nullopt;
  const std::size_t end = rest.substr(0, longest_tag).find(closing, opening.size());
  if (end == std::string_view::npos) return std::nullopt;
  const std::string_view middle = rest.substr(opening.size(), end - opening.size());
  rest.remove_prefix(end + closing.size());
  return middle;
}

/// "/damage formula=2d6 type=fire average=true # a remark" is "2d6 fire".
std::string without_options(std::string_view inside) {
  std::string words(inside.substr(0, inside.find('#')));
  std::replace(words.begin(), words.end(), ' ', '|');
  std::string shown;
  for (const std::string_view word : alternatives(words)) {
    const std::size_t equals = word.find('=');
    const bool is_option = equals != std::string_view::npos &&
                           !is_one_of(word.substr(0, equals), "formula|type|ability|skill|condition|rule|dc");
    if (word.empty() || word.starts_with('/') || is_option) continue;
    shown += text(shown.empty() ? "" : " ", word.starts_with("dc=") ? "DC " : "", word.substr(equals + 1));
  }
  return shown;
}

std::optional<std::string> take_foundry_tag(std::string_view& rest) {
  std::optional<std::string> shown;
  if (const auto roll = take_between(rest, "[[", "]]")) shown = without_options(*roll);
  for (const std::string_view opening :
       {"&Reference[", "&reference[", "@UUID[", "@Compendium[", "@Item[", "@Embed["}) {
    const auto target = shown ? std::nullopt : take_between(rest, opening, "]");
    if (target) shown = without_options(target->substr(target->rfind('.') + 1));
  }
  const auto label = shown ? take_between(rest, "{", "}") : std::nullopt;
  return label ? std::string(*label) : shown;
}

}  // namespace

std::string without_inline_tags(std::string_view description) {
  const std::string source = without_5etools_tags(description);
  std::string out;
  for (std::string_view rest = source; !rest.empty();) {
    const bool may_open = rest.front() == '[' || rest.front() == '&' || rest.front() == '@';
    if (const std::optional<std::string> shown = may_open ? take_foundry_tag(rest) : std::nullopt) {
      out += *shown;
    } else {
      out += rest.front();
      rest.remove_prefix(1);
    }
  }
  return out;
}

}  // namespace asterism::spreadsheets
