// How the program and its threads stand with the operating system.
#pragma once

#include <vector>

namespace asterism::system {

/// Comes first in `main`. After it, new files are private to this user, and text goes out as plain UTF-8.
void prepare_process();

/// After this a closed pipe or a full quota fails only the one write, the limit on open files is as high as
/// it goes, and closing the window on Windows raises SIGTERM.
void prepare_to_serve();

/// Those that ask a server to stop. Call it once, before handling any.
std::vector<int> stop_signals();

/// Makes the calling thread give way to the others, where the system can. `niceness` is as for `nice`.
void lower_thread_priority(int niceness);

}  // namespace asterism::system
