#include "cli/desktop.hpp"

#include <chrono>
#include <fstream>
#include <iostream>
#include <thread>

#include "base/text.hpp"
#include "host/common/secrets.hpp"
#include "storage/database/data_folder.hpp"
#include "system/desktop.hpp"
#include "system/files.hpp"

namespace asterism::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view link_note = "desktop-link";

/// The same few come first each time, so that last week's invites are likely to work.
std::vector<std::string> spare_addresses() {
  std::vector<std::string> addresses;
  for (const int port : {8081, 8082, 8083, 8084, 0}) addresses.push_back(text("127.0.0.1:", port));
  return addresses;
}

void serve_and_open(const fs::path& root, ServeFlags flags) {
  const storage::DataFolder folder(root);
  folder.erase_note(link_note);
  if (flags.listen == ServeFlags().listen) flags.spare_addresses = spare_addresses();
  flags.when_ready = [&](const std::string& link) {
    try {
      folder.write_note(link_note, link);
    } catch (const std::system_error&) {
      // On a full disk the server still starts, so that people can read and export.
    }
    std::cout << "Asterism is ready: " << link
              << "\nYour browser should open that link now. Your campaigns are in " << root.string()
              << "\nKeep this window open while you play, and close it to stop.\n"
              << std::flush;
    system::open_for_user(link);
  };
  serve(root.string(), flags);
  folder.erase_note(link_note);
}

}  // namespace

void serve_on_desktop(const std::string& data, ServeFlags flags) {
  system::prepare_terminal();
  const fs::path root = data.empty() ? system::own_data_folder() : fs::path(data);
  std::error_code error;
  fs::create_directories(root, error);
  if (error) throw std::system_error(error, "cannot write to the data folder " + root.string());

  // An earlier start may not be listening yet, as after four clicks in place of two.
  constexpr std::chrono::milliseconds pause{200};
  constexpr int tries = 300;
  for (int count = 0; count < tries; ++count) {
    if (const auto lock = system::lock(root / "desktop-lock")) return serve_and_open(root, std::move(flags));
    std::this_thread::sleep_for(pause);  // in which it erases the link that a crash left
    if (const std::optional<std::string> link = storage::DataFolder(root).read_note(link_note)) {
      std::cout << "Asterism is running already: " << *link << '\n';
      return system::open_for_user(*link);
    }
  }
  throw std::runtime_error("another Asterism is running but has not got ready; close it, and start again");
}

void keep_in_view(const std::string& error) {
  if (system::has_terminal()) {
    std::cerr << "Press Enter to close.\n";
    std::cin.get();
    return;
  }
  std::error_code no_folder;
  const fs::path file =
      fs::temp_directory_path(no_folder) / text("asterism-", host::new_secret().substr(0, 8), ".txt");
  if (!no_folder && std::ofstream(file) << "Asterism has stopped: " << error << std::endl) {
    system::open_for_user(file.string());
  }
}

}  // namespace asterism::cli
