#include "host/routes/routes.hpp"

namespace asterism::host {

const Routes& all_routes() {
  static const Routes all = [] {
    Routes joined;
    for (const Routes& some : {
             server_routes(),
             host_routes(),
             campaign_routes(),
             seat_routes(),
             session_routes(),
             art_routes(),
             discord_routes(),
             spreadsheet_routes(),
             storage_routes(),
             test_deck_routes(),
         }) {
      joined.insert(joined.end(), some.begin(), some.end());
    }
    return joined;
  }();
  return all;
}

}  // namespace asterism::host
