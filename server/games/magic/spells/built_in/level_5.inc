R"spells(
Animate Objects | transmutation | bard sorcerer wizard
1 action | 120 feet | Up to 1 minute | neither summon earth concentration
> nothing
Up to ten loose objects fly or walk and fight at your bonus action (Medium counts as 2, Large 4, Huge 8).
Tiny: AC 18, 20 hp, +8, 1d4 + 4. Small: 16, 25, +6, 1d8 + 2. Medium: 13, 40, +5, 2d6 + 1. Large: 10, 50, +6,
2d10 + 2. Huge: 10, 80, +8, 2d12 + 4.

Antilife Shell | abjuration | druid
1 action | Self | Up to 1 hour | friend ward shadow concentration
> nothing
A barrier of 10-foot radius moves with you and keeps out all but undead and constructs. Spells, missiles and
reach weapons pass. Ends if you force it onto a creature.

Arcane Hand | evocation | wizard
1 action | 120 feet | Up to 1 minute | foe harm concentration | force
> melee attack, 4d8 force; later the same
A Large hand (AC 20, your maximum hit points, Str 26) moves 60 feet for a bonus action and punches (melee
spell attack, 4d8 force), shoves, gives half cover, or grapples and crushes for 2d6 + your casting modifier.

Awaken | transmutation | bard druid
8 hours | Touch | Instantaneous | neither summon nature
> nothing
A beast or plant, Huge at most and of Intelligence 3 or less, gains Intelligence 10, a language and, if
rooted, movement. It is charmed by you for 30 days.

Cloudkill | conjuration | sorcerer wizard
1 action | 120 feet | Up to 10 minutes | foe harm air concentration | poison
> con save, 5d8 poison, half on a save; later the same
Poison fog of 20-foot radius blocks sight and rolls 10 feet away from you each turn, sinking into hollows.
Entering or starting a turn there: 5d8 poison, Con save for half. A gale ends it.

Commune | divination | cleric
1 minute | Self | 1 minute | neither reveal light ritual
> nothing
Your god truly answers three yes-or-no questions, if it knows. Each further casting before a long rest adds a
25% chance of silence.

Commune With Nature | divination | druid ranger
1 minute | Self | Instantaneous | neither reveal nature ritual
> nothing
Learn three facts about the land within 3 miles (300 feet underground): its terrain, life, minerals, peoples,
buildings or otherworldly powers. Fails in towns and dungeons.

Cone of Cold | evocation | sorcerer wizard
1 action | Self | Instantaneous | foe harm water | cold
> con save, 8d8 cold, half on a save
A 60-foot cone of frost: 8d8 cold, Con save for half. The slain are left as ice.

Conjure Elemental | conjuration | druid wizard
1 minute | 90 feet | Up to 1 hour | neither summon fire concentration
> nothing
An elemental of CR 5 or less rises from a 10-foot cube of air, earth, fire or water and obeys you. If your
concentration breaks, it turns on you for the rest of the hour.

Contact Other Plane | divination | warlock wizard
1 minute | Self | 1 minute | neither reveal mind ritual
> 1 target, int save, dc 15, 6d6 psychic
Make a DC 15 Int save. Succeed, and a distant mind answers five questions with a word each. Fail, and take 6d6
psychic and rave, unable to act, until a long rest.

Contagion | necromancy | cleric druid
1 action | Touch | 7 days | foe hinder shadow
> melee attack; later 1 target, con save
Melee spell attack to infect. The victim makes a Con save after each turn: three successes cure it, three
failures fix the disease. It gives disadvantage on one ability's checks and saves, and a misery such as
blindness or vulnerability to all damage.

Creation | illusion | sorcerer wizard
1 minute | 30 feet | Special | neither shape shadow
> nothing
An object within a 5-foot cube is spun from shadow. Wood or rope lasts a day, stone 12 hours, precious metal 1
hour, gems 10 minutes, adamantine 1 minute.

Dispel Evil and Good | abjuration | cleric paladin
1 action | Self | Up to 1 minute | friend ward light concentration
> nothing; later melee attack, cha save
Celestials, elementals, fey, fiends and undead attack you at disadvantage. End it with an action to free
someone from their charm, fear or possession, or to send one home: melee spell attack, then a Cha save.

Dominate Person | enchantment | bard sorcerer wizard
1 action | 60 feet | Up to 1 minute | foe beguile mind concentration
> 1 target, wis save; later the same
One humanoid makes a Wis save, with advantage if your side is fighting it, or obeys your thoughts; your action
steers it exactly. It saves again whenever hurt.

Dream | illusion | bard warlock wizard
1 minute | Special | 8 hours | neither veil mind | psychic
> nothing; later 1 target, wis save, 3d6 psychic
You or a messenger shape the dreams of a sleeper you know on this plane, and talk there. As a nightmare: ten
words, then a Wis save or no rest and 3d6 psychic on waking.

Flame Strike | evocation | cleric
1 action | 60 feet | Instantaneous | foe harm fire | fire
> dex save, 4d6 fire + 4d6 radiant, half on a save
A pillar of 10-foot radius, 40 feet tall: 4d6 fire and 4d6 radiant, Dex save for half.

Geas | enchantment | bard cleric druid paladin wizard
1 minute | 60 feet | 30 days | foe beguile mind | psychic
> 1 target, wis save; later 1 target, 5d10 psychic
A creature that understands you makes a Wis save or is charmed and bound to a task, short of suicide. Defying
it costs 5d10 psychic, once a day at most. Remove Curse lifts it.

Greater Restoration | abjuration | bard cleric druid
1 action | Touch | Instantaneous | friend mend light healing
> nothing
Takes from one creature a level of exhaustion, a charm, petrification, a curse, or a drain on an ability score
or its maximum hit points.

Hallow | evocation | cleric
24 hours | Touch | Until dispelled | neither ward light
> nothing; later cha save
Celestials, elementals, fey, fiends and undead cannot enter a 60-foot radius, or charm, frighten or possess
there. Add one lasting effect, such as courage, darkness, daylight, silence or a resistance; a Cha save
ignores it.

Hold Monster | enchantment | bard sorcerer warlock wizard
1 action | 90 feet | Up to 1 minute | foe hinder mind concentration
> 1 target, wis save; later the same
One creature, not undead, makes a Wis save or is paralysed. It saves again after each of its turns.

Insect Plague | conjuration | cleric druid sorcerer
1 action | 300 feet | Up to 10 minutes | foe harm nature concentration | piercing
> con save, 4d10 piercing, half on a save; later the same
Locusts fill a 20-foot radius, dimming sight, as difficult terrain. Being there now, entering or ending a turn
there: 4d10 piercing, Con save for half.

Legend Lore | divination | bard cleric wizard
10 minutes | Self | Instantaneous | neither reveal mind
> nothing
Name a person, place or thing of legend and learn its tales, true but perhaps in figures of speech. The more
you knew, the more you get.

Mass Cure Wounds | evocation | bard cleric druid
1 action | 60 feet | Instantaneous | friend mend light healing
> 6 targets, heals 3d8 + mod
Up to six creatures within 30 feet of a point each heal 3d8 + your casting modifier. Does nothing for undead
or constructs.

Mislead | illusion | bard wizard
1 action | Self | Up to 1 hour | neither veil mind concentration
> nothing
You turn invisible, until you attack or cast, and leave a double. An action moves it at twice your speed and
makes it talk; a bonus action swaps your senses for its own.

Modify Memory | enchantment | bard wizard
1 action | 30 feet | Up to 1 minute | foe beguile mind concentration
> 1 target, wis save
One creature makes a Wis save, with advantage if you are fighting it, or stands entranced while you rewrite up
to 10 minutes of its last day. Damage or another spell breaks it off.

Passwall | transmutation | wizard
1 action | 30 feet | 1 hour | neither move earth
> nothing
A passage 5 feet wide, 8 high and 20 deep opens in wood, plaster or stone. Anyone inside when it closes is set
out safely.

Planar Binding | abjuration | bard cleric druid wizard
1 hour | 60 feet | 24 hours | foe beguile
> 1 target, cha save
A celestial, elemental, fey or fiend makes a Cha save or serves you. A hostile one will twist your words.

Raise Dead | necromancy | bard cleric paladin
1 hour | Touch | Instantaneous | friend mend shadow healing
> 1 target, heals 1
A willing creature dead for up to 10 days returns with 1 hit point, free of poison and ordinary disease. It
has -4 to attacks, saves and checks, easing by 1 with each long rest.

Reincarnate | transmutation | druid
1 hour | Touch | Instantaneous | friend mend nature healing
> nothing
A willing humanoid dead for up to 10 days wakes in a new adult body, of a people that the DM rolls or picks.
It keeps its memories and skills.

Scrying | divination | bard cleric druid warlock wizard
10 minutes | Self | Up to 10 minutes | neither reveal water concentration
> 1 target, wis save
A creature on this plane makes a Wis save (+5 if you have only heard of it, -5 if you know it well; -2 for a
likeness, -4 a belonging, -10 a lock of hair) or an unseen sensor follows it. You may watch a known place
instead.

Seeming | illusion | bard sorcerer wizard
1 action | 30 feet | 8 hours | neither veil mind
> cha save
Everyone you choose looks like someone else of the same body plan; the unwilling resist with a Cha save. Touch
exposes it; so does an action and an Investigation check against your DC.

Telekinesis | transmutation | sorcerer wizard
1 action | 60 feet | Up to 10 minutes | foe hinder mind concentration
> rolls 1d20 + mod against a strength check; later the same
Each action moves a creature up to Huge, or 1,000 pounds, 30 feet. Against a creature or something it holds,
win a contest of your casting ability against its Str; a creature is then restrained until your next turn
ends.

Telepathic Bond | divination | wizard
1 action | 30 feet | 1 hour | neither reveal mind ritual
> nothing
Up to eight willing creatures talk mind to mind at any distance on one plane, with no need of a common tongue.

Teleportation Circle | conjuration | bard sorcerer wizard
1 minute | 10 feet | 1 round | neither move earth
> nothing
A ring 10 feet across opens until your next turn ends. Whoever enters arrives at a permanent circle on this
plane whose sigils you know.

Tree Stride | conjuration | druid ranger
1 action | Self | Up to 1 minute | neither move nature concentration
> nothing
Once a turn, step into a living tree and out of another of its kind within 500 feet, for 5 feet of movement
each way.

Wall of Force | evocation | wizard
1 action | 120 feet | Up to 10 minutes | neither ward concentration
> nothing
An invisible wall of ten 10-foot panels, or a dome or globe of 10-foot radius. Nothing solid passes, and no
damage or dispelling touches it; only Disintegrate does.

Wall of Stone | evocation | druid sorcerer wizard
1 action | 120 feet | Up to 10 minutes | neither shape earth concentration
> dex save
Ten 10-foot panels of stone 6 inches thick (AC 15, 180 hit points each), in any supported shape. One about to
be walled in escapes with a Dex save. Held to the end, it is permanent.
)spells",
