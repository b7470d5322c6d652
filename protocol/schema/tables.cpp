// write_tables SCHEMA PAGE: prints the page, with its tables of commands and queries made from the schema.
#include <fstream>
#include <iostream>
#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <string_view>

namespace {

using Json = nlohmann::ordered_json;

std::string name_in(const Json& reference) {
  const auto path = reference.at("$ref").get<std::string>();
  return path.substr(path.rfind('/') + 1);
}

std::string fields_of(const Json& request) {
  const auto required = request.at("required").get<std::set<std::string>>();
  std::string fields;
  for (const auto& property : request.at("properties").items()) {
    const std::string& name = property.key();
    if (name == "type" || name == "id" || name == "as") continue;
    fields.append(fields.empty() ? "`" : ", `").append(name).append(required.contains(name) ? "`" : "?`");
  }
  return fields;
}

/// A row for each request, in order of name, so that two people's additions seldom meet.
void print_table(const Json& definitions, const std::string& kind) {
  const bool has_answers = kind == "Query";
  std::set<std::string> rows;
  for (const Json& reference : definitions.at(kind).at("anyOf")) {
    const Json& request = definitions.at(name_in(reference));
    const auto type = request.at("properties").at("type").at("const").get<std::string>();
    const auto who = request.at("$comment").get<std::string>().substr(std::string_view("who: ").size());
    std::string row = "| `";
    row.append(type).append("` | ").append(who == "dm" ? "DM" : who).append(" | ").append(fields_of(request));
    if (has_answers)
      row.append(" | `").append(name_in(definitions.at("Answers").at("properties").at(type))).append("`");
    rows.insert(row);
  }
  std::cout << (has_answers ? "| query | who | fields | answer |\n|---|---|---|---|\n"
                            : "| command | who | fields |\n|---|---|---|\n");
  for (const std::string& row : rows) std::cout << row << " |\n";
}

void print_page(const Json& definitions, std::istream& page) {
  constexpr std::string_view opening = "<!-- generated: ";
  bool in_table = false;
  for (std::string line; std::getline(page, line);) {
    if (line == "<!-- end -->") in_table = false;
    if (!in_table) std::cout << line << '\n';
    if (line.starts_with(opening)) {
      print_table(definitions, line.substr(opening.size(), line.rfind(' ') - opening.size()));
      in_table = true;
    }
  }
}

}  // namespace

int main(int count, char** arguments) try {
  if (count != 3) throw std::invalid_argument("Usage: write_tables SCHEMA PAGE");
  std::ifstream page(arguments[2]);
  if (!page) throw std::invalid_argument("The page cannot be opened.");
  print_page(Json::parse(std::ifstream(arguments[1])).at("$defs"), page);
} catch (const std::exception& fault) {
  std::cerr << fault.what() << '\n';
  return 1;
}
