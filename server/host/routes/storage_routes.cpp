// Trouble with the disk, the backups, or a campaign's log or room: telling the host and the DM, and mending
// it.
#include <algorithm>

#include "host/http/responses.hpp"
#include "host/jobs/backups.hpp"
#include "host/jobs/free_space.hpp"
#include "host/jobs/repair.hpp"
#include "host/routes/request_context.hpp"
#include "json/read.hpp"
#include "storage/backup_folder.hpp"

namespace asterism::host {
namespace {

std::string campaign_named(const RequestContext& context) {
  return std::string(context.request.part("campaign"));
}

template <class Work>
void answer_from(RequestContext& context, Workers& workers, Work work) {
  run_on_worker(workers, context, std::move(work),
                [&context](Response response) { context.respond(std::move(response)); });
}

void describe_storage(RequestContext& context) {
  Services& services = context.services;
  StorageStatus status{.cannot_save = why_unsaved(services.health.last_commit),
                       .backup_failure = services.health.backup_failure};
  answer_from(context, services.quick_workers,
              [&services, status, damaged = services.health.damaged]() mutable {
                const std::vector<std::filesystem::path> backups = storage::list_backups(services.folder);
                if (!backups.empty()) status.newest_backup = backups.front().filename().string();
                for (const std::string& id : damaged) {
                  if (const auto found = services.readers.borrow()->campaign(id))
                    status.damaged.push_back({id, found->name});
                }
                return answer(200, status);
              });
}

void back_up_on_request(RequestContext& context) {
  back_up_now(context.services, [context = context.shared_from_this()] {
    context->attempt([&] { describe_storage(*context); });
  });
}

// Causes name the host's files, so a DM is told only that there is trouble.
void describe_campaign_storage(RequestContext& context) {
  const StorageHealth& health = context.services.health;
  const LiveCampaign& campaign = *context.campaign;
  CampaignStorage status{health.damaged.contains(campaign.info.id), health.backup_failure.has_value()};
  if (campaign.bytes_used() > room_of_campaign(context.services.options) / 10 * 9) status.nearly_full = true;
  std::vector<SeatId> over;
  for (const Seat& seat : campaign.state().roster.seats) {
    if (campaign.has_used_allowance(seat.id)) over.push_back(seat.id);
  }
  if (!over.empty()) status.over_allowance = std::move(over);
  context.respond(answer(200, status));
}

void describe_space(RequestContext& context) {
  const Lease survey = context.campaign->downloads.take(1, limits::downloads_of_campaign);
  require(survey != nullptr, Code::rate_limited, "This campaign is being read already. Wait for that.");
  const CampaignSpace whole{.used = static_cast<std::int64_t>(context.campaign->bytes_used()),
                            .most = static_cast<std::int64_t>(room_of_campaign(context.services.options))};
  run_on_worker(
      context.services.bulk_workers, context,
      [&services = context.services, row = context.campaign->info.row] {
        return survey_space(services, row);
      },
      [&context, survey, whole](const archive::Pruning& found) {
        CampaignSpace space = whole;
        space.replaced = static_cast<std::int64_t>(found.replaced_bytes());
        for (const auto& [seat, bytes] : found.bytes_written())
          space.written.push_back({seat, found.name_of(seat), static_cast<std::int64_t>(bytes)});
        std::sort(space.written.begin(), space.written.end(),
                  [](const SeatSpace& one, const SeatSpace& other) { return one.bytes > other.bytes; });
        context.respond(answer(200, space));
      });
}

/// Closes the campaign while a worker builds it again, and goes on with `then` if that succeeds.
void rebuild(RequestContext& context, std::function<void()> work, std::function<void()> then) {
  const std::string id = campaign_named(context);
  const auto finish = [self = context.shared_from_this(), id,
                       then = std::move(then)](std::future<void> result) {
    self->campaigns.resume(id);
    self->attempt([&] {
      result.get();
      then();
    });
  };
  context.campaigns.suspend(id, [&workers = context.services.bulk_workers, work = std::move(work), finish] {
    workers.run(work, finish);
  });
}

void make_room(RequestContext& context) {
  const auto work = [&services = context.services, id = campaign_named(context),
                     erased = json::parse<SpaceRequest>(context.request.body).erase] {
    free_space(services, id, erased);
  };
  rebuild(context, work, [&context] { context.respond({204}); });
}

void describe_repairs(RequestContext& context) {
  answer_from(context, context.services.bulk_workers,
              [&context] { return answer(200, study_damage(context.services, campaign_named(context))); });
}

void export_what_is_left(RequestContext& context) {
  answer_from(context, context.services.bulk_workers, [&context] {
    const SalvagedExport saved = export_salvage(context.services, campaign_named(context));
    return Response{
        .headers = {{"Content-Type", "application/jsonl"}, download_as(saved.name, ".asterism.jsonl")},
        .file = saved.file};
  });
}

void repair_campaign(RequestContext& context) {
  const auto work = [&services = context.services, id = campaign_named(context),
                     source = json::parse<RepairRequest>(context.request.body).from] {
    repair(services, id, source);
  };
  // That check is what clears the campaign's name.
  rebuild(context, work, [&context] {
    back_up_now(context.services, [self = context.shared_from_this()] { self->respond({204}); });
  });
}

}  // namespace

Routes storage_routes() {
  return {
      {"GET", "/api/storage", Access::host, describe_storage},
      {"POST", "/api/storage/backup", Access::host, back_up_on_request},
      {"GET", "/c/:campaign/api/storage", Access::dm, describe_campaign_storage},
      {"GET", "/c/:campaign/api/space", Access::dm, describe_space},
      {"POST", "/c/:campaign/api/space", Access::dm, make_room},
      {"GET", "/c/:campaign/api/repair", Access::host, describe_repairs},
      {"POST", "/c/:campaign/api/repair", Access::host, repair_campaign},
      {"GET", "/c/:campaign/api/repair/export", Access::host, export_what_is_left},
  };
}

}  // namespace asterism::host
