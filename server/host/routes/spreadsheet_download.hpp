// What the routes that carry spreadsheets share.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "host/routes/request_context.hpp"
#include "spreadsheets/cells/worksheet.hpp"

namespace asterism::host {

inline constexpr int unprocessable = 422;

/// The first choice is the default.
std::string_view option(const Request& request, std::string_view name,
                        std::initializer_list<std::string_view> choices);

/// In the `format` that the request asks for.
Response download(const Request& request, const std::string& title, std::vector<spreadsheets::Row> rows);

}  // namespace asterism::host
