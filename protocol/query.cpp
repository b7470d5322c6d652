#include "protocol/query.hpp"

#include <array>

#include "base/refusal.hpp"
#include "campaign/query.hpp"
#include "json/read.hpp"
#include "json/write.hpp"

namespace asterism {
namespace {

constexpr std::array<std::string_view, 2> query_envelope{"type", "as"};
/// Any seat may ask as this, and is then told only what everyone knows.
constexpr std::string_view the_public = "public";

Viewer viewer_for(const Viewer& asker, const json::Value& message) {
  const std::optional<json::Value> as = message.find("as");
  if (!as || as->is_null()) return asker;
  if (as->text() == the_public) return Viewer::stranger(asker.state());
  require_role(asker.seat(), Who::dm);
  return asker.as(asker.state().roster().seat({std::string(as->text())}));
}

std::string answer_message(const Viewer& asker, const Records& records, const json::Value& message) {
  Query query;
  json::read_variant(message, query, json::Missing::refused, query_envelope);
  const Viewer viewer = viewer_for(asker, message);
  return visit(
      [&](const auto& asked) {
        require_role(viewer.seat(), asked.who);
        return json::shown(answer(viewer, records, asked));
      },
      query);
}

}  // namespace

std::string answer_query(const Viewer& asker, const Records& records, std::string_view body) {
  const json::Document document(body);
  return answer_message(asker, records, document.root());
}

std::string answer_query_frame(const Viewer& asker, const Records& records, std::string_view frame) {
  const json::Document document(frame);
  return answer_message(asker, records, document.root().member("query"));
}

}  // namespace asterism
