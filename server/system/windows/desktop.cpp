#include "system/desktop.hpp"

// clang-format off
#include <windows.h>
#include <shellapi.h>
#include <shlobj.h>
// clang-format on

#include <memory>
#include <stdexcept>

namespace asterism::system {

std::filesystem::path own_data_folder() {
  wchar_t* found = nullptr;
  const HRESULT result = SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &found);
  const std::unique_ptr<wchar_t, void (*)(void*)> owner(found, CoTaskMemFree);
  if (FAILED(result))
    throw std::runtime_error("this user has no AppData folder; use: asterism serve --data DIR");
  return std::filesystem::path(found) / "Asterism";
}

void open_for_user(const std::string& target) {
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  SHELLEXECUTEINFOA request{};
  request.cbSize = sizeof request;
  request.fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI;  // a second start ends right after this
  request.lpFile = target.c_str();
  request.nShow = SW_SHOWNORMAL;
  ShellExecuteExA(&request);
}

bool has_terminal() {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0;
}

void prepare_terminal() {
  SetConsoleTitleA("Asterism");
  // While text is selected, every write to the console waits.
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (DWORD mode = 0; GetConsoleMode(input, &mode) != 0) {
    SetConsoleMode(input, (mode | ENABLE_EXTENDED_FLAGS) & ~ENABLE_QUICK_EDIT_MODE);
  }
}

}  // namespace asterism::system
