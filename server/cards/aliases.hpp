// What cards are called in several traditions and languages: in a spreadsheet's cells, and in the file names
// of a deck's pictures. Names are in lower case, without accents, spaces, "the" or "of", and parted by "|".
#pragma once

#include <array>
#include <string_view>

#include "cards/card.hpp"

namespace asterism {

inline constexpr std::array<std::string_view, major_count> major_aliases{
    "fool|mat|fou|matto|jester|excuse",
    "magician|magus|mage|juggler|bateleur|bagatto",
    "highpriestess|priestess|popess|papess|papesse|femalepope",
    "empress|imperatrice",
    "emperor|empereur",
    "hierophant|pope|highpriest|pape|heirophant",
    "lovers|lover|amoureux",
    "chariot|charriot",
    "justice|adjustment",
    "hermit|hermite|ermite",
    "wheelfortune|wheel|fortune|rouefortune",
    "strength|fortitude|lust|force|strenght",
    "hangedman|hangingman|hangman|hangedone|hanged|pendu",
    "death|mort|arcanesansnom|sansnom|namelessarcanum",
    "temperance|art|temperence",
    "devil|diable",
    "tower|maisondieu|housegod|blastedtower",
    "star|etoile",
    "moon|lune",
    "sun|soleil",
    "judgement|judgment|lastjudgement|lastjudgment|aeon|angel|jugement",
    "world|universe|monde",
};

/// Each may also take an "s".
inline constexpr std::array<std::string_view, 4> suit_aliases{
    "sword|blade|dagger|knife|knives|spade|epee|espada",
    "wand|stave|staff|rod|baton|sceptre|scepter|club|bastoni|basto",
    "cup|chalice|goblet|vessel|cauldron|heart|coupe|coppe|copa",
    "pentacle|coin|disk|disc|pent|pantacle|stone|diamond|denier|denari|oro",
};

inline constexpr std::array<std::string_view, rank::king> rank_aliases{
    "ace|one|a|as",
    "two|deuce",
    "three|trey",
    "four",
    "five",
    "six|sixe",
    "seven",
    "eight",
    "nine",
    "ten",
    "page|knave|jack|princess|valet|fante|sota|daughter|p|pg|j",
    "knight|cavalier|cavaliere|caballo|prince|son|kn|kt|n|c",
    "queen|reine|reyne|regina|dame|mother|q",
    "king|roi|roy|re|rey|father|k",
};

}  // namespace asterism
