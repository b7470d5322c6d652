#include "spreadsheets/cells/fences.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

constexpr std::string_view fence_mark = "```";

std::vector<std::string_view> fences_in(std::string_view source) {
  constexpr std::size_t longest_fence = 20;
  constexpr std::size_t most_fences = 10'000;
  std::vector<std::string_view> fences;
  bool in_quoted_cell = false;
  while (!source.empty() && fences.size() < most_fences) {
    const std::string_view line = trimmed(take_line(source));
    if (!in_quoted_cell && line.starts_with(fence_mark) && line.size() <= longest_fence)
      fences.push_back(line);
    // Once a fence is open, what follows need not be cells.
    if (fences.empty() && std::count(line.begin(), line.end(), '"') % 2 == 1)
      in_quoted_cell = !in_quoted_cell;
  }
  return fences;
}

}  // namespace

std::string without_fences(std::string source) {
  if (source.find(fence_mark) == std::string::npos) return source;
  const std::vector<std::string_view> fences = fences_in(source);
  const auto start_of = [&](std::string_view fence) {
    return static_cast<std::size_t>(fence.data() - source.data());
  };
  const auto wipe = [&](std::size_t from, std::size_t end) {
    for (std::size_t at = from; at < end; ++at) {
      if (source[at] != '\n' && source[at] != '\r') source[at] = '\0';
    }
  };
  if (fences.size() == 2) {
    const std::string_view inside =
        trimmed(std::string_view(source).substr(start_of(fences[0]) + fences[0].size()));
    if (fences[0] != fence_mark || inside.find_first_of("[{<") == 0) {
      wipe(0, start_of(fences[0]));
      wipe(start_of(fences[1]), source.size());
    }
  }
  for (const std::string_view fence : fences) wipe(start_of(fence), start_of(fence) + fence.size());
  std::erase(source, '\0');
  return source;
}

}  // namespace asterism::spreadsheets
