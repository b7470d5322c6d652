#include "spreadsheets/card_names/card_cell.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "spreadsheets/card_names/card_words.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

using Kind = Term::Kind;
using Terms = std::vector<Term>;

constexpr int last_numeral = static_cast<int>(major_count);  // some decks number the Fool XXII

Cards majors_numbered(int numeral) {
  if (numeral == last_numeral) return {Major::fool};
  Cards majors;
  for (const Card card : all_cards()) {
    const bool bears_it =
        card.numeral(Numbering::marseille) == numeral || card.numeral(Numbering::waite) == numeral;
    if (card.is_major() && bears_it) majors.push_back(card);
  }
  return majors;
}

std::string either(const Cards& cards) {
  std::vector<std::string> names;
  for (const Card card : cards) names.push_back(text(card));
  return listed(names, "or");
}

void choose_major(Coverage& coverage, Card major) {
  const Corner corner = corner_of(major);
  coverage.choose(corner, CardSet().set(major.index()),
                  corner == Corner::focus ? facet::focus : facet::fulcrum);
}

bool is_rank(const Term& term) {
  return term.kind == Kind::rank || term.kind == Kind::number;
}

/// Takes the majors out of `terms`, with the numerals written beside them.
void take_majors(Terms& terms, CardCell& cell) {
  Cards majors;
  Terms rest;
  for (std::size_t index = 0; index < terms.size(); ++index) {
    if (terms[index].kind != Kind::major) continue;
    const Card major(static_cast<std::size_t>(terms[index].value));
    const bool ends_a_range = index > 1 && terms[index - 1].kind == Kind::through &&
                              terms[index - 2].kind == Kind::major && majors.back() != major &&
                              corner_of(majors.back()) == corner_of(major);
    if (ends_a_range) cell.doubt = "is a range of majors, whose order varies by deck: list them with commas";
    majors.push_back(major);
    choose_major(cell.coverage, major);
  }
  if (majors.empty()) return;
  const bool has_minors =
      find_where(terms, [](const Term& term) { return term.kind == Kind::suit; }) != nullptr;
  for (const Term& term : terms) {
    // Beside a major, "+" joins the corners of an asterism.
    if (term.kind == Kind::major || term.kind == Kind::upward) continue;
    if (term.kind != Kind::number || has_minors) {
      rest.push_back(term);
      continue;
    }
    Cards numbered = majors_numbered(term.value);
    if (std::any_of(numbered.begin(), numbered.end(), [&](Card card) { return contains(majors, card); }))
      continue;
    numbered.insert(numbered.begin(), majors.front());
    cell.doubt = text("has a name and a numeral that disagree: it could be ", either(numbered));
  }
  terms = rest;
}

/// Ranks and suits that go together, as in "2, 3 and 8-10 of Cups or Wands".
class MinorPhrase {
 public:
  bool is_whole() const { return ranks_ != 0 && suits_ != 0; }
  bool began_like(const Term& term) const { return began_with_rank_ == is_rank(term); }

  void add_suit(int suit) { suits_ |= 1U << suit; }

  bool add_ranks(int lowest, int highest) {
    if (lowest < rank::ace || highest > rank::king || lowest > highest) return false;
    began_with_rank_ = began_with_rank_ || suits_ == 0;
    for (int value = lowest; value <= highest; ++value) ranks_ |= 1U << value;
    return true;
  }

  void add_to(Coverage& coverage) const {
    if (ranks_ == 0 && suits_ == 0) return;
    CardSet minors;
    for (const Card card : all_cards()) {
      minors[card.index()] = card.is_minor() && (ranks_ == 0 || (ranks_ >> card.rank() & 1U) != 0) &&
                             (suits_ == 0 || (suits_ >> static_cast<int>(card.suit()) & 1U) != 0);
    }
    coverage.choose(Corner::cathexis, minors,
                    (ranks_ != 0 ? facet::rank : 0) | (suits_ != 0 ? facet::suit : 0));
    // A suit alone means all of it, and so do several ranks. One rank alone may just have lost its suit.
    if (ranks_ == 0) coverage.open |= facet::rank;
    if (suits_ == 0 && std::popcount(ranks_) > 1) coverage.open |= facet::suit;
  }

 private:
  unsigned ranks_ = 0;
  unsigned suits_ = 0;
  bool began_with_rank_ = false;
};

/// Whether a number beside a rank's name is one that the card bears: its rank, face value or test value.
bool bears(int value, int number) {
  constexpr int court_face_value = 11;
  constexpr int ace_test_value = 20;
  if (value >= rank::page) return number == value || number == court_face_value || number == value + 4;
  return number == value || (value == rank::ace && number == ace_test_value);
}

/// Drops the number from "5 Five of Wands" and "King of Cups (14)".
void drop_numeral_beside_rank(Terms& terms) {
  const auto count = [&](Kind kind) {
    return std::count_if(terms.begin(), terms.end(), [&](const Term& term) { return term.kind == kind; });
  };
  if (count(Kind::rank) != 1 || count(Kind::number) != 1 || count(Kind::also) != 0) return;
  const Term* named = find_where(terms, [](const Term& term) { return term.kind == Kind::rank; });
  const Term* number = find_where(terms, [](const Term& term) { return term.kind == Kind::number; });
  if (!bears(named->value, number->value)) return;
  std::erase_if(terms,
                [](const Term& term) { return term.kind == Kind::number || term.kind == Kind::through; });
}

bool take_minors(Terms terms, Coverage& coverage) {
  drop_numeral_beside_rank(terms);
  const auto kind_at = [&](std::size_t index) {
    return index < terms.size() ? terms[index].kind : Kind::also;
  };
  MinorPhrase phrase;
  for (std::size_t index = 0; index < terms.size(); ++index) {
    const Term term = terms[index];
    if (term.kind == Kind::any) coverage.open = terms.size() == 1 ? facet::all : facet::cathexis;
    if (term.kind != Kind::suit && !is_rank(term)) continue;
    const bool follows_comma = index > 0 && kind_at(index - 1) == Kind::also;
    if (phrase.is_whole() && !follows_comma) return false;
    if (phrase.is_whole() && phrase.began_like(term)) std::exchange(phrase, {}).add_to(coverage);
    if (term.kind == Kind::suit) {
      phrase.add_suit(term.value);
      continue;
    }
    if (index > 0 && is_rank(terms[index - 1])) return false;
    int highest = kind_at(index + 1) == Kind::upward ? rank::king : term.value;
    if (kind_at(index + 1) == Kind::through && index + 2 < terms.size() && is_rank(terms[index + 2])) {
      index += 2;
      highest = terms[index].value;
    }
    if (!phrase.add_ranks(term.value, highest)) return false;
  }
  phrase.add_to(coverage);
  return true;
}

Reading read_numeral(std::string_view cell, int numeral, Facets wanted) {
  Coverage coverage;
  if ((wanted & facet::majors) == 0) {
    if (wanted != facet::suit && take_minors({{Kind::number, numeral}}, coverage)) return coverage;
    return text(in_quotes(cell), " is not a ", name_of_facets(wanted), ".");
  }
  const Cards majors = majors_numbered(numeral);
  if (majors.size() > 1) {
    return text(in_quotes(cell), " could be ", either(majors),
                ", depending on the deck. Write the card’s name.");
  }
  if (wanted == facet::all)
    return text(in_quotes(cell), " could be a rank or a major. Write the card’s name.");
  choose_major(coverage, majors.front());
  return coverage;
}

std::string not_understood(std::string_view cell, Facets wanted) {
  const Cards near = (wanted & facet::majors) != 0 ? majors_spelt_like(cell) : Cards();
  if (near.size() > 1) return text(in_quotes(cell), " is ambiguous: it could be ", either(near), ".");
  if (near.size() == 1) return text(in_quotes(cell), " is not a card. Did you mean ", near.front(), "?");
  if (wanted == facet::suit)
    return text(in_quotes(cell), " is not a suit: Swords, Wands, Cups or Pentacles.");
  if ((wanted & facet::majors) != 0) return text(in_quotes(cell), " is not a card.");
  return text(in_quotes(cell), wanted == facet::rank ? " is not a rank." : " has no such rank or suit.",
              " The ranks are Ace to Ten, Page, Knight, Queen and King.");
}

/// A rank column may hold whole minors, and so may a suit column.
Facets allowed_for(Facets wanted) {
  return (wanted & facet::cathexis) != 0 ? wanted | facet::cathexis : wanted;
}

bool is_called_knight(const Term& term) {
  return term.kind == Kind::rank && term.value == rank::knight && !term.is_prince;
}

/// Whether some cell or worksheet's name is all cards, and has such a term. `hint` passes over those that
/// cannot.
template <class Hint, class Sought>
bool names_a(const Workbook& workbook, Hint hint, Sought is_sought) {
  const auto has_it = [&](const std::string& cell) {
    const std::optional<Terms> terms = hint(cell) ? terms_of(cell) : std::nullopt;
    return terms && std::any_of(terms->begin(), terms->end(), is_sought);
  };
  return std::any_of(workbook.begin(), workbook.end(), [&](const Worksheet& worksheet) {
    return has_it(worksheet.name) ||
           std::any_of(worksheet.rows.begin(), worksheet.rows.end(),
                       [&](const Row& row) { return std::any_of(row.begin(), row.end(), has_it); });
  });
}

}  // namespace

Courts courts_of(const Workbook& workbook) {
  const auto may_be_prince = [](std::string_view cell) {
    return search_form(cell).find("prin") != std::string::npos;
  };
  // A letter alone may be a column's title.
  const auto is_worded = [](std::string_view cell) { return cell.size() > 1; };
  const auto is_king = [](const Term& term) { return term.kind == Kind::rank && term.value == rank::king; };
  const bool is_thoth = names_a(workbook, may_be_prince, [](const Term& term) { return term.is_prince; }) &&
                        names_a(workbook, is_worded, is_called_knight) &&
                        !names_a(workbook, is_worded, is_king);
  return is_thoth ? Courts::thoth : Courts::usual;
}

CardCell read_card_cell(std::string_view cell, Courts courts) {
  std::optional<Terms> terms = terms_of(cell);
  if (!terms) return {};
  for (Term& term : *terms) {
    if (courts == Courts::thoth && is_called_knight(term)) term.value = rank::king;
  }
  if (terms->size() == 1 && terms->front().kind == Kind::number) {
    const int numeral = terms->front().value;
    return numeral <= last_numeral ? CardCell{.numeral = numeral} : CardCell{};
  }
  CardCell read;
  take_majors(*terms, read);
  return take_minors(*terms, read.coverage) ? read : CardCell{};
}

const CardCell& CardReader::look_at(std::string_view cell) {
  const auto [place, is_new] = seen_.try_emplace(cell);
  if (is_new) place->second = read_card_cell(cell, courts_);
  return place->second;
}

bool CardReader::has_plain_cards(const std::vector<std::string>& row) {
  return std::any_of(row.begin(), row.end(), [&](const std::string& cell) { return is_plainly_cards(cell); });
}

Reading CardReader::read(std::string_view cell, Facets wanted) {
  const CardCell& card = look_at(cell);
  if (!card.is_about_cards()) return not_understood(cell, wanted);
  if (!card.doubt.empty()) return text(in_quotes(cell), " ", card.doubt, ".");
  Reading reading = card.numeral ? read_numeral(cell, *card.numeral, wanted) : card.coverage;
  Coverage* coverage = std::get_if<Coverage>(&reading);
  if (coverage == nullptr) return reading;
  if ((coverage->named & ~allowed_for(wanted)) != 0) {
    return text(in_quotes(cell), " is a ", name_of_facets(coverage->named), ", not a ",
                name_of_facets(wanted), ".");
  }
  // "Any" in a column of one facet settles it, so that no heading can narrow it again.
  if (coverage->named == facet::none && std::has_single_bit(wanted)) coverage->named = wanted;
  coverage->open &= allowed_for(wanted);
  return reading;
}

bool CardReader::fits(std::string_view cell, Facets wanted) {
  return look_at(cell).is_about_cards() && std::holds_alternative<Coverage>(read(cell, wanted));
}

}  // namespace asterism::spreadsheets
