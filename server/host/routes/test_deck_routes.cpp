// Test decks, to and from spreadsheets.
#include "games/blackjack/terms.hpp"
#include "host/http/responses.hpp"
#include "host/routes/reading.hpp"
#include "host/routes/spreadsheet_download.hpp"
#include "spreadsheets/decks/deck_sheet.hpp"
#include "spreadsheets/upload.hpp"

namespace asterism::host {
namespace {

void export_deck(RequestContext& context) {
  answer_from_state(context, [&context](const State& state, const Records&) {
    const std::string_view seat = context.request.query("of");
    const Variants variants =
        variants_of(state, deck_to_plan(state, seat.empty() ? std::nullopt : std::optional(SeatId{seat})));
    return download(context.request, "Test deck", spreadsheets::rows_of(*variants.plan, variants.numbering));
  });
}

/// It changes nothing: the answer holds the fields of a `deck.define`.
void read_deck_file(RequestContext& context) {
  const auto read = [&request = context.request, numbering = context.campaign->state().settings().numbering] {
    const spreadsheets::UploadedFile file(request.body, request.header("content-type"));
    spreadsheets::DeckReport found;
    try {
      found = spreadsheets::read_deck(file.cells(spreadsheets::Contents::deck), numbering);
    } catch (const Refusal& refusal) {
      if (refusal.code == Code::too_large) throw;
      found.report.value = spreadsheets::report_on(refusal);
    }
    found.report.value.encoding = file.encoding();
    return answer(found.deck ? 200 : unprocessable, found);
  };
  run_on_worker(context.services.bulk_workers, context, read,
                [&context](Response response) { context.respond(std::move(response)); });
}

}  // namespace

Routes test_deck_routes() {
  return {
      {"GET", "/c/:campaign/api/test-deck", Access::dm, export_deck},
      {"POST",
       "/c/:campaign/api/test-deck/preview",
       Access::dm,
       read_deck_file,
       {limits::spreadsheet, "A spreadsheet"}},
  };
}

}  // namespace asterism::host
