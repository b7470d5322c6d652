#include "games/magic/spells/entries.hpp"

#include <unordered_map>

#include "base/containers.hpp"
#include "base/limits.hpp"
#include "base/refusal.hpp"
#include "games/magic/spells/built_in.hpp"

namespace asterism {
namespace {

constexpr std::uint16_t gap = 0;
constexpr std::uint16_t fizzle = 1;
constexpr std::uint16_t first_name = 2;

constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
constexpr std::size_t digits_in_cell = 3;

void append_cell(std::string& out, std::size_t number) {
  out += digits[number / digits.size() / digits.size()];
  out += digits[number / digits.size() % digits.size()];
  out += digits[number % digits.size()];
}

std::size_t read_cell(std::string_view cells, std::size_t index) {
  std::size_t number = 0;
  for (const char digit : cells.substr(index * digits_in_cell, digits_in_cell)) {
    const auto value = static_cast<std::size_t>(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    require(value < digits.size() && digits[value] == digit, Code::damaged,
            "The spell list holds an unreadable entry.");
    number = number * digits.size() + value;
  }
  return number;
}

/// By exact spelling, so that a name comes back out as it went in.
const std::unordered_map<std::string_view, std::uint16_t>& built_in_cells() {
  static const auto cells = [] {
    std::unordered_map<std::string_view, std::uint16_t> by_name;
    std::uint16_t cell = first_name;
    for (const Spell& spell : built_in_spells()) by_name[spell.name] = cell++;
    return by_name;
  }();
  return cells;
}

}  // namespace

ListEntry Entries::at(Asterism asterism) const {
  const Cell cell = cells_.at(asterism.index());
  ListEntry entry{
      .spell = std::string(name_in(cell)), .fizzle = cell == fizzle, .edited = edited_.contains(asterism)};
  if (const Marks* marks = find_in(marks_, asterism)) {
    entry.inverted = marks->inverted;
    entry.note = marks->note;
    entry.exempt = marks->exempt;
    entry.taught = marks->taught;
  }
  return entry;
}

std::string_view Entries::spell_at(Asterism asterism) const {
  return name_in(cells_.at(asterism.index()));
}

bool Entries::is_exempt(Asterism asterism) const {
  const Marks* marks = find_in(marks_, asterism);
  return marks != nullptr && marks->exempt;
}

std::string_view Entries::taught_at(Asterism asterism) const {
  const Marks* marks = find_in(marks_, asterism);
  return marks != nullptr ? marks->taught : std::string_view();
}

std::size_t Entries::bytes_of_notes() const {
  std::size_t bytes = 0;
  for (const auto& [asterism, marks] : marks_) bytes += marks.note.size();
  return bytes;
}

void Entries::set(Asterism asterism, const ListEntry& entry) {
  // Names that fell out of use are shed long before a cell could overflow.
  if (other_names_.size() >= 2 * asterism_count) *this = from_stored_form(stored_form());

  const Cell nameless = entry.fizzle ? fizzle : gap;
  cells_.set(asterism.index(), entry.spell.empty() ? nameless : cell_for(entry.spell));
  entry.edited ? edited_.insert(asterism) : edited_.erase(asterism);
  set_marks(asterism, entry);
}

void Entries::set_marks(Asterism asterism, const ListEntry& entry) {
  if (entry.inverted.empty() && entry.note.empty() && !entry.exempt && entry.taught.empty()) {
    marks_.erase(asterism);
  } else {
    if (!entry.taught.empty()) checked_line(entry.taught, "A spell's name", limits::name);
    marks_[asterism] = {entry.inverted, entry.note, entry.exempt, entry.taught};
  }
}

Entries::Cell Entries::cell_for(std::string_view name) {
  if (const Cell* cell = find_in(built_in_cells(), name)) return *cell;
  if (const Cell* cell = find_in(other_cells_, name)) return *cell;
  const auto cell = static_cast<Cell>(first_name + built_in_spells().size() + other_names_.size());
  other_cells_.emplace(other_names_.emplace_back(name), cell);
  return cell;
}

std::string_view Entries::name_in(Cell cell) const {
  if (cell < first_name) return {};
  const std::vector<Spell>& built_in = built_in_spells();
  const std::size_t place = cell - first_name;
  return place < built_in.size() ? built_in[place].name : other_names_[place - built_in.size()];
}

Entries::StoredEntries Entries::stored_form() const {
  StoredEntries form;
  form.cells.reserve(asterism_count * digits_in_cell);
  std::vector<std::size_t> codes(first_name + built_in_spells().size() + other_names_.size(), gap);
  codes[fizzle] = fizzle;
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const Cell cell = cells_.at(index);
    if (cell != gap && codes[cell] == gap) {
      codes[cell] = first_name + form.names.size();
      form.names.emplace_back(name_in(cell));
    }
    append_cell(form.cells, codes[cell] * 2 + (edited_.contains(Asterism::at(index)) ? 1 : 0));
  }
  for (const auto& [asterism, marks] : marks_) {
    form.marks.push_back(
        {asterism,
         {.inverted = marks.inverted, .note = marks.note, .exempt = marks.exempt, .taught = marks.taught}});
  }
  return form;
}

Entries Entries::from_stored_form(const StoredEntries& form) {
  require(form.cells.size() == asterism_count * digits_in_cell && form.names.size() <= asterism_count,
          Code::damaged, "The spell list has the wrong number of entries.");
  Entries entries;
  std::vector<Cell> cells{gap, fizzle};
  for (const std::string& name : form.names) {
    cells.push_back(entries.cell_for(checked_line(name, "A spell's name", limits::name)));
  }
  for (std::size_t index = 0; index < asterism_count; ++index) {
    const std::size_t number = read_cell(form.cells, index);
    require(number / 2 < cells.size(), Code::damaged, "The spell list holds an entry without a name.");
    entries.cells_.set(index, cells[number / 2]);
    if (number % 2 == 1) entries.edited_.insert(Asterism::at(index));
  }
  for (const PlacedEntry& marked : form.marks) {
    require(marked.asterism.is_well_formed(), Code::damaged, "The spell list marks an impossible asterism.");
    entries.set_marks(marked.asterism, marked.entry);
  }
  return entries;
}

bool Entries::operator==(const Entries& other) const {
  for (std::size_t index = 0; index < asterism_count; ++index) {
    if (at(Asterism::at(index)) != other.at(Asterism::at(index))) return false;
  }
  return true;
}

}  // namespace asterism
