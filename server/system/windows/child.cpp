#include "system/child.hpp"

#include <windows.h>

#include <array>
#include <cstdlib>
#include <sstream>
#include <system_error>

#include "base/text.hpp"

namespace asterism::system {
namespace {

struct Closer {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, Closer>;

void insist(bool succeeded) {
  if (!succeeded) throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

struct Pipe {
  Pipe() {
    std::array<HANDLE, 2> ends{};
    insist(CreatePipe(&ends[0], &ends[1], nullptr, 0));
    reading.reset(ends[0]);
    writing.reset(ends[1]);
  }

  OwnedHandle reading;
  OwnedHandle writing;
};

/// Windows kills all that is in it once its handle closes, which it does however we die.
OwnedHandle new_job() {
  OwnedHandle job(CreateJobObjectA(nullptr, nullptr));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  insist(job &&
         SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits));
  return job;
}

/// So that the program's C library reads it back as one word. Backslashes are special only before a quote.
std::string as_one_word(std::string_view word) {
  std::string written = "\"";
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') written.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    written += letter;
  }
  return written.append(backslashes, '\\') + '"';
}

/// With no window, so that it can neither prompt in ours nor hear its Ctrl-C.
void start_in(HANDLE job, std::string command, HANDLE input, HANDLE output) {
  std::array inherited{input, output};
  for (HANDLE handle : inherited)
    insist(SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
  SIZE_T size = 0;
  InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
  std::vector<char> attributes(size);
  STARTUPINFOEXA start{{.cb = sizeof start,
                        .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = input,
                        .hStdOutput = output,
                        .hStdError = output},
                       reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes.data())};
  insist(InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &size));
  const std::shared_ptr<void> list(start.lpAttributeList, DeleteProcThreadAttributeList);
  insist(UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                   inherited.data(), sizeof inherited, nullptr, nullptr));

  PROCESS_INFORMATION child{};
  insist(CreateProcessA(nullptr, command.data(), nullptr, nullptr, TRUE,
                        CREATE_NO_WINDOW | CREATE_SUSPENDED | EXTENDED_STARTUPINFO_PRESENT, nullptr, nullptr,
                        &start.StartupInfo, &child));
  const OwnedHandle process(child.hProcess);
  const OwnedHandle thread(child.hThread);
  const bool joined = AssignProcessToJobObject(job, process.get());
  joined ? ResumeThread(thread.get()) : TerminateProcess(process.get(), EXIT_FAILURE);
  insist(joined);
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

std::optional<std::filesystem::path> find_program(std::string_view name) {
  // An installer adds to the PATH, but not to that of a program that is running already.
  std::istringstream folders(text(variable("PATH"), ";", variable("ProgramFiles"), "\\", name, ";",
                                  variable("ProgramFiles(x86)"), "\\", name, ";", variable("LOCALAPPDATA"),
                                  "\\Microsoft\\WinGet\\Links"));
  for (std::string folder; std::getline(folders, folder, ';');) {
    std::filesystem::path program = std::filesystem::path(folder) / text(name, ".exe");
    std::error_code unreadable;
    if (program.is_absolute() && is_regular_file(program, unreadable)) return program;
  }
  return std::nullopt;
}

struct Child::Process {
  Pipe input;
  Pipe output;
  OwnedHandle job = new_job();
};

Child::Child(const std::filesystem::path& program, const std::vector<std::string>& arguments)
    : process_(std::make_unique<Process>()) {
  std::string command = as_one_word(program.string());
  for (const std::string& argument : arguments) command += ' ' + as_one_word(argument);
  start_in(process_->job.get(), std::move(command), process_->input.reading.get(),
           process_->output.writing.get());
  process_->output.writing.reset();
}

Child::~Child() = default;

std::string Child::read() {
  std::array<char, 4096> bytes{};
  DWORD size = 0;
  // A write of nothing is read as nothing, and is not the end.
  while (ReadFile(process_->output.reading.get(), bytes.data(), bytes.size(), &size, nullptr) && size == 0)
    continue;
  return {bytes.data(), size};
}

void Child::end() {
  TerminateJobObject(process_->job.get(), EXIT_FAILURE);
}

}  // namespace asterism::system
