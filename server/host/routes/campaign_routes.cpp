// A campaign as a whole: making, asking about, exporting and deleting it.
#include <spdlog/spdlog.h>

#include "host/http/responses.hpp"
#include "host/jobs/maintenance.hpp"
#include "host/jobs/new_campaign.hpp"
#include "host/routes/reading.hpp"
#include "json/read.hpp"
#include "protocol/query.hpp"
#include "table/core/viewer.hpp"

namespace asterism::host {
namespace {

void create_by(RequestContext& context, Workers& workers, std::function<CreatedCampaign()> make) {
  run_on_worker(workers, context, std::move(make), [&context](CreatedCampaign created) {
    spdlog::info("event=campaign_created campaign={}", created.made.campaign);
    context.campaigns.adopt(std::move(created.loaded));
    context.respond(answer(201, created.made));
  });
}

void create(RequestContext& context) {
  create_by(context, context.services.quick_workers, [&context] {
    return create_campaign(context.services, json::parse<NewCampaign>(context.request.body));
  });
}

void import_file(RequestContext& context) {
  create_by(context, context.services.bulk_workers,
            [&context] { return import_campaign(context.services, *context.upload); });
}

void export_file(RequestContext& context) {
  const Lease download = context.campaign->downloads.take(1, limits::downloads_of_campaign);
  require(download != nullptr, Code::rate_limited, "This campaign is being exported already. Wait for that.");
  run_on_worker(
      context.services.bulk_workers, context,
      [&services = context.services, row = context.campaign->info.row,
       entries = context.campaign->log().entries] { return export_campaign(services, row, entries); },
      [&context, download](const SharedFile& file) {
        context.respond({.headers = {{"Content-Type", "application/jsonl"},
                                     download_as(context.campaign->state().roster.name, ".asterism.jsonl")},
                         // The file takes room until it has been sent, so it carries the lease.
                         .file = {file.get(), [file, download](std::FILE*) {}}});
      });
}

void erase(RequestContext& context) {
  context.enqueue(*context.campaign->changes, [&context] {
    const storage::CampaignRow row = context.campaign->info.row;
    context.campaign->commit(
        [row](storage::Transaction& to) { to.hide(row); },
        [&context, row] {
          spdlog::info("event=campaign_deleted campaign={}", context.campaign->info.id);
          context.campaigns.note_deletion(context.campaign->info.id);
          context.campaign->close(closing::deleted, {Code::not_found, "The campaign has been deleted."});
          const auto purge_it = [&services = context.services, row] {
            purge(services, row);
            return Response{204};
          };
          run_on_worker(context.services.bulk_workers, context, purge_it,
                        [&context](Response response) { context.respond(std::move(response)); });
        });
  });
}

void query(RequestContext& context) {
  answer_from_state(context, [&context](const State& state, const Records& records) {
    return json_response(
        200, answer_query({state, state.roster.seat(context.seat)}, records, context.request.body));
  });
}

}  // namespace

Routes campaign_routes() {
  return {
      {"POST", "/api/campaigns", Access::creator, create},
      {"POST",
       "/api/campaigns/import",
       Access::creator,
       import_file,
       {limits::import, "A campaign's file", true}},
      {"GET", "/c/:campaign/api/export", Access::dm, export_file},
      {"DELETE", "/c/:campaign/api/campaign", Access::dm, erase},
      {"POST", "/c/:campaign/api/query", Access::seat, query},
  };
}

}  // namespace asterism::host
