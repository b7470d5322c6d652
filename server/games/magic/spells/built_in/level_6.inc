R"spells(
Blade Barrier | evocation | cleric
1 action | 90 feet | Up to 10 minutes | foe harm air concentration | slashing
> dex save, 6d10 slashing, half on a save; later the same
Whirling blades 100 feet long, or a ring 60 across, 20 high; difficult terrain and three-quarters cover.
Entering or starting a turn there: 6d10 slashing, Dex save for half.

Chain Lightning | evocation | sorcerer wizard
1 action | 150 feet | Instantaneous | foe harm air | lightning
> 4 targets, dex save, 10d8 lightning, half on a save
A bolt strikes one target and forks to three more within 30 feet of it: 10d8 lightning each, Dex save for
half.

Circle of Death | necromancy | sorcerer warlock wizard
1 action | 150 feet | Instantaneous | foe harm shadow | necrotic
> con save, 8d6 necrotic, half on a save
A wave of unlife of 60-foot radius: 8d6 necrotic, Con save for half.

Conjure Fey | conjuration | druid warlock
1 minute | 90 feet | Up to 1 hour | neither summon nature concentration
> nothing
A fey, or a spirit in beast form, of CR 6 or less obeys you within its nature. If your concentration breaks,
it turns on you for the rest of the hour.

Contingency | evocation | wizard
10 minutes | Self | 10 days | neither ward
> nothing
Store a one-action spell of level 5 or lower that can target you, and name a circumstance. The first time that
comes about, the spell takes effect on you.

Create Undead | necromancy | cleric warlock wizard
1 minute | 10 feet | Instantaneous | neither summon shadow
> nothing
By night, up to three humanoid corpses rise as ghouls. For 24 hours they obey orders given as a bonus action
within 120 feet; then they are their own.

Disintegrate | transmutation | sorcerer wizard
1 action | 60 feet | Instantaneous | foe harm earth | force
> 1 target, dex save, 10d6 + 40 force
A green ray: Dex save or 10d6 + 40 force, and a target brought to 0 is dust. It also unmakes a 10-foot cube of
ordinary matter or magical force.

Eyebite | necromancy | bard sorcerer warlock wizard
1 action | Self | Up to 1 minute | foe hinder shadow concentration
> 1 target, wis save; later the same
Each action, your gaze takes one creature within 60 feet: Wis save or it sleeps, flees frightened, or sickens
(disadvantage on attacks and checks, saving again each turn). One that saves is safe from it.

Find the Path | divination | bard cleric druid
1 minute | Self | Up to 24 hours | neither reveal earth concentration
> nothing
You know the distance, direction and shortest way, safe or not, to a fixed place you know on this plane.

Flesh to Stone | transmutation | warlock wizard
1 action | 60 feet | Up to 1 minute | foe hinder earth concentration
> 1 target, con save; later the same
One creature of flesh makes a Con save or is restrained, then saves after each turn: three successes free it,
three failures petrify it. Held to the end, the stone is lasting.

Forbiddance | abjuration | cleric
10 minutes | Touch | 24 hours | neither ward light ritual
> nothing; later 5d10 radiant
Nothing teleports or crosses planes into up to 40,000 square feet. Your pick of celestials, elementals, fey,
fiends and undead take 5d10 radiant or necrotic on entering or starting a turn there, unless they give a
password.

Freezing Sphere | evocation | wizard
1 action | 300 feet | Instantaneous | foe harm water | cold
> con save, 10d6 cold, half on a save
A globe bursts over a 60-foot radius: 10d6 cold, Con save for half. Water freezes for a minute, trapping
swimmers. You may keep the globe for up to a minute and throw it.

Globe of Invulnerability | abjuration | sorcerer wizard
1 action | Self | Up to 1 minute | friend ward concentration
> nothing
Spells of level 5 or lower cast from outside do nothing within a fixed globe of 10-foot radius around you.

Guards and Wards | abjuration | bard wizard
10 minutes | Touch | 24 hours | neither ward earth
> nothing
Up to 2,500 square feet of a building fill with fog, locked and hidden doors, webbed stairs and misleading
turnings (50% wrong), plus one trick such as a stinking cloud. Those you name are spared.

Harm | necromancy | cleric
1 action | 60 feet | Instantaneous | foe harm shadow | necrotic
> 1 target, con save, 14d6 necrotic, half on a save
A plague racks one creature: 14d6 necrotic, Con save for half, leaving it at least 1 hit point. On a failure
its maximum drops as much for an hour.

Heal | evocation | cleric druid
1 action | 60 feet | Instantaneous | friend mend light healing
> 1 target, heals 70
One creature heals 70 hit points and is cured of blindness, deafness and disease. Does nothing for undead or
constructs.

Heroes' Feast | conjuration | cleric druid
10 minutes | 30 feet | Instantaneous | friend empower earth
> rolls 2d10 extra hit points
An hour's banquet for twelve cures disease and poison. For 24 hours they are immune to poison and fear, have
advantage on Wis saves, and gain 2d10 hit points, current and maximum.

Instant Summons | conjuration | wizard
1 minute | Touch | Until dispelled | neither move ritual
> nothing
Bind an object of up to 10 pounds to a sapphire. Crushing the gem brings it to your hand from anywhere or, if
someone has it, tells you who and roughly where.

Irresistible Dance | enchantment | bard wizard
1 action | 30 feet | Up to 1 minute | foe beguile mind concentration
> nothing; later 1 target, wis save
One creature dances on the spot, with no first save: it cannot move, has disadvantage on attacks and Dex
saves, and is attacked with advantage. An action buys it a Wis save. The uncharmable are spared.

Magic Jar | necromancy | wizard
1 minute | Self | Until dispelled | foe beguile shadow
> nothing; later 1 target, cha save
Your soul moves to a vessel, and may seize a humanoid within 100 feet: Cha save or it is trapped and you wear
its body. If that dies, make a Cha save against your own DC or die. You also die if the spell ends over 100
feet from your body.

Mass Suggestion | enchantment | bard sorcerer warlock wizard
1 action | 60 feet | 24 hours | foe beguile mind
> 12 targets, wis save
Up to twelve who understand you make a Wis save or follow a reasonable-sounding proposal of a sentence or two.
Plain self-harm fails, and hurting one frees it.

Move Earth | transmutation | druid sorcerer wizard
1 action | 120 feet | Up to 2 hours | neither shape earth concentration
> nothing
Every 10 minutes, reshape a 40-foot square of soil, sand or clay by up to 20 feet: trench, bank or pillar. It
is too slow to trap anyone and leaves stone alone.

Planar Ally | conjuration | cleric
10 minutes | 60 feet | Instantaneous | neither summon light
> nothing
A great power sends a celestial, elemental or fiend, free to refuse you. It asks about 100 gold a minute,
1,000 an hour or 10,000 a day.

Programmed Illusion | illusion | bard wizard
1 action | 120 feet | Until dispelled | neither veil light
> nothing
A scene of up to 5 minutes, within a 30-foot cube, plays whenever your trigger occurs within 30 feet, then
rests for 10. Touch or Investigation against your DC exposes it.

Sunbeam | evocation | druid sorcerer wizard
1 action | Self | Up to 1 minute | foe harm light concentration | radiant
> con save, 6d8 radiant, half on a save; later the same
A line of sunlight 60 feet long: 6d8 radiant and blinded until your next turn; a Con save halves it and keeps
sight. Undead and oozes save at disadvantage. Each later action fires it again.

Transport via Plants | conjuration | druid
1 action | 10 feet | 1 round | neither move nature
> nothing
For a round, a Large plant is a door to any other that you have seen or touched on this plane.

True Seeing | divination | bard cleric sorcerer warlock wizard
1 action | Touch | 1 hour | friend reveal light
> nothing
A willing creature has truesight for 120 feet, spots magically hidden doors, and sees into the Ethereal Plane.

Wall of Ice | evocation | wizard
1 action | 120 feet | Up to 10 minutes | foe harm water concentration | cold
> dex save, 10d6 cold, half on a save; later con save, 5d6 cold, half on a save
Ten 10-foot panels or a dome of ice (AC 12, 30 hit points each, vulnerable to fire). Those in its way take
10d6 cold, Dex save for half. Crossing a broken panel deals 5d6 cold, Con save for half.

Wall of Thorns | conjuration | druid
1 action | 120 feet | Up to 10 minutes | foe harm nature concentration | piercing
> dex save, 7d8 piercing, half on a save; later dex save, 7d8 slashing, half on a save
A hedge 60 feet long, or a ring 20 across, blocks sight: 7d8 piercing to those in it, Dex save for half. Each
foot through it costs four, and entering or ending a turn there deals 7d8 slashing, with the same save.

Wind Walk | transmutation | druid
1 minute | 30 feet | 8 hours | friend move air
> nothing
You and ten willing creatures become cloud, flying at 300 feet and resisting nonmagical weapons, able only to
Dash. Changing form either way takes a minute.

Word of Recall | conjuration | cleric
1 action | 5 feet | Instantaneous | neither move light
> nothing
You and five willing creatures beside you appear in a sanctuary of your god that you dedicated with this
spell. With none, nothing happens.
)spells",
