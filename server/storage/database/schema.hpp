// Checking a database, and bringing it up to this build's version. Faults are thrown as one clear line.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "base/embedded.hpp"

namespace asterism {
/// The files of migrations/. A database's version is how many of them it has had.
const EmbeddedFiles& embedded_migrations();
}  // namespace asterism

namespace asterism::storage {

class Connection;

enum class Inspection : std::uint8_t { brief, every_page };

/// The version of a database, 0 if it is empty. Refuses one that is damaged, newer than `migrations` or
/// another program's. Only reads.
std::size_t inspect(const std::filesystem::path& database, Inspection inspection,
                    const EmbeddedFiles& migrations = embedded_migrations());

bool pages_are_sound(Connection& database);

/// Runs the migrations that follow `version`, in one transaction.
void upgrade(const std::filesystem::path& database, std::size_t version,
             const EmbeddedFiles& migrations = embedded_migrations());

[[noreturn]] void turn_down(const std::filesystem::path& database, std::string_view fault);

}  // namespace asterism::storage
