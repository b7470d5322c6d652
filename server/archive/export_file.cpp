#include "archive/export_file.hpp"

#include <sodium.h>

#include <array>
#include <optional>

#include "base/refusal.hpp"
#include "json/read.hpp"
#include "json/write.hpp"

namespace asterism::archive {

/// BLAKE2b of the lines, whatever an editor or a mail program has made of their ends.
class Checksum {
 public:
  Checksum() { crypto_generichash_init(&state_, nullptr, 0, crypto_generichash_BYTES); }

  void add(std::string_view line) {
    for (const std::string_view part : {line, std::string_view("\n")}) {
      crypto_generichash_update(&state_, reinterpret_cast<const unsigned char*>(part.data()), part.size());
    }
  }

  std::string finish() {
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash_final(&state_, hash.data(), hash.size());
    std::array<char, 2 * hash.size() + 1> digits{};
    return sodium_bin2hex(digits.data(), digits.size(), hash.data(), hash.size());
  }

 private:
  crypto_generichash_state state_{};
};

namespace {

constexpr std::string_view format_name = "asterism-campaign";
constexpr int format_version = 1;
constexpr std::string_view entry_opening = R"({"entry":)";
constexpr int base64 = sodium_base64_VARIANT_ORIGINAL;

struct Header {
  std::string_view format = format_name;
  int version = format_version;
  ASTERISM_STORED(format, version)
};

struct ArtLine {
  TestCard art;
  std::string image;
  ASTERISM_STORED(art, image)
};

struct LastLine {
  std::string checksum;
  ASTERISM_STORED(checksum)
};

std::string to_base64(std::string_view bytes) {
  std::string letters(sodium_base64_encoded_len(bytes.size(), base64), '\0');
  sodium_bin2base64(letters.data(), letters.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                    bytes.size(), base64);
  letters.pop_back();
  return letters;
}

std::string from_base64(std::string_view letters) {
  std::string bytes(letters.size(), '\0');
  std::size_t size = 0;
  const int status = sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(),
                                       letters.data(), letters.size(), nullptr, &size, nullptr, base64);
  require(status == 0, Code::damaged, "An image is not in base64.");
  bytes.resize(size);
  return bytes;
}

class Lines {
 public:
  Lines(std::FILE& file, std::size_t longest) : file_(file), longest_(longest) { std::rewind(&file_); }

  /// The next line that is not blank. It lasts until the next call.
  std::optional<std::string_view> next() {
    while (!ran_out_) {
      ++number_;
      read_line();
      const std::string_view line = trimmed(number_ == 1 ? without_byte_order_mark(line_) : line_);
      if (!line.empty()) return line;
    }
    return std::nullopt;
  }

  std::size_t number() const { return number_; }
  /// The last line read had no line break.
  bool ran_out() const { return ran_out_; }

 private:
  void read_line() {
    line_.clear();
    for (std::size_t end = std::string_view::npos; end == std::string_view::npos && !ran_out_;) {
      if (unread_.empty()) unread_ = {block_.data(), std::fread(block_.data(), 1, block_.size(), &file_)};
      ran_out_ = unread_.empty();
      end = unread_.find('\n');
      line_ += unread_.substr(0, end);
      unread_.remove_prefix(end == std::string_view::npos ? unread_.size() : end + 1);
      require(line_.size() <= longest_, Code::damaged, "The line is too long.");
    }
  }

  std::FILE& file_;
  std::size_t longest_;
  std::string line_;
  std::size_t number_ = 0;
  std::string block_ = std::string(std::size_t{64} * 1024, '\0');
  std::string_view unread_;  ///< of that block
  bool ran_out_ = false;
};

void read_header(Lines& lines, Checksum& checksum) {
  std::int64_t version = 0;
  try {
    const std::string_view line = lines.next().value_or("");
    checksum.add(line);
    const json::Document header(line);
    if (header.root().member("format").text() == format_name) {
      version = header.root().member("version").integer(1, std::numeric_limits<std::int64_t>::max());
    }
  } catch (const Refusal&) {
    version = 0;
  }
  require(version > 0, Code::damaged, "That file is not a campaign exported from Asterism.");
  require(version <= format_version, Code::damaged, "That file is from a newer Asterism (version ", version,
          " of the format; this server reads up to ", format_version, "). Upgrade this server first.");
}

void read_body(Lines& lines, Checksum& checksum, const ExportVisitor& visitor) {
  while (const std::optional<std::string_view> line = lines.next()) {
    const bool is_last = line->starts_with(R"({"checksum":)") && line->ends_with('}');
    if (lines.ran_out() && !is_last) break;
    if (is_last) {
      require(json::parse<LastLine>(*line).checksum == checksum.finish(), Code::damaged,
              "The checksum does not match, so the file was altered after it was exported.");
      return require(!lines.next(), Code::damaged, "There is more after the last line.");
    }
    checksum.add(*line);
    if (line->starts_with(entry_opening) && line->ends_with('}')) {
      visitor.entry(line->substr(entry_opening.size(), line->size() - entry_opening.size() - 1));
    } else {
      const auto art = json::parse<ArtLine>(*line);
      visitor.art(art.art, from_base64(art.image));
    }
  }
  refuse(Code::damaged, "The file is cut short.");
}

}  // namespace

std::size_t exported_entry_size(std::size_t stored_bytes) {
  return entry_opening.size() + stored_bytes + 2;
}

std::size_t exported_art_size(std::size_t image_bytes) {
  return sodium_base64_encoded_len(image_bytes, base64) + 64;
}

ExportWriter::ExportWriter(std::FILE& file) : file_(file), checksum_(std::make_unique<Checksum>()) {
  add_line(json::stored(Header{}));
}

ExportWriter::~ExportWriter() = default;

void ExportWriter::add_entry(std::string_view stored) {
  add_line(text(entry_opening, stored, "}"));
}

void ExportWriter::add_art(const TestCard& card, std::string_view image) {
  add_line(json::stored(ArtLine{card, to_base64(image)}));
}

void ExportWriter::finish() {
  const std::string line = json::stored(LastLine{checksum_->finish()}) + '\n';
  std::fwrite(line.data(), 1, line.size(), &file_);
  require(std::fflush(&file_) == 0 && std::ferror(&file_) == 0, Code::storage_failed,
          "The server's disk has no room to prepare the export.");
}

void ExportWriter::add_line(const std::string& line) {
  checksum_->add(line);
  std::fwrite(line.data(), 1, line.size(), &file_);
  std::fputc('\n', &file_);
}

void read_export(std::FILE& file, std::size_t longest_line, const ExportVisitor& visitor) {
  Lines lines(file, longest_line);
  Checksum checksum;
  read_header(lines, checksum);
  try {
    read_body(lines, checksum, visitor);
  } catch (const Refusal& fault) {
    if (fault.code == Code::storage_failed || fault.code == Code::limit_reached) throw;
    refuse(Code::damaged, "That file is damaged at line ", lines.number(), ", so nothing was imported. ",
           fault.message);
  }
}

}  // namespace asterism::archive
