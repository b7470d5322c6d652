// Another program, which never outlives this one, even if we are killed.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace asterism::system {

/// On the PATH, or where this system's installers put it.
std::optional<std::filesystem::path> find_program(std::string_view name);

class Child {
 public:
  /// Its input stays open and silent, and it inherits none of our files or sockets. Throws
  /// `std::system_error`.
  Child(const std::filesystem::path& program, const std::vector<std::string>& arguments);
  ~Child();

  /// Blocks for the next of its output or errors. Empty once it has ended, or `end` has been called.
  std::string read();
  /// Kills it and its children. Another thread may be in `read`.
  void end();

 private:
  struct Process;
  std::unique_ptr<Process> process_;
};

}  // namespace asterism::system
