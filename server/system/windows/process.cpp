#include "system/process.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <csignal>
#include <cstdio>

// MinGW frees a thread's own variables before it runs their destructors, so those are not run. Ours only hold
// memory, and the threads that have any last as long as the server.
extern "C" int __cxa_thread_atexit(void (* /*destructor*/)(void*), void* /*object*/,
                                   void* /*module*/) noexcept {
  return 0;
}

namespace asterism::system {
namespace {

/// For Ctrl-C, a closed window and a log-off alike. It runs on a thread of its own.
BOOL WINAPI stop_cleanly(DWORD /*event*/) {
  std::raise(SIGTERM);
  // Once this returns from a closed window, Windows ends the process. Until then it allows five seconds.
  Sleep(INFINITE);
  return TRUE;
}

}  // namespace

// The manifest has arguments and variables arrive as UTF-8, and a user's own folders are private already.
void prepare_process() {
  SetConsoleOutputCP(CP_UTF8);
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
}

void prepare_to_serve() {
  SetConsoleCtrlHandler(stop_cleanly, TRUE);
}

std::vector<int> stop_signals() {
  return {SIGTERM};
}

void lower_thread_priority(int niceness) {
  if (niceness > 0) SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

}  // namespace asterism::system
