#include "host/routes/reading.hpp"

#include "host/live/stored_records.hpp"

namespace asterism::host {

void answer_from_state(RequestContext& context, std::function<Response(const State&, const Records&)> work) {
  const LiveCampaign& campaign = *context.campaign;
  context.enqueue(*campaign.reads, [&context, &campaign, work = std::move(work)] {
    run_on_worker(
        context.services.quick_workers, *campaign.reads,
        [&readers = context.services.readers, work, row = campaign.info.row, entries = campaign.log().entries,
         state = campaign.state()] { return work(state, StoredRecords(readers.borrow(), row, entries)); },
        [&context](Response response) { context.respond(std::move(response)); });
  });
}

}  // namespace asterism::host
