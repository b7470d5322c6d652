// A state with changes that are only tried. It copies a part when that is first edited.
#pragma once

#include <optional>
#include <tuple>

#include "campaign/state.hpp"

namespace asterism {

class Draft final : public StateReader {
 public:
  explicit Draft(const State& base) : base_(base) {}

  template <class Part>
  const Part& part() const {
    const auto& copy = std::get<std::optional<Part>>(copies_);
    return copy ? *copy : base_.part<Part>();
  }

  template <class Part>
  Part& edit() {
    auto& copy = std::get<std::optional<Part>>(copies_);
    return copy ? *copy : copy.emplace(base_.part<Part>());
  }

  Found find_part(const TypeKey& type, Depth depth) const override;
  Found find_standing(const TypeKey& share, const CharacterId& character, Depth depth) const override;

 private:
  template <class... Part>
  using Copies = std::tuple<std::optional<Part>...>;

  const State& base_;
  Parts::Into<Copies> copies_;
};

/// Refuses, as `damaged`, if any invariant over the `changed` parts does not hold.
void check_invariants(const StateReader& state, PartSet changed);

}  // namespace asterism
