R"spells(
Arcane Sword | evocation | bard wizard
1 action | 60 feet | Up to 1 minute | foe harm concentration | force
> melee attack, 3d10 force; later the same
A floating blade makes a melee spell attack for 3d10 force. Each later bonus action moves it 20 feet and
strikes again.

Conjure Celestial | conjuration | cleric
1 minute | 90 feet | Up to 1 hour | neither summon light concentration
> nothing
A celestial of CR 4 or less obeys your voice, within its nature.

Delayed Blast Fireball | evocation | sorcerer wizard
1 action | 150 feet | Up to 1 minute | foe harm fire concentration | fire
> nothing; later dex save, 12d6 fire, half on a save
A bead waits until the spell ends, then bursts over a 20-foot radius: 12d6 fire, plus 1d6 for each of your
turns it waited, Dex save for half. Whoever touches it makes a Dex save to throw it 40 feet, or sets it off.

Divine Word | evocation | cleric
1 bonus action | 30 feet | Instantaneous | foe harm light
> cha save
Those you choose who hear make a Cha save. By hit points left: 50 or fewer, deaf for a minute; 40, also blind,
for 10; 30, also stunned, for an hour; 20, dead. Celestials, elementals, fey and fiends that fail go home for
a day.

Etherealness | transmutation | bard cleric sorcerer warlock wizard
1 action | Self | 8 hours | neither move shadow
> nothing
You step into the Border Ethereal, where you see 60 feet of the grey world and pass through it in any
direction, untouchable. Returning inside something deals 2 force for each foot you are shunted.

Finger of Death | necromancy | sorcerer warlock wizard
1 action | 60 feet | Instantaneous | foe harm shadow | necrotic
> 1 target, con save, 7d8 + 30 necrotic, half on a save
One creature takes 7d8 + 30 necrotic, Con save for half. A humanoid slain by it rises on your next turn as
your zombie for good.

Fire Storm | evocation | cleric druid sorcerer
1 action | 150 feet | Instantaneous | foe harm fire | fire
> dex save, 7d10 fire, half on a save
Ten joined 10-foot cubes of flame: 7d10 fire, Dex save for half. You may spare the plants.

Forcecage | evocation | bard warlock wizard
1 action | 100 feet | 1 hour | foe hinder
> nothing; later cha save
A barred 20-foot cage or solid 10-foot box of force traps those inside, with no save. Teleporting out takes a
Cha save. It cannot be dispelled.

Magnificent Mansion | conjuration | bard wizard
1 minute | 300 feet | 24 hours | neither shape
> nothing
A door, for your guests alone, leads to a house of fifty 10-foot cubes, with a banquet for 100 and as many
ghostly servants. All are turned out when it ends.

Mirage Arcane | illusion | bard druid wizard
10 minutes | Sight | 10 days | neither veil nature
> nothing
A square mile looks, sounds, smells and feels like other land, with buildings added or changed and difficult
terrain made or cleared. Creatures are not disguised.

Plane Shift | conjuration | cleric druid sorcerer warlock wizard
1 action | Touch | Instantaneous | neither move
> melee attack, cha save
You and eight willing creatures, hand in hand, go to another plane. Or send a foe there: melee spell attack,
then a Cha save.

Prismatic Spray | evocation | sorcerer wizard
1 action | Self | Instantaneous | foe harm light
> dex save, 10d6, half on a save, rolls 1d8 for the colour
Each creature in a 60-foot cone makes a Dex save and rolls a d8. 1-5: 10d6 fire, acid, lightning, poison or
cold, half on a save. 6: restrained, and stone after three failed Con saves before three made. 7: blind, then
a Wis save or sent to another plane. 8: two rays.

Project Image | illusion | bard wizard
1 action | 500 miles | Up to 24 hours | neither veil mind concentration
> nothing
A bodiless double appears at a place you have seen. An action moves it and makes it talk; a bonus action swaps
your senses for its own. Damage ends it; touch or Investigation against your DC exposes it.

Regenerate | transmutation | bard cleric druid
1 minute | Touch | 1 hour | friend mend nature healing
> 1 target, heals 4d8 + 15; later 1 target, heals 1
One creature heals 4d8 + 15, then 1 more each turn. Lost limbs regrow in 2 minutes.

Resurrection | necromancy | bard cleric
1 hour | Touch | Instantaneous | friend mend light healing
> nothing
A willing creature dead for up to a century, not of old age, returns whole and at full hit points. It has -4
to attacks, saves and checks, easing by 1 with each long rest.

Reverse Gravity | transmutation | druid sorcerer wizard
1 action | 100 feet | Up to 1 minute | foe hinder earth concentration
> dex save
Everything loose in a cylinder of 50-foot radius falls 100 feet upward, and down again when the spell ends. A
Dex save grabs something fixed.

Sequester | transmutation | wizard
1 action | Touch | Until dispelled | neither veil shadow
> nothing
An object or willing creature is invisible and hidden from divination, and a creature sleeps without ageing,
until it is damaged or a condition you set is met.

Simulacrum | illusion | wizard
12 hours | Touch | Until dispelled | neither summon water
> nothing
A snow copy of a beast or humanoid obeys you, with half its hit points and no gear. It never learns or regains
spells, and melts at 0. You may have one.

Symbol | abjuration | bard cleric wizard
1 minute | Touch | Until dispelled | foe hinder | necrotic
> nothing; later con save, 10d10 necrotic, half on a save
A hidden glyph, once triggered, fills a 60-foot radius for 10 minutes with one of: death (10d10 necrotic, Con
save for half), or a minute of discord or pain (Con save), fear, sleep or stunning (Wis), despair (Cha) or
madness (Int).

Teleport | conjuration | bard sorcerer wizard
1 action | 10 feet | Instantaneous | neither move
> rolls 1d100 for where it lands
You and eight willing creatures go anywhere on this plane. It is sure with a circle or a keepsake of the
place; else it lands true 76% of the time if well known, 47% if visited, 27% if glimpsed or described. A
mishap deals 3d10 force and rolls again.
)spells",
