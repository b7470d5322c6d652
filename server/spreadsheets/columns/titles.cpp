#include "spreadsheets/columns/titles.hpp"

#include <algorithm>
#include <initializer_list>
#include <map>
#include <string>
#include <utility>

#include "base/containers.hpp"
#include "base/unicode.hpp"
#include "spreadsheets/cells/words.hpp"

namespace asterism::spreadsheets {
namespace {

struct Title {
  ColumnRole role = ColumnRole::ignored;
  std::size_t preference = 0;  ///< lower is plainer
};
using Titles = std::map<std::string, Title, std::less<>>;

/// Each role's titles are as `title_key` gives them, the plainest first.
Titles titles_from(std::initializer_list<std::pair<ColumnRole, std::string_view>> table) {
  Titles titles;
  for (const auto& [role, keys] : table) {
    for (const std::string_view key : alternatives(keys))
      titles.emplace(search_form(key), Title{role, titles.size()});
  }
  return titles;
}

ColumnRoles roles_in(const Row& row, const Titles& titles) {
  constexpr std::size_t longest_title = 60;
  std::vector<Title> found;
  std::map<ColumnRole, std::size_t> plainest;
  for (const std::string& cell : row) {
    const Title* title = cell.size() <= longest_title ? find_in(titles, title_key(cell)) : nullptr;
    found.push_back(title != nullptr ? *title : Title{});
    std::size_t& best = plainest.try_emplace(found.back().role, found.back().preference).first->second;
    best = std::min(best, found.back().preference);
  }
  ColumnRoles roles;
  for (const Title& title : found) {
    // A book may have one column for cantrips that grow, and another for higher slots.
    const bool counts = title.preference == plainest[title.role] || title.role == ColumnRole::higher_levels;
    roles.push_back(counts ? title.role : ColumnRole::ignored);
  }
  return roles;
}

}  // namespace

ColumnRoles list_titles(const Row& row) {
  static const Titles titles = titles_from({
      {ColumnRole::focus, "focus|focuscard|foci|focuses|focusarcana|left|leftcard"},
      {ColumnRole::fulcrum, "fulcrum|fulcrumcard|fulcra|fulcrums|fulcrumarcana|right|rightcard"},
      {ColumnRole::cathexis, "cathexis|cathexiscard|cathexes|minor|minorcard|minorarcana|top|topcard"},
      {ColumnRole::suit, "suit|suits|cathexissuit|minorsuit"},
      {ColumnRole::rank, "rank|ranks|cathexisrank|minorrank|cardrank"},
      {ColumnRole::spell, "spell|spellname|spells|nameofspell|name|result|effect"},
      {ColumnRole::inverted, "inverted|inversion|inversions|invert|reversed"},
      {ColumnRole::note, "note|notes|dmnote|dmnotes|comment|comments"},
  });
  return roles_in(row, titles);
}

ColumnRoles catalogue_titles(const Row& row) {
  static const Titles titles = titles_from({
      {ColumnRole::spell,
       "spellname|name|spell|spells|nameofspell|title|nom|sort|nombre|conjuro|hechizo|nome|incantesimo|"
       "название|заклинание|名称|法术|法术名称"},
      {ColumnRole::level,
       "level|spelllevel|levelint|lvl|lv|circle|niveau|nivel|livello|grad|stufe|уровень|круг|环阶|环级|环位|"
       "等级"},
      {ColumnRole::school,
       "school|spellschool|schoolofmagic|magicschool|ecole|escuela|scuola|schule|школа|学派"},
      {ColumnRole::classes,
       "classes|class|spellclass|spellclasses|dndclass|classlist|casters|spelllists|availablefor|clases|"
       "classi|klassen|классы|职业"},
      {ColumnRole::casting_time,
       "castingtime|casttime|spellcastingtime|casting|time|actiontype|tempsdincantation|tiempodelanzamiento|"
       "tempodilancio|zeitaufwand|施法时间"},
      {ColumnRole::range,
       "rangetext|range|spellrange|rangearea|portee|alcance|gittata|reichweite|дистанция|施法距离"},
      {ColumnRole::duration,
       "duration|spellduration|duree|duracion|durata|wirkungsdauer|длительность|持续时间"},
      {ColumnRole::concentration, "concentration|requiresconcentration|isconcentration|conc"},
      {ColumnRole::ritual, "ritual|isritual|canbecastasritual"},
      {ColumnRole::description,
       "description|spelldescription|desc|text|spelltext|fulltext|digest|effect|entries|details|summary|"
       "descripcion|descrizione|beschreibung|описание|描述"},
      {ColumnRole::higher_levels,
       "athigherlevels|athigherlevel|higherlevels|higherlevel|higher|entrieshigherlevel|higherlevelslot|"
       "higherleveldesc|higherleveltext|usingahigherlevelspellslot|upcast|upcasting|cantripupgrade"},
      {ColumnRole::aim, "aim"},
      {ColumnRole::healing, "healing|heals"},
      {ColumnRole::damage_type, "damagetype|damagetypes|damageinflict"},
      {ColumnRole::purpose, "purpose"},
      {ColumnRole::element, "element"},
      {ColumnRole::attack, "attack|attacktype|spellattack|attacksave|saveattack"},
      {ColumnRole::save, "save|savingthrow|savetype|saveability"},
      {ColumnRole::on_save, "onsave|onasave|saveeffect"},
      {ColumnRole::damage, "damage|damagedice|dmg"},
      {ColumnRole::numbers, "numbers"},
  });
  return roles_in(row, titles);
}

}  // namespace asterism::spreadsheets
