// Nearly every change to the bytes of JSON is a syntax error. So most of the time, change one value instead.
#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <random>
#include <set>

#include "evening.hpp"
#include "target.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t room);

namespace asterism::fuzz {
namespace {

using Json = nlohmann::ordered_json;
using Dice = std::minstd_rand;

constexpr std::size_t longest_borrowed_value = 600;
constexpr int deepest = 20;

/// A value, with the name of the member that holds it or its list.
struct Spot {
  std::string name;
  Json* value;
};

void collect(Json& value, const std::string& name, std::vector<Spot>& spots, int depth = 0) {
  spots.push_back({name, &value});
  if (!value.is_structured() || depth > deepest) return;
  for (const auto& item : value.items()) {
    collect(item.value(), value.is_object() ? item.key() : name + "[]", spots, depth + 1);
  }
}

template <class List>
auto& one_of(List& list, Dice& dice) {
  return *std::next(list.begin(), static_cast<std::ptrdiff_t>(dice() % list.size()));
}

/// Every value of the evening, by name.
const std::map<std::string, std::set<std::string>>& known_values() {
  static const auto known = [] {
    std::map<std::string, std::set<std::string>> values;
    for (const std::string& line : evening_lines()) {
      Json entry = Json::parse(line);
      std::vector<Spot> spots;
      collect(entry, "", spots);
      for (const auto& [name, value] : spots) {
        if (std::string json = value->dump(); json.size() <= longest_borrowed_value)
          values[name].insert(json);
      }
    }
    return values;
  }();
  return known;
}

Json borrowed(const std::string& name, Dice& dice) {
  const auto namesakes = known_values().find(name);
  const bool any_name = namesakes == known_values().end() || dice() % 8 == 0;
  return Json::parse(one_of(any_name ? one_of(known_values(), dice).second : namesakes->second, dice));
}

void change(const Spot& spot, Dice& dice) {
  static const std::vector<std::int64_t> edges{0,   1,         -1,        2,         9,         21,       31,
                                               101, 1'000'000, INT32_MAX, INT32_MIN, INT64_MAX, INT64_MIN};
  Json& value = *spot.value;
  const bool coin = dice() % 2 == 0;
  if (value.is_number() && dice() % 8 != 0) {
    value = one_of(edges, dice);
  } else if (value.is_boolean()) {
    value = !value.get<bool>();
  } else if (value.is_structured() && !value.empty() && dice() % 3 == 0) {
    value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(dice() % value.size())));
  } else if (value.is_array() && dice() % 4 != 0) {
    value.push_back(coin && !value.empty() ? Json(one_of(value, dice)) : borrowed(spot.name + "[]", dice));
  } else if (value.is_object() && coin) {
    const std::string& name = one_of(known_values(), dice).first;
    value[name] = borrowed(name, dice);
  } else {
    value = borrowed(spot.name, dice);
  }
}

/// Changes the line at a random byte, so that long lines get their share. False if it is not JSON.
bool change_a_line(std::string& input, Dice& dice) {
  if (input.empty()) return false;
  const std::size_t start = input.rfind('\n', dice() % input.size()) + 1;
  const std::size_t length = std::min(input.find('\n', start), input.size()) - start;
  Json line = Json::parse(input.substr(start, length), nullptr, false);
  if (!line.is_object()) return false;
  std::vector<Spot> spots;
  collect(line, "", spots);
  change(one_of(spots, dice), dice);
  input.replace(start, length, line.dump());
  return true;
}

}  // namespace
}  // namespace asterism::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t room,
                                               unsigned seed) {
  using namespace asterism::fuzz;
  Dice dice(seed);
  std::string input(as_text(bytes, size));
  if (dice() % 4 == 0 || !change_a_line(input, dice) || input.size() > room) {
    return LLVMFuzzerMutate(bytes, size, room);
  }
  std::copy(input.begin(), input.end(), bytes);
  return input.size();
}
