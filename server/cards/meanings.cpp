#include "cards/meanings.hpp"

#include <array>

namespace asterism {
namespace {

// In the order of `all_cards()`.
constexpr std::array<Meaning, deck_size> meanings{{
    // Majors, from the Fool to the World
    {"beginnings, trust, a leap",
     "Someone steps off the edge without looking, and the road rises to meet them."},
    {"will, skill, sleight", "Every tool is already on the table; it only wants a clever hand."},
    {"secrets, intuition, stillness",
     "The answer waits behind a veil, for whoever is quiet enough to hear it."},
    {"growth, plenty, care", "Whatever is tended here ripens, and there is more than enough."},
    {"order, command, boundaries", "A line has been drawn, and someone has the power to hold it."},
    {"tradition, teaching, rites", "There is a proper way to do this, and its keepers are watching."},
    {"union, desire, a choice", "The heart must pick one path and let the other go."},
    {"drive, victory, control", "Two forces pull apart, and a firm grip turns them into speed."},
    {"truth, balance, consequence", "The deed is weighed exactly, and paid for in kind."},
    {"solitude, searching, guidance", "One small lamp, far from company, shows just the next step."},
    {"luck, cycles, reversal", "What was on top goes under, and nobody's hand is on the wheel."},
    {"courage, patience, taming", "A gentle touch closes jaws that no blow could."},
    {"suspense, sacrifice, a new angle",
     "Held fast and upside down, one sees what everyone else has missed."},
    {"endings, change, clearing away", "Something is over for good, and its place stands open."},
    {"moderation, blending, healing", "Poured slowly together, two opposites become a remedy."},
    {"bondage, appetite, a bargain", "The chain is loose enough to slip, yet the offer is very sweet."},
    {"upheaval, ruin, revelation", "One stroke brings down what was built on a lie."},
    {"hope, renewal, calm", "After the worst, a clear light and clean water."},
    {"illusion, fear, dreams", "By this light nothing keeps its shape, and things crawl up from the deep."},
    {"joy, clarity, vigour", "All is out in the open, warm and gloriously alive."},
    {"awakening, reckoning, a summons", "A call goes out, and what lay buried gets up to answer it."},
    {"completion, wholeness, arrival", "The last piece fits, and the long journey closes its circle."},

    // Swords, from ace to king
    {"insight, a clean cut, resolve", "One sharp thought slices through the tangle."},
    {"stalemate, avoidance, a truce", "The peace lasts only as long as nobody takes off the blindfold."},
    {"heartbreak, grief, hard truth", "It is true, and it goes straight through the heart."},
    {"rest, retreat, recovery", "The weapons are hung up for a while, so that wounds can close."},
    {"spite, defeat, a hollow win", "The field is won in a way that nobody will forgive."},
    {"passage, leaving, relief", "A quiet crossing to safer shores, with the old troubles in the boat."},
    {"stealth, theft, cunning", "Someone is tiptoeing away with what is not theirs."},
    {"entrapment, doubt, helplessness", "There is a gap in the cage, but the captive cannot see it."},
    {"dread, guilt, sleeplessness", "In the small hours every fear grows teeth."},
    {"collapse, betrayal, rock bottom", "The worst has happened, thoroughly, and it is nearly dawn."},
    {"vigilance, curiosity, prying", "Sharp young eyes have noticed more than they should."},
    {"haste, attack, conviction", "The charge has begun, and questions will have to catch up."},
    {"candour, perception, independence", "One who has known loss sees through the excuse at once."},
    {"reason, authority, a verdict", "A cool head rules on the matter, and there is no appeal."},

    // Wands
    {"a spark, inspiration, vitality", "Dead wood bursts into leaf, and something wants to begin."},
    {"plans, ambition, a vantage", "From the safety of the wall, the whole world looks within reach."},
    {"ventures, foresight, horizons", "What was sent out long ago is coming into view."},
    {"homecoming, festivity, shelter", "The garlands are up and the door stands open."},
    {"rivalry, scuffles, confusion", "Everyone swings at once, and nobody is in charge."},
    {"triumph, acclaim, good news", "The crowd has found a hero, and will expect more."},
    {"defiance, high ground, pressure", "One stands against many and will not give an inch."},
    {"speed, messages, momentum", "It is all in the air already, and about to land."},
    {"endurance, wariness, a last stand", "Bruised and suspicious, the sentry has one more fight left."},
    {"burden, duty, strain", "The load can be carried, but not while watching the road."},
    {"eagerness, discovery, tidings", "A bright stranger arrives with an idea too good to keep."},
    {"daring, impulse, adventure", "Off at a gallop, in a blaze, with nothing packed."},
    {"confidence, warmth, allure", "The room turns toward someone who is quite sure of herself."},
    {"vision, leadership, boldness", "One voice names the goal, and others catch fire from it."},

    // Cups
    {"love, grace, overflowing", "A feeling wells up that no vessel can hold."},
    {"partnership, attraction, a pledge", "Two meet as equals and drink to it."},
    {"friendship, revelry, company", "Good fortune tastes better shared, and friends are near."},
    {"apathy, brooding, a missed offer", "A gift is held out to someone too sullen to look up."},
    {"loss, regret, what remains", "So much is spilled that nobody notices what still stands."},
    {"memory, innocence, kindness", "Something from long ago returns, smaller and sweeter than it was."},
    {"fantasy, temptation, choices", "Many prizes glitter in the mist, and most of them are mist."},
    {"departure, weariness, a quest", "It was nearly enough, and someone walks away from it by night."},
    {"contentment, indulgence, a wish", "The wish is granted, just as it was worded."},
    {"harmony, family, belonging", "For once, everyone is home and at peace."},
    {"wonder, tenderness, a surprise", "Something odd and gentle peeps out where it has no business being."},
    {"romance, an invitation, ideals", "An offer comes, beautifully put and perhaps even meant."},
    {"compassion, empathy, visions", "Someone listens so well that she hears what was left unsaid."},
    {"composure, diplomacy, counsel", "The sea is heaving, and one steady heart does not spill a drop."},

    // Pentacles
    {"opportunity, a windfall, a seed", "A solid chance drops into an open palm."},
    {"juggling, trade-offs, agility", "Both things can be kept aloft, so long as the dance never stops."},
    {"craft, teamwork, recognition", "Several skills together raise what none could build alone."},
    {"hoarding, security, a tight grip", "Nothing will be lost, and nothing can be picked up."},
    {"hardship, exile, want", "It is bitterly cold out here, just below a lighted window."},
    {"charity, debts, patronage", "Help is measured out, and the giver keeps the scales."},
    {"waiting, appraisal, slow growth", "The work is done, but the fruit will not be hurried."},
    {"diligence, practice, detail", "The same stroke, made a thousand times, comes right."},
    {"comfort, self-reliance, refinement", "A walled garden, well earned and enjoyed alone."},
    {"legacy, wealth, kin", "An old house has a stake in this, and a long memory."},
    {"study, promise, a first step", "A learner turns one small thing over until it gives up its use."},
    {"persistence, routine, reliability", "Slow hooves, a straight furrow, and no thought of stopping."},
    {"providing, good sense, a hearth", "Someone practical has already thought of food and a bed."},
    {"prosperity, stewardship, means", "The one who owns the ground can afford to be generous, or to wait."},
}};

}  // namespace

Meaning meaning_of(Card card) {
  return meanings[card.index()];
}

}  // namespace asterism
