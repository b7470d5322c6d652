#include "host/jobs/new_campaign.hpp"

#include "archive/stored.hpp"

namespace asterism::host {

void read_entries(storage::Reader& reader, storage::CampaignRow campaign, std::int64_t entries,
                  const std::function<void(std::string_view stored)>& visit) {
  for (std::int64_t read = 0; read < entries;) {
    const std::vector<storage::EntryRow> rows = reader.entries_after(campaign, read);
    require(!rows.empty(), Code::not_found, "The campaign was deleted or tidied meanwhile.");
    for (const storage::EntryRow& row : rows) {
      require(row.number == ++read, Code::damaged, "This campaign's log has a gap. Its host can repair it.");
      if (read <= entries) visit(row.body);
    }
  }
}

void read_art(storage::Reader& reader, storage::CampaignRow campaign,
              const std::function<void(const TestCard&, const std::string& image)>& visit) {
  for (const storage::ArtRow& art : reader.art(campaign)) {
    const std::optional<TestCard> card = TestCard::from_word(art.card);
    if (const auto image = reader.image(campaign, art.card); card && image) visit(*card, *image);
  }
}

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
                          [&](const TestCard& card, const std::string& image) { builder.add(card, image); }});
    return builder.finish();
  } catch (...) {
    builder.discard();
    throw;
  }
}

SharedFile export_campaign(Services& services, storage::CampaignRow campaign, std::int64_t entries) {
  return prepare_export(services, [&](archive::ExportWriter& out) {
    const std::shared_ptr<storage::Reader> reader = services.readers.borrow();
    read_entries(*reader, campaign, entries, [&](std::string_view stored) { out.add_entry(stored); });
    read_art(*reader, campaign,
             [&](const TestCard& card, const std::string& image) { out.add_art(card, image); });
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
