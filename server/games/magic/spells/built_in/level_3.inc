R"spells(
Animate Dead | necromancy | cleric wizard
1 minute | 10 feet | Instantaneous | neither summon shadow
> nothing
A humanoid's bones or corpse rise as a skeleton or zombie. For 24 hours it obeys orders given as a bonus
action within 60 feet; then it is its own.

Beacon of Hope | abjuration | cleric
1 action | 30 feet | Up to 1 minute | friend mend light concentration
> nothing
Everyone you choose has advantage on Wis saves and death saves, and healing on them rolls its maximum.

Bestow Curse | necromancy | bard cleric wizard
1 action | Touch | Up to 1 minute | foe hinder shadow concentration
> 1 target, wis save
Wis save or suffer one curse: disadvantage on one ability's checks and saves; disadvantage to attack you; a
Wis save each turn or lose the action; or 1d8 necrotic more from your attacks and spells.

Blink | transmutation | sorcerer wizard
1 action | Self | 1 minute | friend veil air
> nothing; later rolls 1d20 to vanish on eleven or more
After each of your turns roll a d20. On 11+ you slip into the Ethereal Plane, out of reach, and return within
10 feet as your next turn starts.

Call Lightning | conjuration | druid
1 action | 120 feet | Up to 10 minutes | foe harm air concentration | lightning
> dex save, 3d10 lightning, half on a save; later the same
Needs open sky for a storm cloud. Now and for each later action, a bolt hits all within 5 feet of a point:
3d10 lightning (4d10 in a real storm), Dex save for half.

Clairvoyance | divination | bard cleric sorcerer wizard
10 minutes | 1 mile | Up to 10 minutes | neither reveal air concentration
> nothing
An unseen, fixed sensor appears somewhere you know or can point to. You see or hear through it, and switch
with an action.

Conjure Animals | conjuration | druid ranger
1 action | 60 feet | Up to 1 hour | neither summon nature concentration
> nothing
Fey spirits come as beasts that obey your voice: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4.
They share one initiative.

Counterspell | abjuration | sorcerer warlock wizard
1 reaction | 60 feet | Instantaneous | foe hinder
> rolls 1d20 + mod against a spell above third level
A spell being cast fails if it is of level 3 or lower. For a higher one, make a casting ability check against
10 + its level.

Create Food and Water | conjuration | cleric druid paladin
1 action | 30 feet | Instantaneous | neither shape water
> nothing
A day's plain food and water for fifteen people or five mounts. The food spoils after 24 hours.

Daylight | evocation | cleric druid paladin ranger sorcerer
1 action | 60 feet | 1 hour | neither reveal light
> nothing
A point or object shines: bright for 60 feet, dim for 60 more. It ends darkness spells of level 3 or lower
that it touches.

Dispel Magic | abjuration | bard cleric druid paladin sorcerer warlock wizard
1 action | 120 feet | Instantaneous | neither ward
> rolls 1d20 + mod against a spell above third level
Ends each spell of level 3 or lower on one creature, object or effect. For each higher one, make a casting
ability check against 10 + its level.

Fear | illusion | bard sorcerer warlock wizard
1 action | Self | Up to 1 minute | foe beguile shadow concentration
> wis save; later the same
All in a 30-foot cone make a Wis save or drop what they hold and Dash away, frightened, each turn. One that
ends a turn out of your sight saves again.

Fireball | evocation | sorcerer wizard
1 action | 150 feet | Instantaneous | foe harm fire | fire
> dex save, 8d6 fire, half on a save
A blast of 20-foot radius that curls round corners: 8d6 fire, Dex save for half. Loose flammable things catch.

Fly | transmutation | sorcerer warlock wizard
1 action | Touch | Up to 10 minutes | friend move air concentration
> nothing
A willing creature flies at 60 feet, and falls if the spell ends aloft.

Gaseous Form | transmutation | sorcerer warlock wizard
1 action | Touch | Up to 1 hour | friend move air concentration
> nothing
A willing creature becomes mist: it flies at 10 feet, seeps through cracks, resists nonmagical damage and has
advantage on Str, Dex and Con saves, but cannot talk, attack or cast.

Glyph of Warding | abjuration | bard cleric wizard
1 hour | Touch | Until dispelled | foe harm earth
> nothing; later dex save, 5d8, half on a save
A hidden rune (Investigation against your DC) waits for a trigger you set. It then bursts over a 20-foot
radius for 5d8 acid, cold, fire, lightning or thunder, Dex save for half, or frees a stored spell of level 3
or lower.

Haste | transmutation | sorcerer wizard
1 action | 30 feet | Up to 1 minute | friend empower air concentration
> nothing
A willing creature has double speed, +2 AC, advantage on Dex saves, and an extra action for one attack, Dash,
Disengage, Hide or Use an Object. When it ends, the creature loses a turn.

Hypnotic Pattern | illusion | bard sorcerer warlock wizard
1 action | 120 feet | Up to 1 minute | foe beguile light concentration
> wis save
All who see the colours in a 30-foot cube make a Wis save or stand charmed, incapacitated and still, until
hurt or shaken.

Lightning Bolt | evocation | sorcerer wizard
1 action | Self | Instantaneous | foe harm air | lightning
> dex save, 8d6 lightning, half on a save
A stroke 100 feet long and 5 wide: 8d6 lightning, Dex save for half. Loose flammable things catch.

Magic Circle | abjuration | cleric paladin warlock wizard
1 minute | 10 feet | 1 hour | friend ward light
> nothing; later cha save
A cylinder of 10-foot radius keeps out, or in, your pick of celestials, elementals, fey, fiends and undead.
They need a Cha save to teleport across, attack across it at disadvantage, and cannot charm, frighten or
possess through it.

Major Image | illusion | bard sorcerer warlock wizard
1 action | 120 feet | Up to 10 minutes | neither veil light concentration
> nothing
An image within a 20-foot cube, with sound, smell and warmth, which you can move with an action. Touch exposes
it; so does an action and an Investigation check against your DC.

Mass Healing Word | evocation | cleric
1 bonus action | 60 feet | Instantaneous | friend mend air healing
> 6 targets, heals 1d4 + mod
Up to six creatures you can see each heal 1d4 + your casting modifier. Does nothing for undead or constructs.

Meld Into Stone | transmutation | cleric
1 action | Touch | 8 hours | neither veil earth ritual
> nothing
You step inside stone big enough to hold you, blind and half deaf but undetectable without magic. Breaking the
stone throws you out for 6d6 bludgeoning, or 50 if it is destroyed.

Nondetection | abjuration | bard ranger wizard
1 action | Touch | 8 hours | friend veil shadow
> nothing
No divination or scrying can find a willing creature, or a place or object up to 10 feet across.

Phantom Steed | illusion | wizard
1 minute | 30 feet | 1 hour | neither move shadow ritual
> nothing
A saddled phantom horse with a speed of 100 feet carries one rider 10 miles an hour, or 13 at a gallop. Any
damage makes it fade within a minute.

Plant Growth | transmutation | bard druid ranger
1 action | 150 feet | Instantaneous | neither shape nature
> nothing
Plants within 100 feet of a point grow so thick that each foot of movement costs four. Cast over 8 hours
instead, it doubles a year's harvest for half a mile around.

Protection From Energy | abjuration | cleric druid ranger sorcerer wizard
1 action | Touch | Up to 1 hour | friend ward fire concentration
> nothing
A willing creature resists your pick of acid, cold, fire, lightning or thunder.

Remove Curse | abjuration | cleric paladin warlock wizard
1 action | Touch | Instantaneous | friend mend light
> nothing
Lifts every curse from a creature. A cursed magic item stays cursed, but lets go of its owner.

Revivify | necromancy | cleric paladin
1 action | Touch | Instantaneous | friend mend shadow healing
> 1 target, heals 1
A creature dead for under a minute lives again with 1 hit point. It cannot undo old age or regrow parts.

Sending | evocation | bard cleric wizard
1 action | Unlimited | 1 round | neither reveal air
> nothing
Someone you know hears 25 words from you at any distance and may answer at once. Across planes it fails 5% of
the time.

Sleet Storm | conjuration | druid sorcerer wizard
1 action | 150 feet | Up to 1 minute | foe hinder water concentration
> dex save; later the same
Sleet blinds and ices a 40-foot radius, as difficult terrain, and douses flames. Entering or starting a turn
there: Dex save or fall prone. Casters inside need a Con save against your DC to keep concentrating.

Slow | transmutation | sorcerer wizard
1 action | 120 feet | Up to 1 minute | foe hinder earth concentration
> 6 targets, wis save; later the same
Up to six in a 40-foot cube make a Wis save or have half speed, -2 to AC and Dex saves, no reactions, and one
action or bonus action with one attack at most. Their spells lag a turn on a d20 of 11+. They save again after
each turn.

Speak with Dead | necromancy | bard cleric
1 action | 10 feet | 10 minutes | neither reveal shadow
> nothing
A corpse with a mouth answers five questions from what it knew in life, briefly and not always honestly. Fails
on undead, or if tried in the last 10 days.

Speak with Plants | transmutation | bard druid ranger
1 action | Self | 10 minutes | neither reveal nature
> nothing
Plants within 30 feet tell of the past day and do small favours. They can make or clear difficult terrain, and
release the entangled.

Spirit Guardians | conjuration | cleric
1 action | Self | Up to 10 minutes | foe harm light concentration | radiant
> wis save, 3d8 radiant, half on a save; later the same
Spirits circle you for 15 feet, halving the speed of all you do not excuse. Entering or starting a turn there:
3d8 radiant (necrotic if you are evil), Wis save for half.

Stinking Cloud | conjuration | bard sorcerer wizard
1 action | 90 feet | Up to 1 minute | foe hinder nature concentration
> con save; later the same
Yellow gas blocks sight in a 20-foot radius. Starting a turn in it: Con save against poison or lose the action
to retching. A breeze clears it in 4 rounds, a gale in 1.

Tiny Hut | evocation | bard wizard
1 minute | Self | 8 hours | neither ward earth ritual
> nothing
A fixed, comfortable dome of 10-foot radius shelters you and nine others. No other creature, object or spell
gets in, and it is clear only from inside. Ends if you leave.

Tongues | divination | bard cleric sorcerer warlock wizard
1 action | Touch | 1 hour | friend reveal mind
> nothing
One creature understands every spoken language, and is understood by anyone who has a language.

Vampiric Touch | necromancy | warlock wizard
1 action | Self | Up to 1 minute | foe harm shadow concentration | necrotic
> melee attack, 3d6 necrotic, drains; later the same
Melee spell attack for 3d6 necrotic, and you heal half of the damage. Each later action can strike again.

Water Breathing | transmutation | druid ranger sorcerer wizard
1 action | 30 feet | 24 hours | friend move water ritual
> nothing
Up to ten willing creatures can breathe water as well as air.

Water Walk | transmutation | cleric druid ranger sorcerer
1 action | 30 feet | 1 hour | friend move water ritual
> nothing
Up to ten willing creatures tread on any liquid as on ground, though lava still burns. The submerged rise 60
feet a round.

Wind Wall | evocation | druid ranger
1 action | 120 feet | Up to 1 minute | foe hinder air concentration | bludgeoning
> str save, 3d8 bludgeoning, half on a save
A wall of wind 50 feet long and 15 high rises: 3d8 bludgeoning to those in it, Str save for half. It turns
back arrows, gas, and fliers of Small size or less.
)spells",
