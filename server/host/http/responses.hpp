// The usual shapes of an HTTP answer.
#pragma once

#include <string>
#include <string_view>

#include "base/refusal.hpp"
#include "host/http/transport.hpp"
#include "json/write.hpp"

namespace asterism::host {

Response json_response(int status, std::string json);

template <class Body>
Response answer(int status, const Body& body) {
  return json_response(status, json::shown(body));
}

Response refusal_response(const Refusal& refusal);

/// Has the browser save the body as "<name><extension>". The name may be any text.
Header download_as(std::string_view name, std::string_view extension);

}  // namespace asterism::host
