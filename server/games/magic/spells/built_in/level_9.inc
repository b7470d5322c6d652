R"spells(
Astral Projection | necromancy | cleric warlock wizard
1 hour | 10 feet | Special | neither move mind
> nothing
You and eight willing creatures leave your bodies asleep and travel the Astral Plane on silver cords. Dropping
to 0 sends one home; a cut cord kills.

Foresight | divination | bard druid warlock wizard
1 minute | Touch | 8 hours | friend empower mind
> nothing
A willing creature cannot be surprised, has advantage on attacks, checks and saves, and is attacked at
disadvantage.

Gate | conjuration | cleric sorcerer wizard
1 action | 60 feet | Up to 1 minute | neither summon concentration
> nothing
A portal up to 20 feet across opens on an exact spot in another plane. Speak a creature's true name to drag it
through; it owes you nothing.

Imprisonment | abjuration | warlock wizard
1 minute | 30 feet | Until dispelled | foe hinder earth
> 1 target, wis save
One creature makes a Wis save or is held, ageless and hidden from divination: buried, chained, shut in a
demiplane, shrunk into a gem, or asleep. Only a condition you set, or a level 9 dispelling, frees it.

Mass Heal | evocation | cleric
1 action | 60 feet | Instantaneous | friend mend light healing
> heals 700
Share 700 hit points among creatures you can see, curing their blindness, deafness and diseases. Does nothing
for undead or constructs.

Meteor Swarm | evocation | sorcerer wizard
1 action | 1 mile | Instantaneous | foe harm fire | fire
> dex save, 20d6 fire + 20d6 bludgeoning, half on a save
Four blasts, each of 40-foot radius: 20d6 fire and 20d6 bludgeoning, Dex save for half. A creature suffers
only one of them.

Power Word Kill | enchantment | bard sorcerer warlock wizard
1 action | 60 feet | Instantaneous | foe harm shadow
> nothing
One creature with 100 hit points or fewer dies. No save.

Prismatic Wall | abjuration | wizard
1 action | 60 feet | 10 minutes | foe harm light
> nothing; later dex save, 10d6, half on a save
Seven layers of light, 90 feet long or a globe 30 across. Coming within 20 feet: Con save or blind for a
minute. Crossing takes a Dex save for each layer: 10d6 each of fire, acid, lightning, poison and cold (half on
a save), then creeping petrification, then blindness and exile to another plane.

Shapechange | transmutation | druid wizard
1 action | Self | Up to 1 hour | friend empower nature concentration
> nothing
You become any creature you have seen of CR up to your level, but no undead or construct, with its body and
hit points and your own mind and talents. An action changes form again.

Storm of Vengeance | conjuration | druid
1 action | Sight | Up to 1 minute | foe harm air concentration | thunder
> con save, 2d6 thunder
A storm of 360-foot radius. Round 1: Con save or 2d6 thunder and deaf for 5 minutes. 2: 1d6 acid. 3: six bolts
of 10d6 lightning, Dex save for half. 4: 2d6 bludgeoning. 5-10: 1d6 cold, with no sight, no missiles and
difficult terrain.

Time Stop | transmutation | sorcerer wizard
1 action | Self | Instantaneous | neither move
> rolls 1d4 + 1 turns
You take 1d4 + 1 turns in a row while all else stands still. It ends once you affect another creature or its
gear, or go 1,000 feet.

True Polymorph | transmutation | bard warlock wizard
1 action | 30 feet | Up to 1 hour | foe hinder nature concentration
> 1 target, wis save
Turn a creature into an object or a creature of no higher CR or level, or an object into a creature up to CR
9. The unwilling resist with a Wis save. It reverts at 0 hit points; held to the end, it lasts until
dispelled.

True Resurrection | necromancy | cleric druid
1 hour | Touch | Instantaneous | friend mend light healing
> nothing
A willing creature dead for up to 200 years, not of old age, returns at full hit points, rid of poison,
disease and curses, in a new body if need be.

Weird | illusion | wizard
1 action | 120 feet | Up to 1 minute | foe harm mind concentration | psychic
> wis save; later wis save, 4d10 psychic
All within 30 feet of a point make a Wis save or are frightened by their own nightmares. After each turn they
save again: failure deals 4d10 psychic, success frees them.

Wish | conjuration | sorcerer wizard
1 action | Self | Instantaneous | neither shape
> nothing
Copy any spell of level 8 or lower. Or ask for more, and the DM rules on it: then your Strength is 3 for 2d4
days, each spell until a long rest costs you 1d10 necrotic a level, and one time in three you can never wish
again.
)spells",
