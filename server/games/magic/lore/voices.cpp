#include "games/magic/lore/voices.hpp"

namespace asterism {
namespace {

constexpr Phrasebook bard{
    "The Bard's Spellsheets",
    {"Learned by ear in eleven taverns and written down in the twelfth. The tunes are stolen and the "
     "rhymes are worse, but the cards are right, or I would not have lived to be so rude about them.",
     "If you have found these sheets in a lute case, the lute is mine and I want it back. Keep the songs. "
     "Each has three cards hidden in it, and an audience that never saw them coming."},
    {"Open on {focus}, bring in {fulcrum}, and finish on any {suit} you like: the song will {do}.",
     "A round for three voices: {focus}, {fulcrum} and a {suit}. Sung in earnest, it will {do}.",
     "The ferrymen have a chorus about {focus} and {fulcrum}. Put a {suit} on top and it will {do}.",
     "{focus} dances with {fulcrum} while the {suits} keep time, and together they {do}.",
     "For a hard crowd: {focus}, {fulcrum}, and whichever {suit} is nearest. Watch them {do}.",
     "My teacher hummed {focus}, {fulcrum} and the {suits} whenever she meant to {do}.",
     "High or low, a {suit} over {focus} and {fulcrum} is the same old tune, and it will {do}."},
    {"Play it in the key of {element}.", "You can hear {element} in the last verse."},
    {"Note for note: {cards}. That is {spell}, and it has never once been booed.",
     "My encore is {spell}. It goes {cards}.", "Won at dice from a one-eared piper: {cards} make {spell}."},
    {"{spell} goes {cards}. I knew it perfectly last night.",
     "And for the wedding, {spell}: {cards}. Forgive the state of the page."},
    "[a ring of wine]",
    "The higher the card on top, the louder the song. Always know where the back door is."};

constexpr Phrasebook cleric{
    "The Cleric's Breviary",
    {"Here begin the lesser offices, copied for a novice who is going out into the world. We do not "
     "command the cards, child. We ask, in the proper order, and we accept the answer.",
     "These lessons were read aloud at the night office until the roof of the old temple fell. One "
     "sister carried out the lamp, and another this book."},
    {"At dawn we name {focus}, {fulcrum} and any {suit}, that they may {do}.",
     "It is written that {focus} and {fulcrum}, with a {suit} above them, shall {do}.",
     "Blessed are the {suits}, for with {focus} and {fulcrum} they shall {do}.",
     "The novice asks: what of {focus}, {fulcrum} and a {suit}? The elder answers: they {do}.",
     "On feast days, offer any {suit} to {focus} and {fulcrum}, and they will {do}.",
     "Our founder set {focus} beside {fulcrum}, raised up a {suit}, and saw them {do}.",
     "At the last bell, remember {focus}, {fulcrum} and the {suits}, whose office is to {do}."},
    {"Their sign is {element}.", "The answer often comes as {element}."},
    {"The rite of {spell}, entire: {cards}.", "Three witnesses swear that {cards} brought forth {spell}.",
     "Learn by heart {cards}, for this is {spell}."},
    {"For {spell}, lay {cards}. The copyist begs your pardon.",
     "The oldest leaf gives {spell} as {cards}. We pray to be shown the rest."},
    "[candle wax]",
    "Ask with a low card and you will be answered softly. Ask with a king only when you mean it."};

constexpr Phrasebook druid{
    "The Druid's Almanac",
    {"Scratched on birch bark over nine winters. The cards are seeds: the same three, planted in the same "
     "order, come up the same. It is only the gardener who is surprised.",
     "The circle forbids us to write these things, so let us say that the beetles did it, and that I "
     "only peeled the bark."},
    {"Sow {focus} with {fulcrum}, under any {suit}, and what comes up will {do}.",
     "At the thaw I laid {focus}, {fulcrum} and a {suit} on a stump, and saw them {do}.",
     "{focus} is the root, {fulcrum} the stem, and any {suit} the flower. Its nature is to {do}.",
     "The heron taught me this: {focus}, {fulcrum} and a {suit} will {do}.",
     "Where {focus} grows close to {fulcrum}, the {suits} ripen, and they {do}.",
     "Gather {focus} and {fulcrum} before the frost. With any {suit} they will {do}.",
     "Every wren knows that {focus}, {fulcrum} and the {suits} will {do}."},
    {"It smells of {element}.", "Look for {element} in it."},
    {"{cards}: this breeds true, and its name is {spell}.",
     "Cut into the oldest oak are {cards}. They make {spell}.",
     "{spell} comes from {cards}, as surely as frogs from spawn."},
    {"{spell} grows from {cards}. Something was hungry.",
     "I kept {spell} under a stone all winter: {cards}. I should have chosen a drier stone."},
    "[eaten by snails]",
    "An ace is an acorn and a king is the oak. Do not plant an oak indoors."};

constexpr Phrasebook paladin{
    "The Paladin's Prayerbook",
    {"Carried next to the heart by four knights before you, of whom three died in bed. Say the words "
     "standing, with your visor up, and lay no card that you would be ashamed to own.",
     "Given on the night of your vigil. Steel does what the arm intends; the cards do what they are. "
     "Know them, therefore, as you know your oath."},
    {"Let {focus} be at my left and {fulcrum} at my right, and any {suit} above me, that I may {do}.",
     "I swear by {focus}, by {fulcrum} and by all the {suits}, which together {do}.",
     "Before battle: {focus}, {fulcrum}, and a {suit} for a banner. They ride out to {do}.",
     "When my arm fails, grant me {focus}, {fulcrum} and the least of the {suits}, to {do}.",
     "At the ford, our captain raised a {suit} over {focus} and {fulcrum}. We saw them {do}.",
     "{focus} gives the order and {fulcrum} bears it. Any {suit} will obey, and {do}.",
     "For the long watch: {focus}, {fulcrum} and a {suit}, sworn to {do}."},
    {"Their device is {element}.", "May {element} go with them."},
    {"On my honour, {cards} are {spell}.", "Graven inside the founder's shield: {cards}, for {spell}.",
     "The prayer of {spell} has three words, and they are {cards}."},
    {"For {spell}: {cards}. The book saved my life that day, at some cost to the book.",
     "With his last breath he gave me {spell}, and I wrote it here: {cards}."},
    "[an arrow hole]",
    "The greater the card above, the greater the stroke. You will answer for where it lands."};

constexpr Phrasebook ranger{
    "The Ranger's Field Notes",
    {"Left in the cairn at the pass, for whoever walks this range after me. Everything here I saw "
     "myself. Where I guessed, I left it out.",
     "Cards leave tracks like anything else. These are the ones I have followed far enough to see what "
     "made them. Keep the book dry."},
    {"{focus}, {fulcrum}, any {suit}. They {do}. Seen twice.",
     "Day nine, rain. Tried {focus} and {fulcrum} under a {suit}. They {do}.",
     "{focus} and {fulcrum} run together. When a {suit} joins them, the pack will {do}.",
     "From a trapper, for salt: {focus}, {fulcrum} and the {suits} will {do}. She was right.",
     "Same trail, whichever {suit}: {focus} and {fulcrum} will {do}.",
     "Above the tree line. {focus}, {fulcrum}, a {suit}. Good when you need to {do}.",
     "Keep {focus} and {fulcrum} near the top of the pack. Add a {suit} to {do}."},
    {"Signs of {element} afterwards.", "Expect {element}."},
    {"{cards}. {spell}. Certain.", "Blazed on a pine by the north camp: {cards}. Tried it. {spell}.",
     "For {spell}, {cards}. Has not missed yet."},
    {"{spell}: {cards}. Fell in the river.", "Found on a dead scout. {cards}. Under it, {spell}."},
    "[washed out]",
    "Small card, small game. Court card, bear."};

constexpr Phrasebook sorcerer{
    "The Sorcerer's Dream Book",
    {"Nobody taught me. I wake with the cards already laid out on the blanket and the curtains "
     "smoking, and I write down what I can before it fades.",
     "Grandmother said that it skips a generation, and that I should keep a pencil by the bed. I do "
     "not remember writing most of this. It is my handwriting, though."},
    {"I dreamed that {focus} met {fulcrum} in a rain of {suits}, and all they wanted was to {do}.",
     "{focus}, {fulcrum}, any {suit} at all: my teeth hum, and then they {do}.",
     "Again the stairs, with {focus} below, {fulcrum} above and a {suit} on every step. They {do}.",
     "I only sneezed while holding {focus}, {fulcrum} and a {suit}. It turns out that they {do}.",
     "My blood knows {focus} and {fulcrum}. Show it a {suit} and it wants to {do}.",
     "Fever, third night. {focus} and {fulcrum} kept passing me {suits} and telling me to {do}.",
     "Written on my arm when I woke: {focus}, {fulcrum}, {suits}. They {do}."},
    {"It tastes of {element}.", "There was {element} everywhere."},
    {"Wide awake for this one! {cards}. It was {spell}.",
     "{cards}. That is {spell}, and that is why we had to move.",
     "The voice under the floor spelled it out slowly: {cards} make {spell}."},
    {"{spell} is {cards}. I should not have tried it so near the book.",
     "I had all of {spell} for a moment: {cards}."},
    "[scorched away]",
    "The big cards make big dreams. Sleep away from the hay."};

constexpr Phrasebook warlock{
    "The Warlock's Pact",
    {"Schedule the Second, being the secrets advanced to the Debtor against a payment to be named "
     "later. The Patron warrants that nothing below is false. The Patron does not warrant that it is all.",
     "You asked for power and did not ask the price, which We found charming. Here is a first "
     "instalment. Do read it closely; so few of you do."},
    {"Item: that {focus} and {fulcrum}, sealed with any {suit}, shall {do}.",
     "Item: that the Debtor may call on {focus}, {fulcrum} and the {suits} to {do}.",
     "Whereas {focus} is owed a favour by {fulcrum}, any {suit} shall oblige them to {do}.",
     "Your predecessor was fond of {focus}, {fulcrum} and a {suit}. They {do}. We miss him.",
     "Item: that upon surrender of {focus}, {fulcrum} and one {suit}, We shall {do}.",
     "As a courtesy, and at no further charge: {focus}, {fulcrum} and the {suits} will {do}.",
     "Notwithstanding the above, a {suit} laid over {focus} and {fulcrum} is bound to {do}."},
    {"Delivery is commonly in {element}.", "We accept no liability for {element}."},
    {"Granted outright: {spell}, being {cards}.", "For the memory of your first kiss: {cards}, or {spell}.",
     "Let {cards} be known hereafter as {spell}."},
    {"{spell} shall be {cards}. The remainder is available on the usual terms.",
     "You will one day badly need {spell}. It is {cards}. Call on Us then."},
    "[struck out in red]",
    "Larger cards draw larger sums. Signed, in the customary ink."};

constexpr Phrasebook wizard{
    "The Wizard's Grimoire",
    {"Being the results of thirty years' experiment, two towers and one pair of eyebrows. The student "
     "will observe that two majors and a suit fix the kind of a spell, and will not interrupt.",
     "There are six thousand seven hundred and twenty asterisms, and I had hoped to finish by spring. "
     "What follows is all that I can prove. My rivals have published more."},
    {"Proposition: {focus} and {fulcrum}, under any {suit}, will {do}. The proof is left to the student.",
     "In repeated trials, {focus}, {fulcrum} and a {suit} were observed to {do}.",
     "It follows that the {suits}, applied to {focus} and {fulcrum}, must {do}.",
     "The Academy denies that {focus}, {fulcrum} and a {suit} will {do}. The Academy is wrong.",
     "Hold {focus} and {fulcrum} constant and vary the {suit}: the tendency is still to {do}.",
     "My apprentice has established, by accident, that {focus}, {fulcrum} and the {suits} {do}.",
     "In the margin: {focus} with {fulcrum}, and any {suit}, to {do}. Obvious, in hindsight."},
    {"The residue is chiefly {element}.", "Note the traces of {element}."},
    {"Demonstrated before witnesses: {cards} yield {spell}.",
     "The formula for {spell} is {cards}. Accept no substitutions.",
     "Every first-year should know that {cards} give {spell}."},
    {"{spell}, my finest result, requires only {cards}. The cat has been spoken to.",
     "From a damaged folio: {cards}, glossed as {spell}."},
    "[an ink blot]",
    "Potency rises with the rank of the topmost card. Begin with the low ones, and out of doors."};

constexpr Phrasebook stranger{
    "A Loose Leaf",
    {"One page, folded small, torn from a book that must have been much longer. It begins in the middle.",
     "To whoever has my coat: you will have found the cards by now. Read this before you lay any."},
    {"{focus}, {fulcrum} and any {suit} will {do}.",
     "A fortune-teller told me that {focus} and {fulcrum}, under a {suit}, will {do}.",
     "If you must {do}, try {focus}, {fulcrum} and one of the {suits}.",
     "I have seen {focus}, {fulcrum} and a {suit} {do}, and I was sober.",
     "They say in the south that the {suits}, with {focus} and {fulcrum}, will {do}.",
     "Never sell {focus} or {fulcrum}. With any {suit} they {do}.",
     "Chalked on a cell wall: {focus}, {fulcrum}, {suits}. They {do}."},
    {"There is {element} in it.", "Be ready for {element}."},
    {"{cards} make {spell}.", "I paid dearly to learn that {spell} is {cards}.",
     "Underlined twice: {cards}, for {spell}."},
    {"{spell} is {cards}.", "Along the ragged edge: {cards}, and then {spell}."},
    "[torn away]",
    "The higher the top card, the more it does. Burn this when you have it by heart."};

}  // namespace

const Phrasebook& phrasebook_of(LoreVoice voice) {
  static constexpr std::array books{&bard,     &cleric,  &druid,  &paladin, &ranger,
                                    &sorcerer, &warlock, &wizard, &stranger};
  static_assert(books.size() == all_names<LoreVoice>().size());
  return *books.at(static_cast<std::size_t>(voice));
}

}  // namespace asterism
