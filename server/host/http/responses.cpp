#include "host/http/responses.hpp"

#include "host/common/addresses.hpp"
#include "protocol/http.hpp"

namespace asterism::host {
namespace {

int status_of(Code code) {
  switch (code) {
    case Code::bad_request: return 400;
    case Code::unauthorized: return 401;
    case Code::forbidden: return 403;
    case Code::not_found: return 404;
    case Code::illegal_move:
    case Code::card_needed:
    case Code::wrong_stage:
    case Code::limit_reached: return 409;
    case Code::too_large: return 413;
    case Code::damaged: return 422;
    case Code::rate_limited: return 429;
    case Code::storage_failed: return 503;
    case Code::internal: break;
  }
  return 500;
}

}  // namespace

Response json_response(int status, std::string json) {
  return {status, {{"Content-Type", "application/json"}}, std::move(json)};
}

Response refusal_response(const Refusal& refusal) {
  Response response = answer(status_of(refusal.code), HttpError{refusal.code, refusal.message});
  if (refusal.code == Code::unauthorized) response.headers.push_back({"WWW-Authenticate", "Bearer"});
  if (refusal.code == Code::rate_limited) response.headers.push_back({"Retry-After", "20"});
  return response;
}

Header download_as(std::string_view name, std::string_view extension) {
  return {"Content-Disposition", text("attachment; filename=\"campaign", extension, "\"; filename*=UTF-8''",
                                      percent_encoded(name), extension)};
}

}  // namespace asterism::host
