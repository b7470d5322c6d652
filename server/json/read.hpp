// Reads any reflected type from a parsed document, and refuses unknown fields.
#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>
#include <vector>

#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "json/document.hpp"
#include "json/shape.hpp"

namespace asterism::json {

/// A message must give every member that is not optional. Stored data may leave any at its default, so
/// that a record can gain a member without a migration.
enum class Missing : std::uint8_t { refused, defaulted };

/// Refuses the first member of `object` that is neither in `names` nor in `envelope`.
void refuse_unknown(const Value& object, std::span<const std::string_view> names,
                    std::span<const std::string_view> envelope);

template <class T>
void read(const Value& source, T& value, Missing missing);

template <class T>
void read_member(const Value& object, std::string_view name, T& member, Missing missing) {
  if (missing == Missing::refused && !is_a<T, std::optional>)
    return read(object.member(name), member, missing);
  if (const std::optional<Value> found = object.find(name)) read(*found, member, missing);
}

/// `envelope` names members that someone else has read.
template <Record T>
void read_record(const Value& source, T& record, Missing missing,
                 std::span<const std::string_view> envelope) {
  refuse_unknown(source, T::member_names, envelope);
  record.visit_members([&](auto&... members) {
    [[maybe_unused]] const std::string_view* name = T::member_names.data();
    (read_member(source, *name++, members, missing), ...);
  });
}

template <class Alternative, class Variant>
void read_alternative(const Value& source, Variant& variant, Missing missing,
                      std::span<const std::string_view> envelope) {
  Alternative alternative{};
  read_record(source, alternative, missing, envelope);
  variant = std::move(alternative);
}

inline constexpr std::array<std::string_view, 1> type_alone{"type"};

/// Reads whichever of the listed alternatives `source` names as its `type`.
template <class... Alternatives, class Variant>
void read_one_of(TypeList<Alternatives...> /*allowed*/, const Value& source, Variant& variant,
                 Missing missing, std::span<const std::string_view> envelope) {
  static constexpr std::array types{Alternatives::type...};
  static constexpr std::array readers{&read_alternative<Alternatives, Variant>...};
  const Value type = source.member("type");
  readers[type.index_among(type.text(), types)](source, variant, missing, envelope);
}

template <class Variant>
void read_variant(const Value& source, Variant& variant, Missing missing,
                  std::span<const std::string_view> envelope = type_alone) {
  read_one_of(AlternativesOf<Variant>{}, source, variant, missing, envelope);
}

template <class T>
void read_patch(const Value& source, Patch<T>& patch, Missing missing) {
  refuse_unknown(source, T::member_names, {});
  std::uint64_t bit = 1;
  for_each_member(patch.values, [&](std::string_view name, auto& member) {
    if (const std::optional<Value> found = source.find(name)) {
      read(*found, member, missing);
      patch.given |= bit;
    }
    bit <<= 1U;
  });
}

/// Text, an id or a name, from `word`: the text of `source`, or its name in a map.
template <class T>
T from_word(const Value& source, std::string_view word, Missing missing) {
  if constexpr (Named<T>) {
    return static_cast<T>(source.index_among(word, all_names<T>()));
  } else if constexpr (Worded<T>) {
    const std::optional<T> value = T::from_word(word);
    if (!value) source.reject_word(word, T::spelling);
    return *value;
  } else if constexpr (Identifying<T>) {
    // In a message, it merely names nothing.
    if (missing == Missing::defaulted && !Token::can_be(word)) source.reject("is not an id");
    return {word};
  } else {
    return T(word);
  }
}

template <List T>
void read_list(const Value& source, T& list, Missing missing) {
  if constexpr (requires { std::tuple_size<T>::value; }) {
    std::vector<typename T::value_type> items;
    read_list(source, items, missing);
    if (items.size() != list.size()) source.reject("has the wrong number of items");
    std::move(items.begin(), items.end(), list.begin());
  } else {
    list = T{};
    for (const Value& item : source.items()) {
      typename T::value_type element{};
      read(item, element, missing);
      if constexpr (requires { list.add(element); }) {
        list.add(element);
      } else {
        list.insert(list.end(), std::move(element));
      }
    }
  }
}

template <class T>
void read(const Value& source, T& value, Missing missing) {
  if constexpr (std::same_as<T, bool>) {
    value = source.boolean();
  } else if constexpr (std::integral<T>) {
    constexpr auto highest =
        std::min<std::uint64_t>(std::numeric_limits<T>::max(), std::numeric_limits<std::int64_t>::max());
    value = static_cast<T>(source.integer(std::numeric_limits<T>::min(), static_cast<std::int64_t>(highest)));
  } else if constexpr (std::floating_point<T>) {
    value = source.real();
  } else if constexpr (std::same_as<T, std::string> || Named<T> || Worded<T> || Identifying<T>) {
    value = from_word<T>(source, source.text(), missing);
  } else if constexpr (is_a<T, Nullable> || is_a<T, std::optional>) {
    value.reset();
    if (!source.is_null()) read(source, value.emplace(typename T::value_type{}), missing);
  } else if constexpr (Proxied<T>) {
    decltype(value.stored_form()) form{};
    read(source, form, missing);
    value = T::from_stored_form(form);
  } else if constexpr (Map<T>) {
    value.clear();
    for (const Value& member : source.members()) {
      read(member, value[from_word<typename T::key_type>(member, member.name(), missing)], missing);
      // A flat map is slow when large, so no message may fill one.
      if constexpr (requires { value.capacity(); }) {
        require(value.size() <= limits::keys_in_map, Code::bad_request, "An object may have ",
                limits::keys_in_map, " members at most.");
      }
    }
  } else if constexpr (List<T>) {
    read_list(source, value, missing);
  } else if constexpr (AnyVariant<T>) {
    read_variant(source, value, missing);
  } else if constexpr (is_patch<T>) {
    read_patch(source, value, missing);
  } else if constexpr (Tagged<T>) {
    read_record(source, value, missing, type_alone);
  } else {
    read_record(source, value, missing, {});
  }
}

template <class T>
T parse(std::string_view source, Missing missing = Missing::refused) {
  const Document document(source);
  T value{};
  read(document.root(), value, missing);
  return value;
}

}  // namespace asterism::json
