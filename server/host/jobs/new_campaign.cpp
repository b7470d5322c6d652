#include "host/jobs/new_campaign.hpp"

#include "archive/stored.hpp"

namespace asterism::host {
namespace {

void write_export(archive::ExportWriter& out, storage::Reader& reader, storage::CampaignRow campaign,
                  std::int64_t entries) {
  for (std::int64_t written = 0; written < entries;) {
    const std::vector<storage::EntryRow> rows = reader.entries_after(campaign, written);
    require(!rows.empty(), Code::not_found, "The campaign was deleted meanwhile.");
    for (const storage::EntryRow& row : rows) {
      require(row.number == ++written, Code::damaged,
              "This campaign's log has a gap. Its host can repair it.");
      if (written <= entries) out.add_entry(row.body);
    }
  }
  for (const Card card : all_cards()) {
    if (const auto image = reader.image(campaign, std::string(name_of(card)))) out.add_art(card, *image);
  }
}

}  // namespace

CreatedCampaign create_campaign(Services& services, const NewCampaign& asked) {
  CampaignBuilder builder(services);
  builder.add(found_campaign(asked.name, asked.dm_name.value_or("DM"),
                             asked.settings.value_or(Patch<Settings>{}), this_moment()));
  return builder.finish();
}

CreatedCampaign import_campaign(Services& services, std::FILE& file) {
  CampaignBuilder builder(services);
  try {
    archive::read_export(file, archive::exported_entry_size(limits::entry),
                         {[&](std::string_view stored) { builder.add(from_stored<LogEntry>(stored)); },
                          [&](Card card, const std::string& image) { builder.add(card, image); }});
    return builder.finish();
  } catch (...) {
    builder.discard();
    throw;
  }
}

SharedFile export_campaign(Services& services, storage::CampaignRow campaign, std::int64_t entries) {
  return prepare_export(services, [&](archive::ExportWriter& out) {
    write_export(out, *services.readers.borrow(), campaign, entries);
  });
}

SharedFile prepare_export(Services& services, const std::function<void(archive::ExportWriter&)>& write) {
  const auto written_in = [&](const storage::DataFolder& folder) {
    SharedFile file = folder.scratch_file();
    require(file != nullptr, Code::storage_failed, "The server's disk has no room to prepare the export.");
    archive::ExportWriter out(*file);
    write(out);
    out.finish();
    return file;
  };
  try {
    return written_in(services.folder);
  } catch (const Refusal& refusal) {
    if (refusal.code != Code::storage_failed) throw;
    // A full disk is just when a DM wants an export, and the temporary folder may be on another.
    return written_in(storage::DataFolder(std::filesystem::temp_directory_path()));
  }
}

}  // namespace asterism::host
