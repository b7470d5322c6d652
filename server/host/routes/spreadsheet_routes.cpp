// The spell list and the DM's own spells, to and from spreadsheets.
#include "games/magic/spell_list/changes.hpp"
#include "games/magic/spell_list/taught.hpp"
#include "host/http/responses.hpp"
#include "host/routes/reading.hpp"
#include "host/routes/spreadsheet_download.hpp"
#include "spreadsheets/books/catalogue_reader.hpp"
#include "spreadsheets/books/spell_cells.hpp"
#include "spreadsheets/columns/entry_cells.hpp"
#include "spreadsheets/lists/list_reader.hpp"
#include "spreadsheets/report/preview.hpp"
#include "spreadsheets/upload.hpp"

namespace asterism::host {
namespace {

using spreadsheets::ImportEffect;
using spreadsheets::ImportReport;

void export_list(RequestContext& context) {
  answer_from_state(context, [&context](const State& state, const Records&) {
    return download(context.request, "Spell list", spreadsheets::rows_of(state.spellbook.list.entries));
  });
}

void export_catalogue(RequestContext& context) {
  answer_from_state(context, [&context](const State& state, const Records&) {
    return download(context.request, "Own spells", spreadsheets::rows_of(state.spellbook.list.catalogue));
  });
}

/// A file that has been read: what it asks for, and what reading it found.
template <class Import>
struct Upload {
  Import command;
  ImportReport report;
};

void interpret(const spreadsheets::UploadedFile& file, const spreadsheets::Mappings& mappings,
               Upload<ImportList>& upload) {
  auto [entries, findings, blank_rows] =
      spreadsheets::read_list(file.cells(spreadsheets::Contents::list), mappings);
  if (!upload.command.replace) spreadsheets::notice_blank_rows(findings, blank_rows);
  upload.report = spreadsheets::report_on(std::move(findings), entries.size());
  upload.command.entries = std::move(entries);
}

void interpret(const spreadsheets::UploadedFile& file, const spreadsheets::Mappings& mappings,
               Upload<ImportCatalogue>& upload) {
  auto [spells, findings] = spreadsheets::read_catalogue(file.cells(spreadsheets::Contents::book), mappings);
  upload.report = spreadsheets::report_on(std::move(findings), spells.size());
  upload.command.spells = std::move(spells);
}

Response file_refused(const Refusal& refusal) {
  return answer(unprocessable, spreadsheets::report_on(refusal));
}

struct Proposal {
  Response response;
  std::optional<Command> command{};  ///< unless the file is refused
};

template <class Import>
Proposal weigh(const State& state, Upload<Import> upload, bool is_preview) {
  const SpellList& before = state.spellbook.list;
  try {
    const SpellList after = list_after(state, upload.command);
    upload.report.effect = std::same_as<Import, ImportList>
                               ? spreadsheets::effect_on_entries(before, after)
                               : spreadsheets::effect_on_catalogue(before, after);
    upload.report.effect->made_false = made_false_by(state, after);
  } catch (const Refusal& refusal) {
    return {file_refused(refusal)};
  }
  upload.report.applied = !is_preview;
  return {answer(200, upload.report), std::move(upload.command)};
}

/// The command is decided as the caller's, and saved before the response goes.
void apply_import(RequestContext& context, std::function<Proposal(const State&)> propose) {
  using Decided = std::pair<Response, std::optional<LogEntry>>;
  LiveCampaign& campaign = *context.campaign;
  const auto decide_it = [&context, &campaign, propose = std::move(propose)]() -> Decided {
    Proposal proposal = propose(campaign.state());
    if (!proposal.command) return {std::move(proposal.response), std::nullopt};
    return {std::move(proposal.response),
            decide(campaign.state(), context.seat, *proposal.command, this_moment())};
  };
  const auto commit_it = [&context, &campaign](Decided decided) {
    if (!decided.second) return context.respond(std::move(decided.first));
    campaign.commit({std::move(*decided.second)},
                    [&context, response = std::move(decided.first)] { context.respond(response); });
  };
  context.enqueue(*campaign.changes, [&context, &campaign, decide_it, commit_it] {
    run_on_worker(context.services.quick_workers, *campaign.changes, decide_it, commit_it);
  });
}

/// The file is read before the campaign's turn is taken, so that play goes on meanwhile.
template <class Import>
void import_sheets(RequestContext& context) {
  const Request& request = context.request;
  const bool replace = option(request, "mode", {"replace", "merge"}) == "replace";
  const bool is_preview = option(request, "preview", {"0", "1"}) == "1";
  const auto read = [&request, replace] {
    const spreadsheets::Mappings mappings = spreadsheets::read_mappings(request.query("mapping"));
    Upload<Import> upload{{.replace = replace}};
    const spreadsheets::UploadedFile file(request.body, request.header("content-type"));
    try {
      interpret(file, mappings, upload);
    } catch (const Refusal& refusal) {
      if (refusal.code == Code::too_large) throw;
      upload.report = spreadsheets::report_on(refusal);
    }
    upload.report.encoding = file.encoding();
    return upload;
  };
  run_on_worker(
      context.services.bulk_workers, context, read, [&context, is_preview](Upload<Import> read_upload) {
        if (read_upload.report.code) return context.respond(answer(unprocessable, read_upload.report));
        // Shared, since the steps below are copied on the loop and a whole list is too big for that.
        const auto upload = std::make_shared<Upload<Import>>(std::move(read_upload));
        const auto propose = [upload, is_preview](const State& state) {
          return weigh(state, std::move(*upload), is_preview);
        };
        if (!is_preview) return apply_import(context, propose);
        answer_from_state(context,
                          [propose](const State& state, const Records&) { return propose(state).response; });
      });
}

}  // namespace

Routes spreadsheet_routes() {
  constexpr BodyLimit spreadsheet{limits::spreadsheet, "A spreadsheet"};
  return {
      {"GET", "/c/:campaign/api/spell-list", Access::dm, export_list},
      {"PUT", "/c/:campaign/api/spell-list", Access::dm, import_sheets<ImportList>, spreadsheet},
      {"GET", "/c/:campaign/api/catalogue", Access::dm, export_catalogue},
      {"PUT", "/c/:campaign/api/catalogue", Access::dm, import_sheets<ImportCatalogue>, spreadsheet},
  };
}

}  // namespace asterism::host
