// A campaign as a whole: making, asking about, exporting and deleting it.
#include <spdlog/spdlog.h>

#include "campaign/sight/viewer.hpp"
#include "host/call.hpp"
#include "host/chores.hpp"
#include "host/founding.hpp"
#include "host/responses.hpp"
#include "json/read.hpp"
#include "protocol/query.hpp"

namespace asterism::host {
namespace {

void found_by(Call& call, Workers& workers, std::function<Founded()> founding) {
  call.delegate(workers, std::move(founding), [&call](Founded founded) {
    spdlog::info("event=campaign_created campaign={}", founded.made.campaign);
    call.tables.adopt(std::move(founded.setting));
    call.respond(answer(201, founded.made));
  });
}

void create(Call& call) {
  found_by(call, call.services.quick_workers,
           [&call] { return found(call.services, json::parse<NewCampaign>(call.request.body)); });
}

void import_file(Call& call) {
  found_by(call, call.services.bulk_workers,
           [&call] { return import_campaign(call.services, *call.upload); });
}

void export_file(Call& call) {
  const Lease download = call.table->downloads.take(1, limits::downloads_of_campaign);
  require(download != nullptr, Code::rate_limited, "This campaign is being exported already. Wait for that.");
  call.delegate(
      call.services.bulk_workers,
      [&services = call.services, row = call.table->campaign.row, entries = call.table->ledger().entries] {
        return export_campaign(services, row, entries);
      },
      [&call, download](const SharedFile& file) {
        call.respond({.headers = {{"Content-Type", "application/jsonl"},
                                  download_as(call.table->state().roster.name, ".asterism.jsonl")},
                      // The file takes room until it has been sent, so it carries the lease.
                      .file = {file.get(), [file, download](std::FILE*) {}}});
      });
}

void erase(Call& call) {
  call.in_turn([&call] {
    const storage::CampaignRow row = call.table->campaign.row;
    call.table->save(
        [row](storage::Transaction& to) { to.hide(row); },
        [&call, row] {
          spdlog::info("event=campaign_deleted campaign={}", call.table->campaign.id);
          call.table->close(closing::deleted, {Code::not_found, "The campaign has been deleted."});
          const auto purge_it = [&services = call.services, row] {
            purge(services, row);
            return Response{204};
          };
          call.delegate(call.services.bulk_workers, purge_it,
                        [&call](Response response) { call.respond(std::move(response)); });
        });
  });
}

void query(Call& call) {
  call.study([&call](const State& state, const Records& records) {
    return json_response(200,
                         answer_query({state, state.roster.seat(call.seat)}, records, call.request.body));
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
