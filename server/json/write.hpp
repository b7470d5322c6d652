// Streams any reflected type straight to a string, which is many times faster than building a tree first.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "json/shape.hpp"

namespace asterism::json {

void write_text(std::string& out, std::string_view words);
void write_integer(std::string& out, std::int64_t number);
void write_real(std::string& out, double number);
/// Opens a member of the object at the end of `out`. The name must need no escaping.
void write_name(std::string& out, std::string_view name);

template <Reach Destination, class T>
void write(std::string& out, const T& value);

template <Reach Destination, class T>
void write_members(std::string& out, const T& record);

template <Reach Destination, class T>
void write_member(std::string& out, std::string_view name, const T& value) {
  if constexpr (is_a<T, std::optional>) {
    if (value) write_member<Destination>(out, name, *value);
  } else if constexpr (is_a<T, Inline>) {
    write_members<Destination>(out, value.value);
  } else {
    write_name(out, name);
    write<Destination>(out, value);
  }
}

/// Adds a record's members, or those of a variant's alternative, to the object at the end of `out`.
template <Reach Destination, class T>
void write_members(std::string& out, const T& record) {
  if constexpr (is_a<T, std::variant>) {
    std::visit([&](const auto& alternative) { write_members<Destination>(out, alternative); }, record);
  } else if constexpr (is_patch<T>) {
    int index = 0;
    for_each_member(record.values, [&](std::string_view name, const auto& member) {
      if (record.given >> index++ & 1U) write_member<Destination>(out, name, member);
    });
  } else {
    static_assert(T::reach >= Destination, "A stored type cannot be sent to a browser: build a view of it.");
    if constexpr (Tagged<T>) write_member<Destination>(out, "type", T::type);
    record.visit_members([&](const auto&... members) {
      [[maybe_unused]] const std::string_view* name = T::member_names.data();
      (write_member<Destination>(out, *name++, members), ...);
    });
  }
}

template <Reach Destination, class T>
void write(std::string& out, const T& value) {
  if constexpr (std::same_as<T, bool>) {
    out += value ? "true" : "false";
  } else if constexpr (std::integral<T>) {
    write_integer(out, static_cast<std::int64_t>(value));
  } else if constexpr (std::floating_point<T>) {
    write_real(out, value);
  } else if constexpr (Text<T>) {
    write_text(out, value);
  } else if constexpr (Named<T>) {
    write_text(out, name_of(value));
  } else if constexpr (is_a<T, Id>) {
    write_text(out, value.value);
  } else if constexpr (is_a<T, Nullable> || is_a<T, std::optional>) {
    value ? write<Destination>(out, *value) : void(out += "null");
  } else if constexpr (Proxied<T>) {
    static_assert(Destination == Reach::stored || !Proxied<T>, "A stored form cannot be sent to a browser.");
    write<Destination>(out, value.stored_form());
  } else if constexpr (Map<T>) {
    out += '{';
    for (const auto& [key, item] : value) {
      if (out.back() != '{') out += ',';
      write<Destination>(out, key);
      out += ':';
      write<Destination>(out, item);
    }
    out += '}';
  } else if constexpr (List<T>) {
    out += '[';
    for (const auto& item : value) {
      if (out.back() != '[') out += ',';
      write<Destination>(out, item);
    }
    out += ']';
  } else {
    out += '{';
    write_members<Destination>(out, value);
    out += '}';
  }
}

/// For a browser. Does not compile for a type that is, or holds, a stored type.
template <class T>
std::string shown(const T& value) {
  std::string out;
  write<Reach::shown>(out, value);
  return out;
}

/// For the disk.
template <class T>
std::string stored(const T& value) {
  std::string out;
  write<Reach::stored>(out, value);
  return out;
}

}  // namespace asterism::json
