R"spells(
Arcane Eye | divination | cleric wizard
1 action | 30 feet | Up to 1 hour | neither reveal air concentration
> nothing
You see through an invisible floating eye with 30 feet of darkvision. An action moves it 30 feet, to any
distance and through gaps an inch wide.

Banishment | abjuration | cleric paladin sorcerer warlock wizard
1 action | 60 feet | Up to 1 minute | foe hinder concentration
> 1 target, cha save
One creature makes a Cha save or vanishes, incapacitated, until the spell ends. A native of another plane goes
home, and stays there if you hold the full minute.

Black Tentacles | conjuration | wizard
1 action | 90 feet | Up to 1 minute | foe hinder shadow concentration | bludgeoning
> dex save, 3d6 bludgeoning; later the same
Tentacles make a 20-foot square difficult terrain. Entering or starting a turn there: Dex save or 3d6
bludgeoning and restrained, with 3d6 more each turn. An action and a Str or Dex check against your DC gets
free.

Blight | necromancy | druid sorcerer warlock wizard
1 action | 30 feet | Instantaneous | foe harm shadow | necrotic
> 1 target, con save, 8d8 necrotic, half on a save
One creature withers: 8d8 necrotic, Con save for half. Plant creatures save at disadvantage and take the
maximum. Does nothing to undead or constructs.

Compulsion | enchantment | bard
1 action | 30 feet | Up to 1 minute | foe beguile mind concentration
> wis save; later the same
Those you choose who hear you make a Wis save. Each bonus action, point a way: those that failed must spend
their movement going there, short of plain death, then save again.

Confusion | enchantment | bard druid sorcerer wizard
1 action | 90 feet | Up to 1 minute | foe beguile mind concentration
> wis save; later the same
All within 10 feet of a point make a Wis save or lose reactions and roll a d10 each turn: 1 wanders, 2-6 does
nothing, 7-8 strikes someone in reach at random, 9-10 acts freely. They save again after each turn.

Conjure Minor Elementals | conjuration | druid wizard
1 minute | 90 feet | Up to 1 hour | neither summon earth concentration
> nothing
Elementals that obey your voice: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. They share one
initiative.

Conjure Woodland Beings | conjuration | druid ranger
1 action | 60 feet | Up to 1 hour | neither summon nature concentration
> nothing
Fey that obey your voice: one of CR 2, two of CR 1, four of CR 1/2 or eight of CR 1/4. They share one
initiative.

Control Water | transmutation | cleric druid wizard
1 action | 300 feet | Up to 10 minutes | neither shape water concentration | bludgeoning
> nothing; later str save, 2d8 bludgeoning, half on a save
In a 100-foot cube, raise water 20 feet, part it, turn its flow or spin a whirlpool; an action switches. The
whirlpool deals 2d8 bludgeoning and traps, Str save for half and to stay free.

Death Ward | abjuration | cleric paladin
1 action | Touch | 8 hours | friend ward shadow
> nothing
Once, a creature that would drop to 0 hit points keeps 1, or shrugs off an effect that would kill it outright.

Dimension Door | conjuration | bard sorcerer warlock wizard
1 action | 500 feet | Instantaneous | neither move | force
> nothing
You and one willing companion beside you appear anywhere in range that you can see, picture or pace out. If
the spot is taken you stay put, and each takes 4d6 force.

Divination | divination | druid
1 action | Self | Instantaneous | neither reveal light ritual
> nothing
One question about the next 7 days gets a true but perhaps riddling answer. Each further casting before a long
rest adds a 25% chance of a random one.

Dominate Beast | enchantment | druid sorcerer
1 action | 60 feet | Up to 1 minute | foe beguile nature concentration
> 1 target, wis save; later the same
One beast makes a Wis save, with advantage if your side is fighting it, or obeys your thoughts; your action
steers it exactly. It saves again whenever hurt.

Fabricate | transmutation | wizard
10 minutes | 120 feet | Instantaneous | neither shape earth
> nothing
Raw material becomes finished goods, within a 10-foot cube (5 for stone or metal). Fine work needs your skill
with the tools. No creatures or magic items.

Faithful Hound | conjuration | wizard
1 action | 30 feet | 8 hours | neither summon shadow | piercing
> nothing; later melee attack, 4d8 piercing
An unseen watchdog barks at strangers within 30 feet, invisible ones too. As each of your turns starts it
bites a foe within 5 feet of it: your spell attack, 4d8 piercing. Ends if you go 100 feet away.

Fire Shield | evocation | wizard
1 action | Self | 10 minutes | friend ward fire | fire
> nothing; later 1 target, 2d8 fire
Warm flames resist cold, or chill ones resist fire. Whoever hits you in melee from 5 feet takes 2d8 fire or
cold to match the flames.

Freedom of Movement | abjuration | bard cleric druid ranger
1 action | Touch | 1 hour | friend move water
> nothing
A willing creature ignores difficult terrain and the drag of water; magic cannot slow, paralyse or restrain
it; and 5 feet of movement slips any ordinary bond or grapple.

Giant Insect | transmutation | druid
1 action | 30 feet | Up to 10 minutes | neither summon nature concentration
> nothing
Ten centipedes, five wasps, three spiders or one scorpion grow into their giant kinds and obey you, acting on
your turn.

Greater Invisibility | illusion | bard sorcerer wizard
1 action | Touch | Up to 1 minute | friend veil air concentration
> nothing
One creature and its gear are invisible, even while it attacks and casts.

Guardian of Faith | conjuration | cleric
1 action | 30 feet | 8 hours | foe harm light | radiant
> dex save, 20 radiant, half on a save; later the same
A Large spectral sentry stands fast. A foe that moves within 10 feet takes 20 radiant, Dex save for half. It
fades after dealing 60.

Hallucinatory Terrain | illusion | bard druid warlock wizard
10 minutes | 300 feet | 24 hours | neither veil nature
> nothing
Wild land in a 150-foot cube looks, sounds and smells like other land, but feels the same. Buildings and
creatures are unchanged. Investigation against your DC sees through it.

Ice Storm | evocation | druid sorcerer wizard
1 action | 300 feet | Instantaneous | foe harm water | bludgeoning
> dex save, 2d8 bludgeoning + 4d6 cold, half on a save
Hail pounds a 20-foot radius: 2d8 bludgeoning and 4d6 cold, Dex save for half. The ground is difficult terrain
until your next turn ends.

Locate Creature | divination | bard cleric druid paladin ranger wizard
1 action | Self | Up to 1 hour | neither reveal nature concentration
> nothing
You sense the direction of a creature you know, or the nearest of a kind you have seen, within 1,000 feet. A
changed shape or 10 feet of running water blocks it.

Phantasmal Killer | illusion | wizard
1 action | 120 feet | Up to 1 minute | foe harm mind concentration | psychic
> 1 target, wis save; later 1 target, wis save, 4d10 psychic
One creature makes a Wis save or is frightened by its own nightmare. After each of its turns it saves again:
failure deals 4d10 psychic, success ends the spell.

Polymorph | transmutation | bard druid sorcerer wizard
1 action | 60 feet | Up to 1 hour | foe hinder nature concentration
> 1 target, wis save
A creature becomes a beast of CR up to its own CR or level; the unwilling resist with a Wis save. It has the
beast's body, mind and hit points, cannot speak or cast, and reverts at 0. Shapechangers are immune.

Private Sanctum | abjuration | wizard
10 minutes | 120 feet | 24 hours | neither ward shadow
> nothing
Seal a cube of up to 100 feet against your pick of sound, sight, scrying, divination, teleporting and planar
travel.

Resilient Sphere | evocation | wizard
1 action | 30 feet | Up to 1 minute | foe hinder concentration
> 1 target, dex save
A creature or object no bigger than Large is sealed in a globe; the unwilling avoid it with a Dex save.
Nothing passes in or out. It can be rolled or carried, and only Disintegrate breaks it.

Secret Chest | conjuration | wizard
1 action | Touch | Instantaneous | neither move
> nothing
A chest of 12 cubic feet hides on the Ethereal Plane; an action and its tiny replica fetch or return it. After
60 days, the chance of losing it grows by 5% daily.

Stone Shape | transmutation | cleric druid wizard
1 action | Touch | Instantaneous | neither shape earth
> nothing
Up to 5 feet of stone each way takes any rough form: a passage, a weapon, a sealed door, even two hinges and a
latch.

Stoneskin | abjuration | druid ranger sorcerer wizard
1 action | Touch | Up to 1 hour | friend ward earth concentration
> nothing
A willing creature resists nonmagical bludgeoning, piercing and slashing.

Wall of Fire | evocation | druid sorcerer wizard
1 action | 120 feet | Up to 1 minute | foe harm fire concentration | fire
> dex save, 5d8 fire, half on a save; later 5d8 fire
Flames 60 feet long, or a ring 20 across, 20 high and opaque: 5d8 fire to those in it, Dex save for half.
Later, entering it or ending a turn within 10 feet of its hot side deals 5d8.
)spells",
