#pragma once

#include <string>
#include <string_view>

namespace asterism {

class Records;
class Viewer;

/// Reads a query and gives its answer as JSON, or refuses. With `as`, the DM asks as another seat would.
std::string answer_query(const Viewer& asker, const Records& records, std::string_view body);
/// Likewise for the `query` in a socket's frame.
std::string answer_query_frame(const Viewer& asker, const Records& records, std::string_view frame);

}  // namespace asterism
