// A whole campaign as one file of JSON lines: a header with the version, the log, the card art, and a last
// line with a checksum, so that a file cut short or altered is known for what it is. It holds no keys or
// invites.
#pragma once

#include <cstddef>
#include <cstdio>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "cards/test_card.hpp"

namespace asterism::archive {

// What each part adds to the file, at most.
std::size_t exported_entry_size(std::size_t stored_bytes);
std::size_t exported_art_size(std::size_t image_bytes);

class Checksum;

class ExportWriter {
 public:
  explicit ExportWriter(std::FILE& file);
  ~ExportWriter();

  void add_entry(std::string_view stored);
  void add_art(const TestCard& card, std::string_view image);
  /// Refuses if the disk did not take it all.
  void finish();

 private:
  void add_line(const std::string& line);

  std::FILE& file_;
  std::unique_ptr<Checksum> checksum_;
};

struct ExportVisitor {
  std::function<void(std::string_view stored)> entry;
  std::function<void(const TestCard&, const std::string& image)> art;
};

/// Reads from the start. Any fault, the visitor's refusals too, is refused as `damaged`, with its line. Only
/// when this returns is the file known to be whole.
void read_export(std::FILE& file, std::size_t longest_line, const ExportVisitor& visitor);

}  // namespace asterism::archive
