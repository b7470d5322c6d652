#include "system/desktop.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>

namespace asterism::system {
namespace {

#ifdef __APPLE__
constexpr bool is_mac = true;
#else
constexpr bool is_mac = false;
#endif

/// Empty unless the variable holds a whole path.
std::filesystem::path folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && *value == '/' ? value : "";
}

}  // namespace

std::filesystem::path own_data_folder() {
  if (const std::filesystem::path chosen = folder_in("XDG_DATA_HOME"); !is_mac && !chosen.empty()) {
    return chosen / "asterism";
  }
  const std::filesystem::path home = folder_in("HOME");
  if (home.empty()) throw std::runtime_error("HOME names no folder; use: asterism serve --data DIR");
  return home / (is_mac ? "Library/Application Support/Asterism" : ".local/share/asterism");
}

void open_for_user(const std::string& target) {
  constexpr int descriptors = 1024;  // far more than are open while the server starts
  const pid_t shell = fork();
  if (shell == 0) {
    // The browser may outlive us, so it must hold neither our port nor our terminal.
    setsid();
    const int nothing = open("/dev/null", O_RDWR);
    for (int each = 0; each <= STDERR_FILENO; ++each) dup2(nothing, each);
    for (int each = STDERR_FILENO + 1; each < descriptors; ++each) close(each);
    execl("/bin/sh", "sh", "-c", R"(umask 022; "$0" "$1" &)", is_mac ? "open" : "xdg-open", target.c_str(),
          nullptr);
    _exit(EXIT_FAILURE);
  }
  if (shell > 0) waitpid(shell, nullptr, 0);
}

bool has_terminal() {
  return isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1;
}

void prepare_terminal() {}

}  // namespace asterism::system
