// Randomness, keys and hashes, all from libsodium.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "cards/chance.hpp"

namespace asterism::host {

/// Luck from the operating system's generator, for the calling thread.
Chance& system_chance();

/// 192 random bits, safe in a URL or a cookie: a key or an invite.
std::string new_secret();

/// In hexadecimal. A key is stored only as this. Keys are random, so a slow hash would add nothing.
std::string hash_of(std::string_view bytes);
/// Enough of a hash to tell one version of a file from another.
std::string version_of(std::string_view bytes);
/// The same in every build, for it is stored.
std::uint64_t short_hash_of(std::string_view bytes);

/// Takes the same time wherever the two differ.
bool same_secret(std::string_view given, std::string_view real);

}  // namespace asterism::host
