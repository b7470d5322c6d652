#include "system/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <sstream>
#include <system_error>
#include <utility>

#ifdef __APPLE__
extern char** environ;
#endif

namespace asterism::system {
namespace {

// The input is a pipe whose other end only we hold, so it closes however we die. Then the whole group is
// killed.
constexpr const char* with_watchdog =
    R"(exec 3<&0; (read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-)";

/// In a session of its own, so that it can neither prompt on our terminal nor hear its Ctrl-C.
pid_t spawn_in_session(std::vector<std::string> command, int input, int output) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
#ifdef __APPLE__
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_CLOEXEC_DEFAULT);
#else
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
#endif
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  pid_t id = 0;
  const int error = posix_spawn(&id, words.front(), &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error(error, std::generic_category());
  return id;
}

}  // namespace

std::optional<std::filesystem::path> find_program(std::string_view name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path == nullptr ? "" : path);
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::filesystem::path program = std::filesystem::path(folder) / name;
    std::error_code unreadable;
    if (!folder.empty() && is_regular_file(program, unreadable) && ::access(program.c_str(), X_OK) == 0)
      return program;
  }
  return std::nullopt;
}

struct Child::Process {
  struct Pipe {
    Pipe() {
      if (::pipe(ends.data()) != 0) throw std::system_error(errno, std::generic_category());
      for (const int end : ends) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
      ::close(ends[0]);
      close_writing_end();
    }

    void close_writing_end() {
      if (ends[1] >= 0) ::close(std::exchange(ends[1], -1));
    }

    std::array<int, 2> ends{};
  };

  Pipe input;
  Pipe output;
  pid_t id = 0;
};

Child::Child(const std::filesystem::path& program, const std::vector<std::string>& arguments)
    : process_(std::make_unique<Process>()) {
  std::vector<std::string> command{"/bin/sh", "-c", with_watchdog, "sh", program.string()};
  command.insert(command.end(), arguments.begin(), arguments.end());
  process_->id = spawn_in_session(std::move(command), process_->input.ends[0], process_->output.ends[1]);
  process_->output.close_writing_end();
}

Child::~Child() {
  end();
  while (::waitpid(process_->id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::string Child::read() {
  // The input hangs up at `end`, even if some stray process still holds the output.
  std::array<pollfd, 2> watched{
      {{process_->output.ends[0], POLLIN, 0}, {process_->input.ends[0], POLLIN, 0}}};
  while (::poll(watched.data(), watched.size(), -1) < 0 && errno == EINTR) {
  }
  if (watched[1].revents != 0) return {};
  std::array<char, 4096> bytes{};
  const ssize_t size = ::read(watched[0].fd, bytes.data(), bytes.size());
  return {bytes.data(), size < 0 ? 0 : static_cast<std::size_t>(size)};
}

void Child::end() {
  ::kill(-process_->id, SIGKILL);
  process_->input.close_writing_end();
}

}  // namespace asterism::system
