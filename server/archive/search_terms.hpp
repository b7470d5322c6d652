// The terms under which an entry is indexed, and those that a search looks up. The index only narrows a
// search: each entry that it finds is then read as any other is.
//
// Every term starts with an audience, and a seat looks up only its own. So what it may not read is in no list
// that it opens, and changes neither what is found nor how long that takes.
//
// Terms are stored. Whoever changes how they are made adds a migration that resets `entries_indexed`.
#pragma once

#include <string>
#include <vector>

#include "campaign/records.hpp"

namespace asterism::archive {

std::string term_of(const EntryId& id);

/// The step that an entry takes back, if it does.
const EntryId* step_undone_by(const LogEntry& entry);

/// With spaces between them. An undo is also filed under whoever its `step` was about.
std::string terms_of(const LogEntry& entry, const LogEntry* step);

/// An entry that the filter could take has a term of each list.
std::vector<std::vector<std::string>> terms_to_look_up(const Viewer& viewer, const ChronicleFilter& filter);

}  // namespace asterism::archive
