// Campaign import. An input is a step of the evening, an export file that goes on from there, and after an
// empty line, commands and queries to try on what was imported.
#include <cstdio>
#include <memory>

#include "archive/export_file.hpp"
#include "archive/stored.hpp"
#include "evening.hpp"
#include "host/common/limits.hpp"
#include "host/http/images.hpp"
#include "protocol/incoming.hpp"
#include "protocol/query.hpp"
#include "protocol/view_stream.hpp"
#include "support/seeded_chance.hpp"
#include "table/core/viewer.hpp"
#include "target.hpp"

namespace asterism::fuzz {
namespace {

constexpr int most_requests = 4;

/// Whether it took some entries and refused none. The checksum does not count, since a forger can work it
/// out.
bool import_into(Scene& scene, std::string bytes) {
  if (bytes.empty()) return false;
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(fmemopen(bytes.data(), bytes.size(), "r"),
                                                             std::fclose);
  bool whole = false;
  const auto take_entry = [&](std::string_view stored) {
    whole = false;
    scene.take(from_stored<LogEntry>(stored));
    whole = true;
  };
  const auto take_art = [](const TestCard& card, const std::string& image) {
    host::describe_image(card.word(), image);
  };
  accepted([&] { archive::read_export(*file, limits::entry, {take_entry, take_art}); });
  return whole;
}

/// A forged campaign may refuse to be played, but must do nothing worse.
void try_request(Scene& scene, std::string_view request, Chance& chance) {
  const Seat dm = scene.state.roster.dm();
  const Incoming incoming = decode_incoming(request);
  const auto* sent = std::get_if<CommandSent>(&incoming);
  if (sent == nullptr) {
    answer_query({scene.state, dm}, scene.records, request);
  } else if (!holds_alternative<RegenerateList>(sent->command)) {
    const LogEntry entry = decide(scene.state, dm.id, sent->command, {0, chance});
    SharedUpdate shared(entry, scene.take(entry));
    ViewStream().update({scene.state, dm}, shared, sent->id);
  }
}

void try_import(std::string_view input) {
  Scene scene = scene_for(input);
  const std::string_view file = input.substr(0, input.find("\n\n"));
  if (!import_into(scene, std::string(file))) return;

  for (const Seat& seat : scene.state.roster.seats) {
    const Viewer viewer(scene.state, seat);
    accepted([&] { ViewStream().welcome(viewer); });
    accepted([&] { answer_query(viewer, scene.records, R"({"type":"chronicle"})"); });
  }
  input = trimmed(input.substr(file.size()));
  SeededChance chance;
  for (int count = 0; count < most_requests && !input.empty(); ++count) {
    if (!accepted([&] { try_request(scene, take_line(input), chance); })) return;
  }
}

}  // namespace
}  // namespace asterism::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  asterism::fuzz::try_import(asterism::fuzz::as_text(bytes, size));
  return 0;
}
