// Prints protocol/schema.json.
#include <iostream>

#include "campaign/query.hpp"
#include "protocol/discord.hpp"
#include "protocol/frames.hpp"
#include "protocol/http.hpp"
#include "protocol/incoming.hpp"
#include "protocol/schema/schema.hpp"
#include "spreadsheets/decks/deck_sheet.hpp"
#include "spreadsheets/report/preview.hpp"
#include "spreadsheets/upload.hpp"

namespace asterism::schema {
namespace {

template <class... Asked>
Text define_queries(Book& book, TypeList<Asked...> /*queries*/) {
  book.define("Answers", object_of({{Asked::type, book.describe<typename Asked::Answer>()}...}));
  return book.define("Query", book.alternatives(Queries{}, {{"as", of_type("string"), false}}));
}

std::string whole_schema() {
  Book book;
  const Text query = define_queries(book, Queries{});
  book.define("HttpBody", book.describe<HttpBodies::Variant>());
  book.define("DiscordBody", book.describe<DiscordBody>());
  book.define("SheetBody",
              book.describe<std::variant<spreadsheets::WorkbookCells, spreadsheets::SheetMapping,
                                         spreadsheets::ImportReport, spreadsheets::DeckReport>>());
  const Text command =
      book.define("Command", book.alternatives(SocketCommands{}, {{"id", of_type("string")}}));
  const Text asked = book.define(
      "QueryFrame",
      object_of({{"type", constant(QuerySent::type)}, {"id", of_type("string")}, {"query", query}}));
  const Text answered = book.define("AnswerFrame", object_of({{"type", constant("answer")},
                                                              {"re", of_type("string")},
                                                              {"answer", of_type("object"), false},
                                                              {"error", book.describe<HttpError>(), false}}));
  const Text client =
      book.define("ClientFrame", any_of({book.describe<Hello>(), book.describe<Ping>(), command, asked}));
  const Text server = book.define(
      "ServerFrame",
      any_of({book.describe<WelcomeFrame>(), book.describe<UpdateFrame>(), book.describe<ErrorFrame>(),
              book.describe<Pong>(), book.describe<Presence>(), book.describe<ArtChanged>(), answered}));
  return book.print(any_of({client, server}));
}

}  // namespace
}  // namespace asterism::schema

int main() {
  std::cout << asterism::schema::whole_schema();
}
