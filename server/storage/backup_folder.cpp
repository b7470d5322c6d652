#include "storage/backup_folder.hpp"
#include "system/files.hpp"

#include <spdlog/fmt/fmt.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <optional>
#include <set>
#include <tuple>

namespace asterism::storage {
namespace {

namespace fs = std::filesystem;
namespace chrono = std::chrono;

constexpr std::size_t weeks_kept = 5;
constexpr std::size_t months_kept = 6;
// A day has more than one backup only if campaigns were deleted or restored.
constexpr std::size_t kept_of_one_day = 4;

struct BackupFile {
  fs::path path;
  std::string kind;
  std::optional<Day> day;
  fs::file_time_type written;
};

std::vector<fs::path> files_in(const fs::path& folder, std::string_view extension) {
  std::vector<fs::path> found;
  std::error_code unlisted;
  for (const fs::directory_entry& item : fs::directory_iterator(folder, unlisted)) {
    if (item.path().extension() == extension) found.push_back(item.path());
  }
  return found;
}

std::optional<Day> day_in(const std::string& name) {
  int year = 0;
  unsigned month = 0;
  unsigned day = 0;
  if (std::sscanf(name.c_str(), "%*[a-z]-%4d-%2u-%2u", &year, &month, &day) != 3) return std::nullopt;
  const chrono::year_month_day date{chrono::year(year), chrono::month(month), chrono::day(day)};
  return date.ok() ? std::optional<Day>(date) : std::nullopt;
}

std::vector<BackupFile> newest_first(const DataFolder& folder, Day now) {
  std::vector<BackupFile> backups;
  for (const fs::path& path : files_in(folder.backups(), ".db")) {
    const std::string name = path.filename().string();
    std::error_code gone;
    backups.push_back({path, name.substr(0, name.find('-')), day_in(name), fs::last_write_time(path, gone)});
  }
  const auto rank = [now](const BackupFile& file) {
    return std::tuple(file.day <= now, file.day, file.written, file.path);
  };
  std::sort(backups.begin(), backups.end(),
            [&](const BackupFile& one, const BackupFile& other) { return rank(one) > rank(other); });
  return backups;
}

Day monday_of(Day day) {
  return day - (chrono::weekday(day) - chrono::Monday);
}

Day first_of_month(Day day) {
  const chrono::year_month_day date(day);
  return date.year() / date.month() / 1;
}

}  // namespace

Day today() {
  return chrono::floor<chrono::days>(chrono::system_clock::now());
}

fs::path dated_backup(const DataFolder& folder, std::string_view kind, Day day) {
  const chrono::year_month_day date(day);
  return folder.writable_backups() /
         fmt::format("{}-{:04}-{:02}-{:02}.db", kind, static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::vector<fs::path> list_backups(const DataFolder& folder) {
  std::vector<fs::path> paths;
  for (const BackupFile& file : newest_first(folder, today())) {
    if (has_content(file.path)) paths.push_back(file.path);
  }
  return paths;
}

void rotate_backups(const DataFolder& folder, std::string_view kind, Day now, std::size_t days) {
  std::map<Day, std::size_t> of_day;
  std::set<Day> weeks;
  std::set<Day> months;
  for (const BackupFile& file : newest_first(folder, now)) {
    if (file.kind != kind || !file.day || *file.day > now) continue;
    const bool for_day = ++of_day[*file.day] <= kept_of_one_day && of_day.size() <= days;
    const bool for_week = weeks.insert(monday_of(*file.day)).second && weeks.size() <= weeks_kept;
    const bool for_month = months.insert(first_of_month(*file.day)).second && months.size() <= months_kept;
    if (for_day || for_week || for_month) continue;
    const std::shared_ptr<void> removed = system::free_gently(file.path);
    fs::remove(file.path);
  }
}

void remove_unfinished_backups(const DataFolder& folder) {
  std::error_code ignored;
  for (const std::string_view extension : {".partial", ".partial-journal", ".partial-wal", ".partial-shm"}) {
    for (const fs::path& file : files_in(folder.backups(), extension)) fs::remove(file, ignored);
  }
}

}  // namespace asterism::storage
