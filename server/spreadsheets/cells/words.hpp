// Seeing through the ways that people and programs write the same thing. All text here is UTF-8.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace asterism::spreadsheets {

/// Without control and invisible characters or outer spaces; every space is plain, and every line end "\n".
std::string tidied(std::string_view cell);
/// Tidied, with each run of spaces and line ends made one space.
std::string one_line(std::string_view cell);
/// Cut to a length that suits a message.
std::string shortened(std::string_view cell);
/// Shortened, and in quotation marks.
std::string in_quotes(std::string_view cell);

/// Lower-case runs of letters without their accents, runs of digits, and the marks `-`, `,`, `+`, `*` and
/// `?`, each as a word. All dashes are "-", and all that separates a list is ",".
/// "L’Étoile (17)" is {"l", "etoile", "17"}.
std::vector<std::string> words_of(std::string_view cell);

/// A column's title, reduced to what names it: "Spell_Name (EN):" is "spellname".
std::string title_key(std::string_view cell);

/// A number of up to four digits. Some programs write 5 as "5.0".
std::optional<int> whole_number(std::string_view word);

/// The parts of "a|b|c".
std::vector<std::string_view> alternatives(std::string_view list);
bool is_one_of(std::string_view word, std::string_view list);

/// Takes a line off the front of `source`, whichever way it ends.
std::string_view take_line(std::string_view& source);

}  // namespace asterism::spreadsheets
