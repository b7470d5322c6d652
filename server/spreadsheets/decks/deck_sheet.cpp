#include "spreadsheets/decks/deck_sheet.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/containers.hpp"
#include "base/unicode.hpp"
#include "spreadsheets/cells/words.hpp"
#include "spreadsheets/decks/deck_rows.hpp"

namespace asterism::spreadsheets {
namespace {

bool is_standard(const DeckRow& row) {
  return row.card && !row.card->is_new();
}

/// "Cup" is "cups", and "Major Arcana" is "majors". Any other is only folded.
std::string suit_key(std::string_view cell) {
  std::string key = folded(cell);
  if (key.ends_with('.')) key.pop_back();
  if (key == "major arcana") return std::string(name_of(Suit::majors));
  return named<Suit>(key + 's') ? key + 's' : key;
}

/// What the file calls a standard suit: its own name if that is used at all, or else what most of its cards
/// have.
std::string label_of(Suit suit, const std::vector<DeckRow>& rows) {
  std::map<std::string, int> votes;
  std::string label;
  int most = 0;
  for (const DeckRow& row : rows) {
    if (!is_standard(row) || row.card->card.suit() != suit || row.suit.empty()) continue;
    std::string key = suit_key(row.suit);
    if (key == name_of(suit)) return key;
    if (named<Suit>(key) || ++votes[key] <= most) continue;
    most = votes[key];
    label = row.suit;
  }
  return label.empty() ? std::string(name_of(suit)) : label;
}

/// As the editor makes it, so that a card keeps its picture and its triggers.
TestCard id_for(const std::string& name, const std::set<TestCard>& taken) {
  constexpr std::size_t longest = 50;
  std::string stem = "x-";
  for (const char letter : search_form(name)) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      stem += letter;
    } else if (letter != '\'' && !stem.ends_with('-')) {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  stem = stem == "x" ? "x-card" : stem.substr(0, longest);
  TestCard id = TestCard::from_word(stem).value_or(TestCard());
  for (int number = 2; taken.contains(id); ++number) id.new_id = text(stem, "-", number);
  return id;
}

class DeckBuilder {
 public:
  DeckBuilder(const std::vector<DeckRow>& rows, Numbering numbering, Notebook& notebook)
      : numbering_(numbering), notebook_(notebook) {
    for (const std::string_view id : all_names<Suit>()) {
      const std::string label = label_of(named<Suit>(id).value_or(Suit::majors), rows);
      // One name for several suits, such as "Minor Arcana", is the name of none.
      const auto [known, is_fresh] = suits_.emplace(suit_key(label), id);
      if (!is_fresh) known->second.clear();
      labels_.emplace(id, label);
    }
    for (const DeckRow& row : rows) {
      if (row.card) ids_.insert(*row.card);
    }
  }

  void add(const DeckRow& row) {
    const std::string key = suit_key(row.suit);
    const std::string* known = find_in(suits_, key);
    const std::string suit = known != nullptr ? *known : named<Suit>(key) ? key : row.suit;
    if (is_standard(row) && (suit.empty() || suit == name_of(row.card->card.suit()))) {
      add_standard(row, row.card->card);
    } else {
      add_new(row, suit);
    }
  }

  DeckPlan finish() && {
    for (const Card card : all_cards()) {
      if (!seen_.contains(std::string(name_of(card)))) plan_.remove.push_back(card);
    }
    for (const auto& [id, label] : labels_) {
      if (label != id && suits_.at(suit_key(label)) == id) plan_of(id).name = label;
    }
    return std::move(plan_);
  }

 private:
  void add_standard(const DeckRow& row, Card card) {
    if (!is_first(row, std::string(name_of(card)))) return;
    if ((row.fool && card != Major::fool) || (row.ace && (card.is_major() || card.rank() != rank::ace)))
      notebook_.problem(row.place,
                        text("Only a new card can act as another. Give ", card, " a name of your own."));
    if (row.value && row.value != test_value(card, numbering_)) plan_.values[card] = *row.value;
    add_theme(row, std::string(name_of(card.suit())));
  }

  void add_new(const DeckRow& row, const std::string& suit) {
    if (row.name.empty()) return notebook_.problem(row.place, "This card has no name.");
    if (suit.empty() || (!row.value && !row.fool)) {
      return notebook_.problem(row.place,
                               text(in_quotes(row.name), " is not a standard card. A new one needs ",
                                    suit.empty() ? "a suit." : "a value."));
    }
    const bool has_id = row.card && row.card->is_new();
    if (!is_first(row, has_id ? row.card->new_id : folded(text(row.name, "\n", suit)))) return;
    if (is_standard(row))
      notebook_.notice(row.place, text(in_quotes(row.name), " is in the suit ", in_quotes(row.suit),
                                       ", so it is a new card."));
    const TestCard id = has_id ? *row.card : id_for(row.name, ids_);
    ids_.insert(id);
    plan_.add.push_back({id, row.name, suit, row.value.value_or(0), row.fool, row.ace});
    add_theme(row, suit);
  }

  void add_theme(const DeckRow& row, const std::string& suit) {
    std::optional<std::string>& theme = plan_of(suit).theme;
    if (row.theme.empty()) return;
    if (theme && theme != row.theme)
      notebook_.problem(row.place,
                        text("A suit has one theme, and an earlier row gives ", in_quotes(*theme), "."));
    theme = row.theme;
  }

  bool is_first(const DeckRow& row, const std::string& key) {
    const auto [first, is_fresh] = seen_.emplace(key, row.place);
    if (!is_fresh) {
      notebook_.problem(row.place, text(in_quotes(row.name), " is there twice: the same card is in ",
                                        notebook_.refer_to(first->second, row.place), "."));
    }
    return is_fresh;
  }

  SuitPlan& plan_of(const std::string& suit) {
    SuitPlan* known =
        find_where(plan_.suits, [&](const SuitPlan& each) { return folded(each.suit) == folded(suit); });
    return known != nullptr ? *known : plan_.suits.emplace_back(SuitPlan{suit});
  }

  Numbering numbering_;
  Notebook& notebook_;
  std::map<std::string, std::string> labels_;  ///< of the standard suits, by id
  std::map<std::string, std::string> suits_;   ///< the reverse, by key
  std::set<TestCard> ids_;
  std::map<std::string, Place> seen_;
  DeckPlan plan_;
};

}  // namespace

DeckReport read_deck(const Workbook& workbook, Numbering numbering) {
  Notebook notebook(workbook);
  const std::vector<DeckRow> rows = deck_rows(workbook, notebook);
  DeckBuilder builder(rows, numbering, notebook);
  for (const DeckRow& row : rows) builder.add(row);
  DeckReport answer;
  if (!notebook.has_problems()) answer.deck = checked_plan(std::move(builder).finish());
  answer.report.value = report_on(std::move(notebook).finish(), rows.size());
  return answer;
}

std::vector<Row> rows_of(const DeckPlan& plan, Numbering numbering) {
  std::vector<Row> rows{deck_header()};
  std::set<std::string_view> suits;
  for (const DeckCard& card : cards_in(plan, numbering)) {
    const CardFace face = face_of(card, plan);
    const bool leads_its_suit = suits.insert(card.suit).second;
    // A standard card is known by its usual name, whatever its suit is called.
    rows.push_back({card.id.is_new() ? face.name : title_of(card.id.card), face.suit_name, text(card.value),
                    card.fool  ? "Fool"
                    : card.ace ? "Ace"
                               : "",
                    leads_its_suit ? face.theme.value_or("") : "", card.id.new_id});
  }
  return rows;
}

}  // namespace asterism::spreadsheets
