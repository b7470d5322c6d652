// Describes reflected C++ types as JSON Schema. Each struct and enum becomes a definition under its own name.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "json/shape.hpp"

namespace asterism::schema {

/// A schema as JSON text.
using Text = std::string;

struct Property {
  std::string_view name;
  Text schema;
  bool required = true;
};
using Properties = std::vector<Property>;

Text of_type(std::string_view type);
Text constant(std::string_view word);
Text one_word_of(std::span<const std::string_view> words);
Text any_of(const std::vector<Text>& choices);
Text array_of(const Text& item);
Text map_of(const Text& key, const Text& item);
/// `who` is the least role that may send it, for a command or a query.
Text object_of(const Properties& properties, std::string_view who = {});

class Book {
 public:
  /// Gives a reference to the definition.
  Text define(const std::string& name, Text schema);

  template <class T>
  Text describe() {
    if constexpr (std::same_as<T, bool>) {
      return of_type("boolean");
    } else if constexpr (std::integral<T>) {
      return of_type("integer");
    } else if constexpr (std::floating_point<T>) {
      return of_type("number");
    } else if constexpr (json::Text<T> || json::Worded<T> || json::Identifying<T>) {
      return of_type("string");
    } else if constexpr (Named<T>) {
      return define(title(typeid(T)), one_word_of(all_names<T>()));
    } else if constexpr (is_a<T, Nullable> || is_a<T, std::optional>) {
      return any_of({describe<typename T::value_type>(), of_type("null")});
    } else if constexpr (json::Map<T>) {
      return map_of(describe<typename T::key_type>(), describe<typename T::mapped_type>());
    } else if constexpr (json::List<T>) {
      return array_of(describe<typename T::value_type>());
    } else if constexpr (AnyVariant<T>) {
      return alternatives(AlternativesOf<T>{}, {});
    } else if constexpr (is_patch<T>) {
      Properties properties = properties_of<decltype(T::values)>();
      for (Property& property : properties) property.required = false;
      return define(title(typeid(decltype(T::values))) + "Patch", object_of(properties));
    } else {
      return record<T>({});
    }
  }

  /// Any one of a variant's or a list's types, each with the `envelope` beside its own members.
  template <class... Types>
  Text alternatives(TypeList<Types...> /*list*/, const Properties& envelope) {
    return any_of({record<Types>(envelope)...});
  }

  /// The whole document, indented.
  std::string print(const Text& root) const;

 private:
  static std::string title(const std::type_info& type);

  template <class T>
  Text record(const Properties& envelope) {
    static_assert(T::reach == Reach::shown);
    Properties properties = properties_of<T>();
    properties.insert(properties.end(), envelope.begin(), envelope.end());
    Text schema = object_of(properties);
    if constexpr (requires { name_of(T::who); } && json::Tagged<T>)
      schema = object_of(properties, name_of(T::who));
    // A record around an inline variant is one of its alternatives, with the record's members added.
    const T sample{};
    for_each_member(sample, [&]<class Member>(std::string_view, const Member&) {
      if constexpr (is_a<Member, Inline>) {
        using Inner = decltype(Member::value);
        if constexpr (AnyVariant<Inner>) schema = alternatives(AlternativesOf<Inner>{}, properties);
      }
    });
    return define(title(typeid(T)), schema);
  }

  template <class T>
  Properties properties_of() {
    Properties properties;
    if constexpr (json::Tagged<T>) properties.push_back({"type", constant(T::type)});
    const T sample{};
    sample.visit_members([&]<class... Members>(const Members&...) {
      [[maybe_unused]] const std::string_view* name = T::member_names.data();
      (add_property<Members>(properties, *name++), ...);
    });
    return properties;
  }

  template <class Member>
  void add_property(Properties& properties, std::string_view name) {
    if constexpr (Omissible<Member>) {
      properties.push_back({name, describe<typename Member::value_type>(), false});
    } else if constexpr (!is_a<Member, Inline>) {
      properties.push_back({name, describe<Member>()});
    } else if constexpr (Record<decltype(Member::value)>) {
      const Properties inner = properties_of<decltype(Member::value)>();
      properties.insert(properties.end(), inner.begin(), inner.end());
    }
  }

  std::map<std::string, Text> definitions_;
};

}  // namespace asterism::schema
