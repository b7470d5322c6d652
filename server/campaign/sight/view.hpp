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

// Each of these fills the sections that may have changed. Which those are is itself a secret: send only those
// that did.

/// Those that are the same for every seat but the DM's, since they are built for a stranger.
inline void fill_common(View& view, const Viewer& viewer, Parts touched) {
  const Viewer onlooker = viewer.is_dm() ? viewer : Viewer::stranger(viewer.state());
  view.visit_members([&](auto&... groups) { (fill_common(groups.value, onlooker, touched), ...); });
}

/// Those that depend on whose characters are whose. One of these takes the place of a common one.
inline void fill_own(View& view, const Viewer& viewer, Parts touched) {
  fill_own(view.magic.value, viewer, touched);
  fill_own(view.artifacts.value, viewer, touched);
}

inline View view_of(const Viewer& viewer) {
  View view;
  fill_common(view, viewer, Parts::all);
  fill_own(view, viewer, Parts::all);
  return view;
}

}  // namespace asterism
