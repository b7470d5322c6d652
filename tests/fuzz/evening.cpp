#include "evening.hpp"

#include <charconv>
#include <fstream>

#include "archive/stored.hpp"
#include "json/document.hpp"
#include "target.hpp"

namespace asterism::fuzz {
namespace {

/// Each input copies its scene, and a whole log is slow to copy.
constexpr std::size_t entries_kept = 2;

std::vector<Scene> replay_evening() {
  constexpr std::string_view opening = R"({"entry":)";
  std::vector<Scene> scenes;
  Scene scene;
  for (const std::string& line : evening_lines()) {
    if (!line.starts_with(opening)) continue;
    const auto entry = from_stored<LogEntry>(line.substr(opening.size(), line.size() - opening.size() - 1));
    scene.next_seat = entry.seat;
    scenes.push_back(scene);
    scene.take(entry);
    if (scene.records.log.size() > entries_kept) scene.records.log.erase(scene.records.log.begin());
  }
  scenes.push_back(scene);
  return scenes;
}

}  // namespace

PartSet Scene::take(const LogEntry& entry) {
  const PartSet touched = apply(state, entry);
  check_state(state);
  records.add(entry);
  return touched;
}

const std::vector<std::string>& evening_lines() {
  static const std::vector<std::string> lines = [] {
    std::ifstream file(EVENING_FILE);
    expect(file.is_open(), "the fuzzer runs from the root of the checkout");
    std::vector<std::string> read;
    for (std::string line; std::getline(file, line);) read.push_back(line);
    return read;
  }();
  return lines;
}

Scene scene_for(std::string_view& input) {
  static const std::vector<Scene> scenes = replay_evening();
  const std::string_view digits = take_line(input);
  std::size_t step = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), step);
  return scenes[step % scenes.size()];
}

std::string_view take_line(std::string_view& lines) {
  const std::string_view line = lines.substr(0, lines.find('\n'));
  lines.remove_prefix(std::min(line.size() + 1, lines.size()));
  return line;
}

void expect_json(std::string_view frame) {
  expect(accepted([&] { json::Document{frame}; }), "all that is sent is JSON in UTF-8");
}

}  // namespace asterism::fuzz
