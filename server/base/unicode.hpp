// UTF-8 text, as Unicode compares it.
#pragma once

#include <string>
#include <string_view>

namespace asterism {

/// For comparing names: case, width and the shape of quotation marks are gone, and accents stay. Its time
/// grows with the square of a run of accents, so give it no long text.
std::string folded(std::string_view name);

/// For searching text of any length: folded, and without accents.
std::string search_form(std::string_view words);

/// Takes one code point off the front of `words`, which is not empty. What is not UTF-8 gives U+FFFD.
char32_t take_code_point(std::string_view& words);
void append_code_point(std::string& out, char32_t point);

}  // namespace asterism
