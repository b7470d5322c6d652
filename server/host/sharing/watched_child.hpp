// A child process whose output reaches the loop line by line.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "host/http/transport.hpp"
#include "system/child.hpp"

namespace asterism::host {

class WatchedChild {
 public:
  /// Both are posted, so either may run after this is gone. A line is cut down to a little printable ASCII.
  struct Watcher {
    std::function<void(const std::string&)> said;
    std::function<void()> ended;
  };

  WatchedChild(Loop& loop, const std::filesystem::path& program, const std::vector<std::string>& arguments,
               Watcher watcher);
  /// Kills it.
  ~WatchedChild();

 private:
  void read_lines(Loop& loop, const Watcher& watcher);

  system::Child child_;
  std::thread reader_;
};

}  // namespace asterism::host
