R"spells(
Acid Splash | conjuration | sorcerer wizard
1 action | 60 feet | Instantaneous | foe harm water | acid
> 2 targets, dex save, 1d6 acid, gains dice
Acid spatters one creature, or two standing side by side. Dex save or 1d6 acid. One more die at caster levels
5, 11 and 17.

Chill Touch | necromancy | sorcerer warlock wizard
1 action | 120 feet | 1 round | foe harm shadow | necrotic
> ranged attack, 1d8 necrotic, gains dice
Ranged spell attack for 1d8 necrotic. Until your next turn the target cannot heal, and if undead it attacks
you at disadvantage. One more die at caster levels 5, 11 and 17.

Dancing Lights | evocation | bard sorcerer wizard
1 action | 120 feet | Up to 1 minute | neither veil light concentration
> nothing
Four floating lamps, or one glowing figure, each dimly lighting 10 feet. Steer them 60 feet as a bonus action;
they must stay within 20 feet of one another.

Druidcraft | transmutation | druid
1 action | 30 feet | Instantaneous | neither shape nature
> nothing
One small wonder of nature: tomorrow's weather foretold, a bud opened, a harmless scent or sound, or a candle
or campfire lit or snuffed.

Eldritch Blast | evocation | warlock
1 action | 120 feet | Instantaneous | foe harm shadow | force
> ranged attack, 1d10 force, gains strikes
Ranged spell attack for 1d10 force. One more beam, with its own attack and target, at caster levels 5, 11 and
17.

Fire Bolt | evocation | sorcerer wizard
1 action | 120 feet | Instantaneous | foe harm fire | fire
> ranged attack, 1d10 fire, gains dice
Ranged spell attack for 1d10 fire; loose flammable things catch. One more die at caster levels 5, 11 and 17.

Guidance | divination | cleric druid
1 action | Touch | Up to 1 minute | friend empower light concentration
> nothing; later rolls 1d4 to add to a check
A willing creature adds 1d4 to one ability check, before or after rolling it, which ends the spell.

Light | evocation | bard cleric sorcerer wizard
1 action | Touch | 1 hour | neither reveal light
> 1 target, dex save
An object up to 10 feet across shines: bright for 20 feet, dim for 20 more. A foe holding or wearing it avoids
this with a Dex save.

Mage Hand | conjuration | bard sorcerer warlock wizard
1 action | 30 feet | 1 minute | neither move air
> nothing
A ghostly hand moves 30 feet for each action you spend, and can open, pour, fetch or carry up to 10 pounds. It
cannot attack or work magic items.

Mending | transmutation | bard cleric druid sorcerer wizard
1 minute | Touch | Instantaneous | neither shape earth
> nothing
One break or tear, a foot long at most, closes without a trace. Lost magic does not come back.

Message | transmutation | bard sorcerer wizard
1 action | 120 feet | 1 round | neither reveal air
> nothing
One creature alone hears your whisper and may whisper back. It goes round corners, but not through a foot of
stone, an inch of metal, lead or magical silence.

Minor Illusion | illusion | bard sorcerer warlock wizard
1 action | 30 feet | 1 minute | neither veil mind
> nothing
A sound, or the still image of an object within a 5-foot cube. Touch exposes an image; so does an action and
an Investigation check against your DC.

Poison Spray | conjuration | druid sorcerer warlock wizard
1 action | 10 feet | Instantaneous | foe harm nature | poison
> 1 target, con save, 1d12 poison, gains dice
A puff of venom at one creature. Con save or 1d12 poison. One more die at caster levels 5, 11 and 17.

Prestidigitation | transmutation | bard sorcerer warlock wizard
1 action | 10 feet | 1 hour | neither shape
> nothing
A parlour trick: sparks or a smell, a small flame lit or snuffed, a cubic foot cleaned, soiled, warmed,
chilled or flavoured, a mark, or a fleeting trinket. Up to three at once.

Produce Flame | conjuration | druid
1 action | Self | 10 minutes | foe harm fire | fire
> ranged attack, 1d8 fire, gains dice; later the same
A flame in your palm lights 10 feet brightly and 10 dimly. Throwing it up to 30 feet ends the spell: ranged
spell attack for 1d8 fire. One more die at caster levels 5, 11 and 17.

Ray of Frost | evocation | sorcerer wizard
1 action | 60 feet | Instantaneous | foe harm water | cold
> ranged attack, 1d8 cold, gains dice
Ranged spell attack for 1d8 cold, and the target is 10 feet slower until your next turn. One more die at
caster levels 5, 11 and 17.

Resistance | abjuration | cleric druid
1 action | Touch | Up to 1 minute | friend ward concentration
> nothing; later rolls 1d4 to add to a save
A willing creature adds 1d4 to one saving throw, before or after rolling it, which ends the spell.

Sacred Flame | evocation | cleric
1 action | 60 feet | Instantaneous | foe harm light | radiant
> 1 target, dex save, 1d8 radiant, gains dice
Holy fire falls on one creature you can see. Dex save, with no help from cover, or 1d8 radiant. One more die
at caster levels 5, 11 and 17.

Shillelagh | transmutation | druid
1 bonus action | Touch | 1 minute | friend empower nature
> nothing
While you hold it, your club or quarterstaff is magical, deals a d8, and may use your casting ability for
attack and damage.

Shocking Grasp | evocation | sorcerer wizard
1 action | Touch | Instantaneous | foe harm air | lightning
> melee attack, 1d8 lightning, gains dice
Melee spell attack, with advantage against metal armour, for 1d8 lightning. The target has no reactions until
its next turn. One more die at caster levels 5, 11 and 17.

Spare the Dying | necromancy | cleric
1 action | Touch | Instantaneous | friend mend shadow healing
> nothing
A living creature at 0 hit points is stable. Does nothing for undead or constructs.

Thaumaturgy | transmutation | cleric
1 action | 30 feet | 1 minute | neither veil light
> nothing
A small omen: your voice trebled, flames flaring or changing colour, a harmless tremor, a sudden sound, an
unlocked door flung open, or strange eyes. Up to three at once.

Thorn Whip | transmutation | druid
1 action | 30 feet | Instantaneous | foe harm nature | piercing
> melee attack, 1d6 piercing, gains dice
A barbed vine lashes out: melee spell attack for 1d6 piercing, and a target no bigger than Large is dragged up
to 10 feet your way. One more die at caster levels 5, 11 and 17.

True Strike | divination | bard sorcerer warlock wizard
1 action | 30 feet | Up to 1 round | friend empower mind concentration
> nothing
You read one target's guard. On your next turn, your first attack on it has advantage.

Vicious Mockery | enchantment | bard
1 action | 60 feet | Instantaneous | foe harm mind | psychic
> 1 target, wis save, 1d4 psychic, gains dice
An insult with teeth, for one creature that hears it. Wis save or 1d4 psychic and disadvantage on its next
attack before its next turn ends. One more die at caster levels 5, 11 and 17.
)spells",
