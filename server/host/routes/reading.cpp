#include "host/routes/reading.hpp"

#include "host/jobs/indexing.hpp"
#include "host/live/stored_records.hpp"

namespace asterism::host {

void answer_in_turn(RequestContext& context, std::function<std::function<Response()>()> prepare) {
  ReadQueue& reads = context.campaign->reads;
  require(reads.waiting_for(context.seat) < limits::reads_waiting, Code::rate_limited, "A seat may have ",
          limits::reads_waiting, " requests waiting. Try again in a moment.");
  const bool must_wait = reads.waiting_for(context.seat) > 0;
  const auto start = [&context, must_wait, prepare = std::move(prepare)](ReadQueue::Done done) {
    context.require_right();
    require(!must_wait || !context.exchange->peer_has_left(), Code::rate_limited,
            "That request was dropped, because its connection was closed while it waited.");
    const auto took = std::make_shared<Clock::duration>();
    auto timed = [took, work = prepare()] {
      const Lease stopwatch(nullptr, [&took, began = Clock::now()](void*) { *took = Clock::now() - began; });
      return work();
    };
    context.services.quick_workers.run(std::move(timed),
                                       [&context, took, done = std::move(done)](std::future<Response> made) {
                                         context.attempt([&] { context.respond(made.get()); });
                                         done(*took);
                                       });
  };
  reads.add(context.seat,
            {start, [self = context.shared_from_this()](const Refusal& why) { self->fail(why); }});
}

void answer_from_state(RequestContext& context, std::function<Response(const State&, const Records&)> work) {
  index_if_behind(context.services, context.campaign);
  answer_in_turn(context, [&readers = context.services.readers, &campaign = *context.campaign,
                           work = std::move(work)] {
    return [&readers, work, row = campaign.info.row, entries = campaign.log().entries,
            state = campaign.state()] { return work(state, StoredRecords(readers.borrow(), row, entries)); };
  });
}

}  // namespace asterism::host
