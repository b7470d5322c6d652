// Bringing a campaign into being, new or from an export, and sending one out. All of it blocks: use a worker.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>

#include "archive/export_file.hpp"
#include "host/jobs/campaign_builder.hpp"

namespace asterism::host {

CreatedCampaign create_campaign(Services& services, const NewCampaign& asked);

/// The file is untrusted. The campaign stays hidden until all of it is checked and saved.
CreatedCampaign import_campaign(Services& services, std::FILE& file);

/// The first `entries` of a campaign's log, and its art.
SharedFile export_campaign(Services& services, storage::CampaignRow campaign, std::int64_t entries);
/// An export file of whatever `write` adds.
SharedFile prepare_export(Services& services, const std::function<void(archive::ExportWriter&)>& write);

/// The first so many, in order. Refuses if any is missing or damaged.
void read_entries(storage::Reader& reader, storage::CampaignRow campaign, std::int64_t entries,
                  const std::function<void(std::string_view stored)>& visit);
void read_art(storage::Reader& reader, storage::CampaignRow campaign,
              const std::function<void(const TestCard&, const std::string& image)>& visit);

}  // namespace asterism::host
