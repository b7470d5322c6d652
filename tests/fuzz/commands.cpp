// The command decoder, and the rules behind it. An input is a step of the evening, then a frame or a query on
// each line, from the seat that acted then.
#include "archive/stored.hpp"
#include "evening.hpp"
#include "protocol/incoming.hpp"
#include "protocol/query.hpp"
#include "protocol/view_stream.hpp"
#include "support/seeded_chance.hpp"
#include "table/core/viewer.hpp"
#include "target.hpp"

namespace asterism::fuzz {
namespace {

constexpr int most_lines = 4;

void try_command(Scene& scene, const CommandSent& sent, Chance& chance) {
  // It takes no text, and as long as a thousand other commands.
  if (holds_alternative<RegenerateList>(sent.command)) return;
  LogEntry entry;
  try {
    entry = decide(scene.state, scene.next_seat, sent.command, {0, chance});
  } catch (const Refusal& refusal) {
    expect(refusal.code != Code::damaged && refusal.code != Code::internal, refusal.message);
    return expect_json(encode_error(sent.id, refusal));
  }
  // From here on nothing may be refused: what was decided can be stored, read back, applied and shown.
  SharedUpdate shared(entry, scene.take(from_stored<LogEntry>(to_stored(entry))));
  for (const Seat& seat : scene.state.roster.seats) {
    const std::string_view frame = ViewStream().update({scene.state, seat}, shared, sent.id);
    if (seat.id == scene.next_seat) expect_json(frame);
  }
}

void try_query(const Scene& scene, std::string_view body) {
  try {
    answer_query({scene.state, scene.state.roster.seat(scene.next_seat)}, scene.records, body);
  } catch (const Refusal& refusal) {
    expect_json(encode_error({}, refusal));
  }
}

void try_commands(std::string_view input) {
  Scene scene = scene_for(input);
  SeededChance chance;
  for (int count = 0; count < most_lines && !input.empty(); ++count) {
    const std::string_view line = take_line(input);
    const Incoming incoming = decode_incoming(line);
    if (const auto* sent = std::get_if<CommandSent>(&incoming)) try_command(scene, *sent, chance);
    if (const auto* unreadable = std::get_if<Unreadable>(&incoming)) {
      expect_json(encode_error(unreadable->id, unreadable->why));
      try_query(scene, line);
    }
  }
}

}  // namespace
}  // namespace asterism::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  asterism::fuzz::try_commands(asterism::fuzz::as_text(bytes, size));
  return 0;
}
