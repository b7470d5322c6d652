// A seat's view of the campaign, in sections that each replace their last copy whole.
#pragma once

#include "campaign/sight/artifacts.hpp"
#include "campaign/sight/magic.hpp"
#include "campaign/sight/table.hpp"
#include "campaign/sight/tests.hpp"

namespace asterism {

struct View {
  Inline<TableSections> table;
  Inline<MagicSections> magic;
  Inline<ArtifactSections> artifacts;
  Inline<TestSections> tests;
  ASTERISM_SHOWN(table, magic, artifacts, tests)
};

/// The sections that may have changed. Which those are is itself a secret: send only those that did.
inline View view_of(const Viewer& viewer, Parts touched = Parts::all) {
  View view;
  view.visit_members([&](auto&... groups) { (fill(groups.value, viewer, touched), ...); });
  return view;
}

}  // namespace asterism
