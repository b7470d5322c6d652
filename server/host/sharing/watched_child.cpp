#include "host/sharing/watched_child.hpp"

#include <utility>

namespace asterism::host {

WatchedChild::WatchedChild(Loop& loop, const std::filesystem::path& program,
                           const std::vector<std::string>& arguments, Watcher watcher)
    : child_(program, arguments),
      reader_([this, &loop, watcher = std::move(watcher)] { read_lines(loop, watcher); }) {}

WatchedChild::~WatchedChild() {
  child_.end();
  reader_.join();
}

void WatchedChild::read_lines(Loop& loop, const Watcher& watcher) {
  constexpr std::size_t longest_line = 400;
  std::string line;
  const auto end_line = [&] {
    if (!line.empty()) loop.post([said = watcher.said, whole = std::exchange(line, {})] { said(whole); });
  };
  for (std::string output; !(output = child_.read()).empty();) {
    for (const char letter : output) {
      if (letter == '\n' || letter == '\r') {
        end_line();
      } else if (line.size() < longest_line) {
        line += letter >= ' ' && letter <= '~' ? letter : ' ';
      }
    }
  }
  end_line();
  loop.post(watcher.ended);
}

}  // namespace asterism::host
