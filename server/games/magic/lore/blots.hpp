// What the DM puts in square brackets is where a page is damaged, and never leaves the DM's desk.
#pragma once

#include <string>
#include <string_view>

namespace asterism {

/// The words with a blot for each bracket; one that is never closed runs to the end. The voices' own captions
/// stay, and so does a bracket that is part of `spell`, a name that the words give.
std::string blotted(std::string_view words, std::string_view spell = {});

}  // namespace asterism
