// The JSON bodies of the host's own routes, behind the page This server.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/reflect.hpp"

namespace asterism {

ASTERISM_ENUM(TunnelService, cloudflared, tailscale, ssh)
ASTERISM_ENUM(TunnelStage, starting, consent, up, retrying, missing)

struct TunnelChoice {
  TunnelService service{};
  ASTERISM_SHOWN(service)
};

struct TunnelStatus {
  TunnelService service{};
  TunnelStage stage = TunnelStage::starting;
  std::optional<std::string> url;
  std::optional<std::string> consent_url;
  std::optional<std::string> trouble;  ///< a sentence
  ASTERISM_SHOWN(service, stage, url, consent_url, trouble)
};

struct RestoreOutcome {
  bool done = false;
  std::string message;
  ASTERISM_SHOWN(done, message)
};

struct HostStatus {
  std::string version;
  std::string data_folder;
  std::string run;  ///< new at each start, and after a restore
  std::optional<std::string> public_url;
  std::optional<std::string> wifi_url;
  bool wifi_is_fixed = false;  ///< by --listen
  std::optional<TunnelStatus> tunnel;
  std::vector<TunnelService> installed;
  std::optional<RestoreOutcome> restored;
  ASTERISM_SHOWN(version, data_folder, run, public_url, wifi_url, wifi_is_fixed, tunnel, installed, restored)
};

struct HostedCampaign {
  std::string campaign;
  std::string name;
  std::string created;
  ASTERISM_SHOWN(campaign, name, created)
};

struct HostedData {
  std::vector<HostedCampaign> campaigns;
  std::vector<std::string> backups;  ///< newest first
  ASTERISM_SHOWN(campaigns, backups)
};

struct DmLink {
  std::string key;
  ASTERISM_SHOWN(key)
};

}  // namespace asterism
