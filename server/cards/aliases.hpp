// What cards are called in several traditions and languages: in a spreadsheet's cells, and in the file names
// of a deck's pictures. Names are in lower case, without accents, spaces or linking words, and parted by "|".
#pragma once

#include <array>
#include <string_view>

#include "cards/card.hpp"

namespace asterism {

inline constexpr std::array<std::string_view, major_count> major_aliases{
    "fool|mat|fou|matto|jester|excuse|loco|narr|folle",
    "magician|magus|mage|juggler|bateleur|bagatto|mago|magier|gaukler|bagatino",
    "highpriestess|priestess|popess|papess|papesse|femalepope|"
    "sacerdotisa|sumasacerdotisa|papisa|papessa|sacerdotessa|grandepretresse|pretresse|hohepriesterin|"
    "papstin",
    "empress|imperatrice|emperatriz|herrscherin|kaiserin",
    "emperor|empereur|emperador|imperatore|herrscher|kaiser",
    "hierophant|pope|highpriest|pape|heirophant|hierofante|ierofante|gerofante|hierophante|papa|"
    "sumosacerdote|sommosacerdote|grandpretre|hohepriester|papst",
    "lovers|lover|amoureux|amants|enamorados|enamorado|amantes|amanti|innamorati|innamorato|liebenden|"
    "liebende",
    "chariot|charriot|carro|carroguerra|wagen|triumphwagen|streitwagen",
    "justice|adjustment|justicia|giustizia|gerechtigkeit|ausgleichung",
    "hermit|hermite|ermite|ermitano|eremita|eremit|einsiedler",
    "wheelfortune|wheel|fortune|rouefortune|ruedafortuna|rueda|ruotafortuna|ruota|roue|fortuna|radschicksals|"
    "schicksalsrad|glucksrad|gluecksrad|radglucks",
    "strength|fortitude|lust|force|strenght|fuerza|forza|fortezza|kraft|starke|staerke",
    "hangedman|hangingman|hangman|hangedone|hanged|pendu|"
    "colgado|ahorcado|appeso|impiccato|gehangte|gehaengte|gehangter|gehenkte",
    "death|mort|arcanesansnom|sansnom|namelessarcanum|"
    "muerte|arcanosinnombre|sinnombre|morte|senzanome|tod",
    "temperance|art|temperence|templanza|temperanza|massigkeit|maessigkeit|massigung|kunst",
    "devil|diable|diablo|diavolo|teufel",
    "tower|maisondieu|housegod|blastedtower|tour|torre|casadios|turm",
    "star|etoile|estrella|estrellas|stella|stelle|stern",
    "moon|lune|luna|mond",
    "sun|soleil|sol|sole|sonne",
    "judgement|judgment|lastjudgement|lastjudgment|aeon|angel|jugement|"
    "juicio|juiciofinal|giudizio|giudiziouniversale|angelo|jugementdernier|gericht|jungstegericht|"
    "juengstegericht|aon",
    "world|universe|monde|mundo|mondo|welt|universum",
};

/// Each may also take an "s".
inline constexpr std::array<std::string_view, 4> suit_aliases{
    "sword|blade|dagger|knife|knives|spade|epee|espada|"
    "spada|schwert|schwerter|schwertern",
    "wand|stave|staff|rod|baton|sceptre|scepter|club|bastoni|basto|"
    "bastone|baston|vara|stab|stabe|staebe|staben|staeben",
    "cup|chalice|goblet|vessel|cauldron|heart|coupe|coppe|copa|"
    "coppa|calice|calici|kelch|kelche|kelchen",
    "pentacle|coin|disk|disc|pent|pantacle|stone|diamond|denier|denari|oro|"
    "denaro|danari|ori|pentacoli|pentaculo|moneda|monete|munze|munzen|muenzen|scheibe|scheiben|pentakel|"
    "pentakeln",
};

inline constexpr std::array<std::string_view, rank::king> rank_aliases{
    "ace|one|a|as|un|uno|asso|ass|eins",
    "two|deuce|deux|dos|due|zwei",
    "three|trey|trois|tres|tre|drei",
    "four|quatre|cuatro|quattro|vier",
    "five|cinq|cinco|cinque|funf|fuenf",
    "six|sixe|seis|sei|sechs",
    "seven|sept|siete|sette|sieben",
    "eight|huit|ocho|otto|acht",
    "nine|neuf|nueve|nove|neun",
    "ten|dix|diez|dieci|zehn",
    "page|knave|jack|princess|valet|fante|sota|daughter|p|pg|j|"
    "paje|paggio|bube|knappe|princesse|princesa|principessa|prinzessin",
    "knight|cavalier|cavaliere|caballo|prince|son|kn|kt|n|c|"
    "chevalier|caballero|cavallo|ritter|principe|prinz",
    "queen|reine|reyne|regina|dame|mother|q|reina|donna|konigin|koenigin",
    "king|roi|roy|re|rey|father|k|konig|koenig",
};

/// "The" and "of", in English, French, Italian, Spanish and German.
inline constexpr std::string_view linking_words =
    "the|of|le|la|les|l|de|des|du|d|il|lo|gli|di|del|della|delle|dei|degli|el|los|las|der|die|das|von";

/// The Thoth deck's courts are Princess, Prince, Queen and Knight, so beside one of these the Knight is the
/// king.
inline constexpr std::string_view prince_aliases = "prince|principe|prinz";

}  // namespace asterism
