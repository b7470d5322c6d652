// What a start by double click needs of the user's desktop.
#pragma once

#include <filesystem>
#include <string>

namespace asterism::system {

/// Asterism's folder among this user's application data, which OneDrive and iCloud leave alone.
std::filesystem::path own_data_folder();

/// Hands an address or a file to the program that the user opens it with, and does not wait for that.
void open_for_user(const std::string& target);

/// Whether someone sees our output in a terminal, and can answer there.
bool has_terminal();

/// Names the window that a double click opened, and keeps a click in it from freezing the server.
void prepare_terminal();

}  // namespace asterism::system
