// Saving a damaged campaign. Its log is read up to the first entry that is damaged or breaks a rule. Where a
// backup has that entry whole, reading goes on past it, and so the play since that backup is kept too.
// All of it blocks: use a worker.
#pragma once

#include <string>

#include "host/live/services.hpp"
#include "protocol/http.hpp"

namespace asterism::host {

/// Each refuses with `not_found` if there is no such campaign.
RepairOptions study_damage(Services& services, const std::string& campaign);

struct SalvagedExport {
  std::string name;
  SharedFile file;
};
/// As much as can be saved, as a file that imports.
SalvagedExport export_salvage(Services& services, const std::string& campaign);

/// The campaign must not be live. The database as it was is first kept among the backups.
void repair(Services& services, const std::string& campaign, RepairSource source);

}  // namespace asterism::host
