// Trouble with the disk, the backups or a campaign's log: telling the host and the DM, and mending it.
#include "host/http/responses.hpp"
#include "host/jobs/backups.hpp"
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
  context.respond(answer(200, CampaignStorage{health.damaged.contains(campaign_named(context)),
                                              health.backup_failure.has_value()}));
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
  const RepairSource source = json::parse<RepairRequest>(context.request.body).from;
  const std::string id = campaign_named(context);
  const auto self = context.shared_from_this();
  const auto finish = [self, id](std::future<void> result) {
    self->campaigns.resume(id);
    self->attempt([&] {
      result.get();
      // That check is what clears the campaign's name.
      back_up_now(self->services, [self] { self->respond({204}); });
    });
  };
  context.campaigns.suspend(id, [&services = context.services, id, source, finish] {
    services.bulk_workers.run([&services, id, source] { repair(services, id, source); }, finish);
  });
}

}  // namespace

Routes storage_routes() {
  return {
      {"GET", "/api/storage", Access::host, describe_storage},
      {"POST", "/api/storage/backup", Access::host, back_up_on_request},
      {"GET", "/c/:campaign/api/storage", Access::dm, describe_campaign_storage},
      {"GET", "/c/:campaign/api/repair", Access::host, describe_repairs},
      {"POST", "/c/:campaign/api/repair", Access::host, repair_campaign},
      {"GET", "/c/:campaign/api/repair/export", Access::host, export_what_is_left},
  };
}

}  // namespace asterism::host
