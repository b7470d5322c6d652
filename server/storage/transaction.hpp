// Every write there is. Only the writer makes one of these, on its own thread.
#pragma once

#include <string>
#include <vector>

#include "storage/database/rows.hpp"

namespace asterism::storage {

class Connection;

class Transaction {
 public:
  explicit Transaction(Connection& connection) : connection_(connection) {}

  /// The campaign starts hidden.
  CampaignRow add_campaign(const Campaign& campaign);
  void reveal(CampaignRow campaign);
  void hide(CampaignRow campaign);
  /// Deletes a small part of a hidden campaign, and says whether any is left.
  bool purge_some(CampaignRow campaign);
  bool finished_a_purge() const { return finished_a_purge_; }
  /// A hidden campaign takes another's id, keys, invites and Discord link, and that one is hidden.
  void replace_campaign(CampaignRow old, CampaignRow rebuilt);
  /// The search index of a campaign in doubt is made anew, since the fault may lie there.
  void set_needs_replay(const std::string& campaign, bool needed);
  void rename(CampaignRow campaign, const std::string& name);
  void set_invites(CampaignRow campaign, const std::string& player, const std::string& spectator);
  void set_discord_link(CampaignRow campaign, const std::string& link);

  /// Throws unless it is the next entry.
  void append(CampaignRow campaign, const EntryRow& entry);
  void put_snapshot(CampaignRow campaign, const Snapshot& snapshot);
  void put_document(CampaignRow campaign, const std::string& key, const std::string& body);
  /// Documents can be read without this, but each read then goes through all that were put since.
  void index_documents(CampaignRow campaign);
  /// Adds to the search index, if these are the entries that come next in it.
  void index_entries(CampaignRow campaign, const std::vector<IndexedEntry>& entries);

  void add_key(CampaignRow campaign, const KeyRow& key);
  void move_keys(CampaignRow campaign, const Token& from, const Token& to);
  void erase_keys(CampaignRow campaign, const Token& seat);

  void put_art(CampaignRow campaign, const ArtRow& art, const std::string& image);
  void erase_art(CampaignRow campaign, const std::string& card);

  /// Writes more than a command does, so that success means a command would fit.
  void probe();

 private:
  Connection& connection_;
  bool finished_a_purge_ = false;
};

}  // namespace asterism::storage
