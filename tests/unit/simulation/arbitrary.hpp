// Random values of any reflected type, mostly plausible and sometimes absurd. A new command or query is
// fuzzed as soon as it is declared.
#pragma once

#include <initializer_list>
#include <limits>
#include <string>

#include "campaign/state.hpp"
#include "simulation/each.hpp"

namespace asterism {

/// When a `TestTable` is set, and so the evening that most notes are on.
inline constexpr Time first_evening = 1'800'000'000'000;

class Arbitrary {
 public:
  Arbitrary(const State& state, Chance& luck) : state_(state), luck_(luck) {}

  bool one_in(int odds) { return luck_.between(1, odds) == 1; }

  template <class Range>
  typename Range::value_type any_of(const Range& choices) {
    if (std::empty(choices)) return {};
    return *std::next(std::begin(choices), luck_.below(static_cast<std::uint32_t>(std::size(choices))));
  }
  template <class T>
  T any_of(std::initializer_list<T> choices) {
    return any_of<std::initializer_list<T>>(choices);
  }

  /// `name` is the member that it is for.
  template <class T>
  T make(std::string_view name = {}) {
    T value{};
    fill(value, name);
    return value;
  }

  template <class Variant>
  Variant alternative(std::size_t index) {
    return [&]<class... Types>(TypeList<Types...>) {
      using Maker = Variant (*)(Arbitrary&);
      constexpr std::array<Maker, sizeof...(Types)> makers{&make_as<Variant, Types>...};
      return makers[index](*this);
    }(AlternativesOf<Variant>{});
  }

 private:
  template <class Variant, class T>
  static Variant make_as(Arbitrary& source) {
    return source.make<T>();
  }

  void fill(bool& value, std::string_view name);
  void fill(int& value, std::string_view name);
  void fill(Time& value, std::string_view name);
  void fill(std::string& value, std::string_view name);
  void fill(Card& value, std::string_view name);
  void fill(TestCard& value, std::string_view name);
  void fill(NewCard& value, std::string_view name);
  void fill(CharacterId& value, std::string_view name);
  void fill(FighterId& value, std::string_view name);
  void fill(SeatId& value, std::string_view name);
  void fill(DeckId& value, std::string_view name);
  void fill(Scores& value, std::string_view name);
  void fill(ImportedEntry& value, std::string_view name);
  void fill(ImportList& value, std::string_view name);
  void fill(ImportCatalogue& value, std::string_view name);
  std::string place();

  template <class Tag>
  void fill(Id<Tag>& id, std::string_view /*name*/) {
    std::vector<Id<Tag>> known = all<Id<Tag>>(state_.play);
    each<Id<Tag>>(state_.knowledge, [&](const Id<Tag>& one) { known.push_back(one); });
    id = known.empty() || one_in(20) ? Id<Tag>{"nothing"} : any_of(known);
  }

  template <class T>
  void fill(T& value, std::string_view name) {
    if constexpr (Named<T>) {
      value = static_cast<T>(luck_.below(all_names<T>().size()));
    } else if constexpr (is_a<T, std::optional> || is_a<T, Nullable>) {
      if (one_in(3)) value = make<typename T::value_type>(name);
    } else if constexpr (json::Map<T>) {
      for (int count = luck_.between(0, 2); count > 0; --count) {
        auto key = make<typename T::key_type>(name);
        value[key] = make<typename T::mapped_type>(name);
      }
    } else if constexpr (json::List<T>) {
      value.clear();
      for (int count = any_of({0, 1, 1, 2, 2, 3}); count > 0; --count) {
        value.insert(value.end(), make<typename T::value_type>(name));
      }
    } else if constexpr (AnyVariant<T>) {
      value = alternative<T>(luck_.below(AlternativesOf<T>::size));
    } else if constexpr (is_patch<T>) {
      fill(value.values, name);
      for (std::size_t bit = 0; bit < decltype(value.values)::member_names.size(); ++bit) {
        if (one_in(7)) value.given |= std::uint64_t{1} << bit;
      }
    } else {
      for_each_member(value, [&](std::string_view member_name, auto& member) { fill(member, member_name); });
    }
  }

  const State& state_;
  Chance& luck_;
};

}  // namespace asterism
