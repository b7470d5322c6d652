// The stored form of entries, snapshots and papers: JSON, named as their members are.
//
// So renaming a stored member, or an event's `type`, breaks what is on disk. Adding a member does not: where
// it is missing, it takes its default.
#pragma once

#include <string>
#include <string_view>

namespace asterism {

struct LogEntry;
struct Document;
struct State;

std::string to_stored(const LogEntry& entry);
std::string to_stored(const Document& paper);
std::string to_stored(const State& state);

/// For those three types. Refuses, as `damaged`, what it cannot read.
template <class T>
T from_stored(std::string_view stored);

}  // namespace asterism
