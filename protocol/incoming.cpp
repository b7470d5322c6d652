#include "protocol/incoming.hpp"

#include <array>

#include "base/limits.hpp"
#include "json/read.hpp"

namespace asterism {
namespace {

constexpr std::array<std::string_view, 2> command_envelope{"type", "id"};

template <class T>
T read_as(const json::Value& source) {
  T value{};
  json::read(source, value, json::Missing::refused);
  return value;
}

Hello read_hello(const json::Value& message) {
  const int protocol = read_as<int>(message.member("protocol"));
  return protocol == protocol_version ? read_as<Hello>(message) : Hello{.protocol = protocol};
}

std::string read_id(const json::Value& message) {
  std::string id(message.member("id").text());
  require(!id.empty() && length_of(id) <= limits::command_id, Code::bad_request,
          "A command's id must have from 1 to ", limits::command_id, " characters.");
  return id;
}

}  // namespace

Incoming decode_incoming(std::string_view frame) {
  std::optional<std::string> id;
  try {
    const json::Document document(frame);
    const json::Value message = document.root();
    if (message.find("id")) id = read_id(message);
    const std::string_view type = message.member("type").text();
    if (type == Hello::type) return read_hello(message);
    if (type == Ping::type) return read_as<Ping>(message);
    if (type == QuerySent::type) return QuerySent{read_id(message), std::string(frame)};
    CommandSent sent{.id = id ? *id : read_id(message)};
    json::read_one_of(SocketCommands{}, message, sent.command, json::Missing::refused, command_envelope);
    return sent;
  } catch (const Refusal& refusal) {
    return Unreadable{id, refusal};
  }
}

}  // namespace asterism
