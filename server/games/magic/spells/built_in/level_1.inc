R"spells(
Alarm | abjuration | ranger wizard
1 minute | 30 feet | 8 hours | neither ward air ritual
> nothing
Watches a door, a window or a 20-foot cube. Any creature you did not excuse sets it off: a bell heard for 60
feet, or a chime in your mind that wakes you within a mile.

Animal Friendship | enchantment | bard druid ranger
1 action | 30 feet | 24 hours | foe beguile nature
> 1 target, wis save
A beast of Intelligence 3 or less that sees and hears you makes a Wis save or is charmed, until you or your
friends hurt it.

Bane | enchantment | bard cleric
1 action | 30 feet | Up to 1 minute | foe hinder shadow concentration
> 3 targets, cha save; later rolls 1d4 off an attack or save
Up to three creatures make a Cha save. Each that fails takes 1d4 off its attack rolls and saving throws.

Bless | enchantment | cleric paladin
1 action | 30 feet | Up to 1 minute | friend empower light concentration
> nothing; later rolls 1d4 to add to an attack or save
Up to three creatures add 1d4 to their attack rolls and saving throws.

Burning Hands | evocation | sorcerer wizard
1 action | Self | Instantaneous | foe harm fire | fire
> dex save, 3d6 fire, half on a save
A 15-foot cone of flame: 3d6 fire, Dex save for half. Loose flammable things catch.

Charm Person | enchantment | bard druid sorcerer warlock wizard
1 action | 30 feet | 1 hour | foe beguile mind
> 1 target, wis save
One humanoid makes a Wis save, with advantage if your side is fighting it, or treats you as a friendly
acquaintance until your side hurts it. Afterwards it knows.

Color Spray | illusion | sorcerer wizard
1 action | Self | 1 round | foe hinder light
> rolls 6d10 hit points of creatures
Roll 6d10. In a 15-foot cone, blind creatures for a round from the fewest hit points upward, for as long as
the roll covers their hit points. No save.

Command | enchantment | cleric paladin
1 action | 60 feet | 1 round | foe beguile mind
> 1 target, wis save
One word, such as flee, drop, halt or grovel. Wis save or the creature spends its next turn obeying. Fails on
undead, on one who cannot understand, or if obeying would hurt it.

Comprehend Languages | divination | bard sorcerer warlock wizard
1 action | Self | 1 hour | neither reveal mind ritual
> nothing
You grasp the plain sense of any speech you hear and any writing you touch, at a page a minute. Ciphers stay
closed.

Create or Destroy Water | transmutation | cleric druid
1 action | 30 feet | Instantaneous | neither shape water
> nothing
Make or unmake 10 gallons in an open vessel; or, in a 30-foot cube, bring rain that douses open flames, or
clear away fog.

Cure Wounds | evocation | bard cleric druid paladin ranger
1 action | Touch | Instantaneous | friend mend light healing
> 1 target, heals 1d8 + mod
One creature heals 1d8 + your casting modifier. Does nothing for undead or constructs.

Detect Evil and Good | divination | cleric paladin
1 action | Self | Up to 10 minutes | neither reveal light concentration
> nothing
You sense and place aberrations, celestials, elementals, fey, fiends, undead, and hallowed or defiled ground
within 30 feet. Thick walls and lead block it.

Detect Magic | divination | bard cleric druid paladin ranger sorcerer wizard
1 action | Self | Up to 10 minutes | neither reveal concentration ritual
> nothing
You sense magic within 30 feet; spend an action to see its glow on anything visible and learn its school.
Thick walls and lead block it.

Detect Poison and Disease | divination | cleric druid paladin ranger
1 action | Self | Up to 10 minutes | neither reveal nature concentration ritual
> nothing
You sense, place and name poisons, venomous creatures and diseases within 30 feet. Thick walls and lead block
it.

Disguise Self | illusion | bard sorcerer wizard
1 action | Self | 1 hour | neither veil mind
> nothing
You and your gear look like someone else of the same body plan, up to a foot taller or shorter. Touch exposes
it; so does an action and an Investigation check against your DC.

Divine Favor | evocation | paladin
1 bonus action | Self | Up to 1 minute | friend empower light concentration | radiant
> nothing; later 1 target, 1d4 radiant
Each of your weapon hits deals 1d4 radiant more.

Entangle | conjuration | druid
1 action | 90 feet | Up to 1 minute | foe hinder nature concentration
> str save
Weeds choke a 20-foot square, making it difficult terrain. Anyone there now makes a Str save or is restrained;
an action and a Str check against your DC tears free.

Expeditious Retreat | transmutation | sorcerer warlock wizard
1 bonus action | Self | Up to 10 minutes | friend move air concentration
> nothing
You Dash at once, and may Dash as a bonus action each turn.

Faerie Fire | evocation | druid
1 action | 60 feet | Up to 1 minute | foe hinder light concentration
> dex save
Everything in a 20-foot cube is traced in light; creatures avoid it with a Dex save. Attacks on the marked
have advantage, and invisibility does not hide them.

False Life | necromancy | sorcerer wizard
1 action | Self | 1 hour | friend mend shadow healing
> rolls 1d4 + 4 temporary hit points
You gain 1d4 + 4 temporary hit points.

Feather Fall | transmutation | bard sorcerer wizard
1 reaction | 60 feet | 1 minute | friend move air
> nothing
Up to five falling creatures drift down at 60 feet a round and land upright and unhurt.

Find Familiar | conjuration | wizard
1 hour | 10 feet | Instantaneous | neither summon nature ritual
> nothing
A spirit serves you as a tiny animal, such as a cat, owl or rat. It cannot attack. Within 100 feet you share
thoughts, can borrow its senses, and can send touch spells through it.

Floating Disk | conjuration | wizard
1 action | 30 feet | 1 hour | neither move ritual
> nothing
A 3-foot dish of force hovers at waist height with up to 500 pounds, trailing 20 feet behind you. It cannot
cross a 10-foot rise or drop, and ends if left 100 feet away.

Fog Cloud | conjuration | druid ranger sorcerer wizard
1 action | 120 feet | Up to 1 hour | neither veil water concentration
> nothing
Fog blocks all sight in a sphere of 20-foot radius, until a wind of 10 miles an hour scatters it.

Goodberry | transmutation | druid ranger
1 action | Touch | Instantaneous | friend mend nature healing
> nothing
Ten berries, good for 24 hours. Eating one takes an action, heals 1 hit point and feeds a creature for a day.

Grease | conjuration | wizard
1 action | 60 feet | 1 minute | foe hinder earth
> dex save; later the same
A 10-foot square turns slick and is difficult terrain. Anyone on it now, entering it or ending a turn there
makes a Dex save or falls prone.

Guiding Bolt | evocation | cleric
1 action | 120 feet | 1 round | foe harm light | radiant
> ranged attack, 4d6 radiant
Ranged spell attack for 4d6 radiant. The next attack on the target before your next turn ends has advantage.

Healing Word | evocation | bard cleric druid
1 bonus action | 60 feet | Instantaneous | friend mend air healing
> 1 target, heals 1d4 + mod
One creature you can see heals 1d4 + your casting modifier. Does nothing for undead or constructs.

Hellish Rebuke | evocation | warlock
1 reaction | 60 feet | Instantaneous | foe harm fire | fire
> 1 target, dex save, 2d10 fire, half on a save
Flames wrap one creature, by rights one that has just hurt you: 2d10 fire, Dex save for half.

Heroism | enchantment | bard paladin
1 action | Touch | Up to 1 minute | friend empower fire concentration
> nothing
A willing creature cannot be frightened, and starts each turn with temporary hit points equal to your casting
modifier.

Hideous Laughter | enchantment | bard wizard
1 action | 30 feet | Up to 1 minute | foe beguile mind concentration
> 1 target, wis save; later the same
A creature of Intelligence 5 or more makes a Wis save or falls prone and incapacitated with laughter. It saves
again after each turn, and with advantage whenever hurt.

Hunter's Mark | divination | ranger
1 bonus action | 90 feet | Up to 1 hour | foe hinder nature concentration
> nothing; later 1 target, 1d6
Your weapon hits on the quarry deal 1d6 more, and you have advantage to spot or track it. When it drops, a
bonus action moves the mark.

Identify | divination | bard wizard
1 minute | Touch | Instantaneous | neither reveal ritual
> nothing
You learn what a touched object's magic does, how to use it, its charges and whether it needs attunement; or
which spells lie on a touched creature.

Illusory Script | illusion | bard warlock wizard
1 minute | Touch | 10 days | neither veil mind ritual
> nothing
What you write is clear to those you choose, and to truesight. Everyone else sees nonsense, or another message
of your choosing.

Inflict Wounds | necromancy | cleric
1 action | Touch | Instantaneous | foe harm shadow | necrotic
> melee attack, 3d10 necrotic
Melee spell attack for 3d10 necrotic.

Jump | transmutation | druid ranger sorcerer wizard
1 action | Touch | 1 minute | friend move air
> nothing
One creature jumps three times as far.

Longstrider | transmutation | bard druid ranger wizard
1 action | Touch | 1 hour | friend move earth
> nothing
One creature is 10 feet faster.

Mage Armor | abjuration | sorcerer wizard
1 action | Touch | 8 hours | friend ward
> nothing
A willing creature wearing no armour has AC 13 + its Dex modifier.

Magic Missile | evocation | sorcerer wizard
1 action | 120 feet | Instantaneous | foe harm | force
> 3 strikes, 1d4 + 1 force
Three darts, shared among creatures you can see as you like. Each hits without a roll for 1d4 + 1 force.

Protection from Evil and Good | abjuration | cleric paladin warlock wizard
1 action | Touch | Up to 10 minutes | friend ward light concentration
> nothing
Aberrations, celestials, elementals, fey, fiends and undead attack a willing creature at disadvantage, and
cannot charm, frighten or possess it. It saves with advantage against any hold they already have.

Purify Food and Drink | transmutation | cleric druid paladin
1 action | 10 feet | Instantaneous | neither shape water ritual
> nothing
Ordinary food and drink within 5 feet of a point lose all poison and disease.

Sanctuary | abjuration | cleric
1 bonus action | 30 feet | 1 minute | friend ward light
> nothing; later 1 target, wis save
Whoever aims an attack or harmful spell at the warded creature makes a Wis save, or must pick another target
or waste it. Areas still hurt. Ends if the creature attacks or casts on an enemy.

Shield | abjuration | sorcerer wizard
1 reaction | Self | 1 round | friend ward
> nothing
Until your next turn you have +5 AC, even against the blow now landing, and Magic Missile cannot hurt you.

Shield of Faith | abjuration | cleric paladin
1 bonus action | 60 feet | Up to 10 minutes | friend ward light concentration
> nothing
One creature has +2 AC.

Silent Image | illusion | bard sorcerer wizard
1 action | 60 feet | Up to 10 minutes | neither veil light concentration
> nothing
A soundless image within a 15-foot cube, which you can move with an action. Touch exposes it; so does an
action and an Investigation check against your DC.

Sleep | enchantment | bard sorcerer wizard
1 action | 90 feet | 1 minute | foe hinder mind
> rolls 5d8 hit points of creatures
Roll 5d8. Within 20 feet of a point, creatures fall asleep from the fewest hit points upward, while the roll
covers their hit points. No save. Damage or a shake wakes one. Undead and the uncharmable are spared.

Speak with Animals | divination | bard druid ranger
1 action | Self | 10 minutes | neither reveal nature ritual
> nothing
You can talk with beasts, who know their surroundings and the past day, and might be talked into a small
favour.

Thunderwave | evocation | bard druid sorcerer wizard
1 action | Self | Instantaneous | foe harm air | thunder
> con save, 2d8 thunder, half on a save
A boom, heard for 300 feet, fills a 15-foot cube beside you: 2d8 thunder and a 10-foot shove. A Con save
halves it and stands firm.

Unseen Servant | conjuration | bard warlock wizard
1 action | 60 feet | 1 hour | neither summon air ritual
> nothing
An invisible helper (AC 10, 1 hit point, Str 2) does simple chores within 60 feet of you. A bonus action moves
it 15 feet and gives it a task. It cannot attack.
)spells",
