#include "host/jobs/free_space.hpp"

#include <spdlog/spdlog.h>

#include "archive/stored.hpp"
#include "host/jobs/maintenance.hpp"
#include "host/jobs/new_campaign.hpp"

namespace asterism::host {

archive::Pruning survey_space(Services& services, storage::CampaignRow campaign) {
  const std::shared_ptr<storage::Reader> reader = services.readers.borrow();
  archive::Pruning pruning;
  read_entries(*reader, campaign, reader->length(campaign),
               [&](std::string_view stored) { pruning.survey(from_stored<LogEntry>(stored)); });
  return pruning;
}

void free_space(Services& services, const std::string& campaign, const std::vector<SeatId>& erased) {
  const std::shared_ptr<storage::Reader> reader = services.readers.borrow();
  const std::optional<storage::Campaign> old = reader->campaign(campaign);
  require(old.has_value(), Code::not_found, "There is no such campaign on this server.");
  const archive::Pruning pruning = survey_space(services, old->row);
  CampaignBuilder builder(services);
  try {
    read_entries(*reader, old->row, reader->length(old->row), [&](std::string_view stored) {
      auto entry = from_stored<LogEntry>(stored);
      pruning.prune(entry, erased);
      builder.add(entry);
    });
    read_art(*reader, old->row,
             [&](const TestCard& card, const std::string& image) { builder.add(card, image); });
    builder.finish_replacing(old->row);
  } catch (...) {
    builder.discard();
    throw;
  }
  spdlog::info("event=space_freed campaign={}", campaign);
  purge(services, old->row);
}

}  // namespace asterism::host
