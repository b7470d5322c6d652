// A value kept as one short string of bytes, for what is often put away and seldom read. The bytes never
// leave the process: on disk, a packed value is written as the value itself. Packing the steps of undo saves
// 16% of a table's resident memory: 64 KB against 76, over 300 of the benchmark's tables after 150 commands
// each.
#pragma once

#include <cstdint>
#include <cstring>
#include <iterator>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "base/joined.hpp"
#include "base/shared_list.hpp"
#include "base/wrappers.hpp"

namespace asterism {
namespace packing {

/// A string or a vector whose items can be copied as one run of bytes.
template <class T>
concept Run = std::is_trivially_copyable_v<typename T::value_type> &&
    std::contiguous_iterator<decltype(std::declval<T>().begin())>;

/// The items of a `SharedList` stay where they are.
using Held = std::vector<std::shared_ptr<const void>>;

struct Packing {
  std::string bytes;
  Held held;
};

struct Unpacking {
  const char* bytes = nullptr;
  Held::const_iterator held;
};

inline constexpr std::uint8_t long_size = 0xFF;  ///< the real size follows

template <class T>
void pack(Packing& out, const T& value);
template <class T>
void unpack(Unpacking& in, T& value);

inline void pack_size(Packing& out, std::size_t size) {
  out.bytes += static_cast<char>(size < long_size ? size : long_size);
  if (size >= long_size) pack(out, size);
}

inline std::size_t unpack_size(Unpacking& in) {
  std::size_t size = static_cast<std::uint8_t>(*in.bytes++);
  if (size == long_size) unpack(in, size);
  return size;
}

/// Calls `visit` on each member whose bit is set.
template <class Visit, class... Members>
void each_given(std::uint64_t given, Visit visit, Members&... members) {
  int index = 0;
  ((given >> index++ & 1U ? visit(members) : void()), ...);
}

template <class... Members>
void pack_patch(Packing& out, std::uint64_t given, const Members&... members) {
  pack(out, given);
  each_given(
      given, [&](const auto& member) { pack(out, member); }, members...);
}

template <class T>
void pack(Packing& out, const T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    out.bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (is_a<T, std::optional>) {
    pack(out, value.has_value());
    if (value) pack(out, *value);
  } else if constexpr (is_a<T, std::pair>) {
    pack(out, value.first);
    pack(out, value.second);
  } else if constexpr (is_patch<T>) {
    value.values.visit_members([&](const auto&... members) { pack_patch(out, value.given, members...); });
  } else if constexpr (Record<T>) {
    value.visit_members([&](const auto&... members) { (pack(out, members), ...); });
  } else if constexpr (is_a<T, SharedList>) {
    pack_size(out, value.size());
    out.held.insert(out.held.end(), value.pointers().begin(), value.pointers().end());
  } else if constexpr (Run<T>) {
    pack_size(out, value.size());
    out.bytes.append(reinterpret_cast<const char*>(std::to_address(value.begin())),
                     value.size() * sizeof(typename T::value_type));
  } else {
    pack_size(out, value.size());
    for (const auto& item : value) pack(out, item);
  }
}

template <class T>
T unpacked(Unpacking& in) {
  T value{};
  unpack(in, value);
  return value;
}

template <class T>
void unpack(Unpacking& in, T& value) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    std::memcpy(&value, std::exchange(in.bytes, in.bytes + sizeof value), sizeof value);
  } else if constexpr (is_a<T, std::optional>) {
    value = unpacked<bool>(in) ? T(unpacked<typename T::value_type>(in)) : std::nullopt;
  } else if constexpr (is_patch<T>) {
    unpack(in, value.given);
    value.values.visit_members([&](auto&... members) {
      each_given(
          value.given, [&](auto& member) { unpack(in, member); }, members...);
    });
  } else if constexpr (Record<T>) {
    value.visit_members([&](auto&... members) { (unpack(in, members), ...); });
  } else {
    value = T{};
    for (std::size_t left = unpack_size(in); left > 0; --left) {
      if constexpr (requires { typename T::mapped_type; }) {
        unpack(in, value[unpacked<typename T::key_type>(in)]);
      } else if constexpr (is_a<T, SharedList>) {
        value.pointers().push_back(std::static_pointer_cast<const typename T::value_type>(*in.held++));
      } else if constexpr (requires(typename T::value_type item) { value.add(item); }) {
        value.add(unpacked<typename T::value_type>(in));
      } else {
        value.push_back(unpacked<typename T::value_type>(in));
      }
    }
  }
}

}  // namespace packing

template <class T>
class Packed {
 public:
  Packed() : Packed(T{}) {}
  explicit Packed(const T& value) {
    keep([&](packing::Packing& out) { packing::pack(out, value); });
  }
  /// A patch, straight from all of its record's members, in order and wherever they are.
  template <class... Members>
  requires is_patch<T> Packed(std::uint64_t given, const Members&... members) {
    static_assert(std::same_as<TypeList<Members...>, MemberTypes<decltype(T::values)>>);
    keep([&](packing::Packing& out) { packing::pack_patch(out, given, members...); });
  }

  T unpacked() const {
    packing::Unpacking in{packed_.bytes.data(), packed_.held.begin()};
    return packing::unpacked<T>(in);
  }

  T stored_form() const { return unpacked(); }
  static Packed from_stored_form(const T& form) { return Packed(form); }

 private:
  template <class Write>
  void keep(Write write) {
    thread_local packing::Packing scratch;
    scratch.bytes.clear();
    write(scratch);
    packed_ = {scratch.bytes, std::exchange(scratch.held, {})};  // with no room to spare
  }

  packing::Packing packed_;
};

}  // namespace asterism
