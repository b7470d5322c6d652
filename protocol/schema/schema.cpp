#include "protocol/schema/schema.hpp"

#include <boost/core/demangle.hpp>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/text.hpp"

namespace asterism::schema {

using Json = nlohmann::ordered_json;

Text of_type(std::string_view type) {
  return Json{{"type", type}}.dump();
}

Text constant(std::string_view word) {
  return Json{{"const", word}}.dump();
}

Text one_word_of(std::span<const std::string_view> words) {
  return Json{{"enum", std::vector<std::string>(words.begin(), words.end())}}.dump();
}

Text any_of(const std::vector<Text>& choices) {
  Json schema;
  for (const Text& choice : choices) schema["anyOf"].push_back(Json::parse(choice));
  return schema.dump();
}

Text array_of(const Text& item) {
  return Json{{"type", "array"}, {"items", Json::parse(item)}}.dump();
}

Text map_of(const Text& key, const Text& item) {
  Json schema{{"type", "object"}, {"additionalProperties", Json::parse(item)}};
  if (key != of_type("string")) schema["propertyNames"] = Json::parse(key);
  return schema.dump();
}

Text object_of(const Properties& properties, std::string_view who) {
  Json schema{{"type", "object"},
              {"properties", Json::object()},
              {"required", Json::array()},
              {"additionalProperties", false}};
  for (const Property& property : properties) {
    const std::string name(property.name);
    if (schema["properties"].contains(name))
      throw std::logic_error(text("A message has two members called ", name));
    schema["properties"][name] = Json::parse(property.schema);
    if (property.required) schema["required"].push_back(name);
  }
  if (!who.empty()) schema["$comment"] = text("who: ", who);
  return schema.dump();
}

Text Book::define(const std::string& name, Text schema) {
  const auto [defined, is_new] = definitions_.emplace(name, schema);
  if (!is_new && defined->second != schema)
    throw std::logic_error(text("Two different types are called ", name));
  return Json{{"$ref", "#/$defs/" + name}}.dump();
}

std::string Book::title(const std::type_info& type) {
  const std::string full = boost::core::demangle(type.name());
  return full.substr(full.rfind(':') + 1);
}

std::string Book::print(const Text& root) const {
  // A definition to a line keeps the file short, and a change to one message to one line of a diff.
  std::string out =
      text("{\n", R"(  "$schema": "https://json-schema.org/draft/2020-12/schema",)", "\n",
           R"(  "title": "Message",)", "\n  ", root.substr(1, root.size() - 2), ",\n", R"(  "$defs": {)");
  std::string_view separator = "\n";
  for (const auto& [name, schema] : definitions_) {
    out += text(separator, "    \"", name, "\": ", schema);
    separator = ",\n";
  }
  return out + "\n  }\n}\n";
}

}  // namespace asterism::schema
