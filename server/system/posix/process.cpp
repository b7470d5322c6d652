#include "system/process.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <climits>
#include <csignal>

namespace asterism::system {

void prepare_process() {
  umask(S_IRWXG | S_IRWXO);  // every file that we write holds secrets
}

void prepare_to_serve() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
#ifdef __APPLE__  // its highest limit is "none", which it then refuses
    files.rlim_cur = std::min<rlim_t>(files.rlim_cur, OPEN_MAX);
#endif
    setrlimit(RLIMIT_NOFILE, &files);
  }
}

std::vector<int> stop_signals() {
  // Closing the terminal is a stop like any other, unless nohup has asked us to outlive it.
  if (std::signal(SIGHUP, SIG_IGN) == SIG_IGN) return {SIGINT, SIGTERM};
  return {SIGINT, SIGTERM, SIGHUP};
}

void lower_thread_priority([[maybe_unused]] int niceness) {
#ifdef __linux__  // elsewhere niceness belongs to the whole process
  setpriority(PRIO_PROCESS, gettid(), getpriority(PRIO_PROCESS, 0) + niceness);
#endif
}

}  // namespace asterism::system
