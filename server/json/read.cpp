#include "json/read.hpp"

#include "base/containers.hpp"

namespace asterism::json {

void refuse_unknown(const Value& object, std::span<const std::string_view> names,
                    std::span<const std::string_view> envelope) {
  for (const Value& member : object.members()) {
    if (!contains(names, member.name()) && !contains(envelope, member.name()))
      member.reject("is not a known field");
  }
}

}  // namespace asterism::json
