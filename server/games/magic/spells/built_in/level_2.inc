R"spells(
Acid Arrow | evocation | wizard
1 action | 90 feet | Instantaneous | foe harm water | acid
> ranged attack, 4d4 acid, half on a miss; later 1 target, 2d4 acid
Ranged spell attack for 4d4 acid, and 2d4 more when the target's next turn ends. A miss splashes for half of
the 4d4.

Aid | abjuration | cleric paladin
1 action | 30 feet | 8 hours | friend mend light healing
> 3 targets, heals 5
Up to three creatures gain 5 hit points, both current and maximum.

Alter Self | transmutation | sorcerer wizard
1 action | Self | Up to 1 hour | friend empower water concentration
> nothing
Take gills and a swim speed, a new face and build, or magical claws (1d6, +1 to hit and damage). An action
switches between them.

Animal Messenger | enchantment | bard druid ranger
1 action | 30 feet | 24 hours | neither summon nature ritual
> nothing
A Tiny beast takes 25 words to someone you describe at a place you have been, covering 50 miles a day on the
wing or 25 on foot.

Arcane Lock | abjuration | wizard
1 action | Touch | Until dispelled | neither ward earth
> nothing
A door, window or chest opens only for those you choose or to a password. The DC to force or pick it rises by
10. Knock lifts this for 10 minutes.

Arcanist's Magic Aura | illusion | wizard
1 action | Touch | 24 hours | neither veil
> nothing
An object or willing creature lies to divinations: it reads as magical or mundane, as another school, or as
another creature type or alignment.

Augury | divination | cleric
1 minute | Self | Instantaneous | neither reveal ritual
> nothing
Describe a plan for the next half hour and the DM answers weal, woe, both or neither. Each further casting
before a long rest adds a 25% chance of a random answer.

Barkskin | transmutation | druid ranger
1 action | Touch | Up to 1 hour | friend ward nature concentration
> nothing
A willing creature's AC is at least 16.

Blindness/Deafness | necromancy | bard cleric sorcerer wizard
1 action | 30 feet | 1 minute | foe hinder shadow
> 1 target, con save; later the same
One creature makes a Con save or is blinded or deafened, as you choose. It saves again after each of its
turns.

Blur | illusion | sorcerer wizard
1 action | Self | Up to 1 minute | friend veil air concentration
> nothing
Attacks on you have disadvantage, unless the attacker needs no eyes or sees through illusions.

Branding Smite | evocation | paladin
1 bonus action | Self | Up to 1 minute | friend empower light concentration | radiant
> nothing; later 1 target, 2d6 radiant
Your next weapon hit deals 2d6 radiant more. Its victim glows for 5 feet and cannot be invisible while the
spell lasts.

Calm Emotions | enchantment | bard cleric
1 action | 60 feet | Up to 1 minute | foe beguile water concentration
> cha save
Humanoids within 20 feet of a point make a Cha save, and may choose to fail. Those that fail have charm and
fear suspended, or lose their hostility until they or their friends are hurt.

Continual Flame | evocation | cleric wizard
1 action | Touch | Until dispelled | neither shape fire
> nothing
An object burns as brightly as a torch for ever, without heat or air. It can be covered but not put out.

Darkness | evocation | sorcerer warlock wizard
1 action | 60 feet | Up to 10 minutes | neither veil shadow concentration
> nothing
A sphere of 15-foot radius, on a point or a carried object, defeats darkvision and ordinary light, and ends
light spells of level 2 or lower.

Darkvision | transmutation | druid ranger sorcerer wizard
1 action | Touch | 8 hours | friend reveal shadow
> nothing
A willing creature sees 60 feet in the dark.

Detect Thoughts | divination | bard sorcerer wizard
1 action | Self | Up to 1 minute | neither reveal mind concentration
> nothing; later 1 target, wis save
Each action reads one mind's surface within 30 feet, or finds hidden thinkers. Digging deeper is noticed, and
a Wis save ends the spell. Needs Intelligence above 3 and a language.

Enhance Ability | transmutation | bard cleric druid sorcerer
1 action | Touch | Up to 1 hour | friend empower nature concentration
> nothing
One creature has advantage on checks of one ability. Con also gives 2d6 temporary hit points, Str doubles its
load, and Dex makes falls of 20 feet harmless.

Enlarge/Reduce | transmutation | sorcerer wizard
1 action | 30 feet | Up to 1 minute | friend empower earth concentration
> 1 target, con save
A creature or object grows a size (advantage on Str checks and saves, +1d4 weapon damage) or shrinks one
(disadvantage, -1d4). The unwilling resist with a Con save.

Enthrall | enchantment | bard warlock
1 action | 60 feet | 1 minute | foe beguile mind
> wis save
Those you choose who hear you make a Wis save, with advantage if fighting you, or have disadvantage on
Perception to notice anyone else. The uncharmable are spared.

Find Steed | conjuration | paladin
10 minutes | 30 feet | Instantaneous | neither summon light
> nothing
A loyal spirit becomes your warhorse, pony, camel, elk or mastiff, with Intelligence 6 or more. You share
thoughts within a mile, and while you ride, spells on yourself can cover it too.

Find Traps | divination | cleric druid ranger
1 action | 120 feet | Instantaneous | neither reveal earth
> nothing
You learn whether any trap lies in your line of sight, and the kind of danger, but not where it is.

Flame Blade | evocation | druid
1 bonus action | Self | Up to 10 minutes | foe harm fire concentration | fire
> melee attack, 3d6 fire; later the same
A sword of fire lights 10 feet around your hand. Each action spent on it is a melee spell attack for 3d6 fire.

Flaming Sphere | conjuration | druid wizard
1 action | 60 feet | Up to 1 minute | foe harm fire concentration | fire
> dex save, 2d6 fire, half on a save; later the same
A 5-foot ball of fire rolls 30 feet for a bonus action. Anyone it rams, or who ends a turn beside it, takes
2d6 fire, Dex save for half.

Gentle Repose | necromancy | cleric wizard
1 action | Touch | 10 days | neither ward shadow ritual
> nothing
A corpse neither rots nor rises as undead, and these days do not count against the time limit for reviving it.

Gust of Wind | evocation | druid sorcerer wizard
1 action | Self | Up to 1 minute | foe hinder air concentration
> str save; later the same
A gale 60 feet long and 10 wide. Starting a turn in it means a Str save or a 15-foot shove; moving toward you
costs double. It clears gas and snuffs flames. A bonus action turns it.

Heat Metal | transmutation | bard druid
1 action | 60 feet | Up to 1 minute | foe harm fire concentration | fire
> 1 target, con save, 2d8 fire, full on a save; later the same
Worked metal glows: 2d8 fire to whoever touches it, again for each bonus action you spend. The holder makes a
Con save or drops it; keeping it means disadvantage on attacks and checks for a round.

Hold Person | enchantment | bard cleric druid sorcerer warlock wizard
1 action | 60 feet | Up to 1 minute | foe hinder mind concentration
> 1 target, wis save; later the same
One humanoid makes a Wis save or is paralysed. It saves again after each of its turns.

Invisibility | illusion | bard sorcerer warlock wizard
1 action | Touch | Up to 1 hour | friend veil air concentration
> nothing
One creature and its gear are invisible until it attacks or casts a spell.

Knock | transmutation | bard sorcerer wizard
1 action | 60 feet | Instantaneous | neither move earth
> nothing
One lock, bar or jam gives way, with a rap heard for 300 feet. An Arcane Lock is lifted for 10 minutes.

Lesser Restoration | abjuration | bard cleric druid paladin ranger
1 action | Touch | Instantaneous | friend mend water healing
> nothing
Cures one creature of a disease, or of being blinded, deafened, paralysed or poisoned.

Levitate | transmutation | sorcerer wizard
1 action | 60 feet | Up to 10 minutes | neither move air concentration
> 1 target, con save
A creature or object of up to 500 pounds rises as far as 20 feet and hangs there; you can raise or lower it 20
feet a turn. The unwilling resist with a Con save. It lands softly.

Locate Animals or Plants | divination | bard druid ranger
1 action | Self | Instantaneous | neither reveal nature ritual
> nothing
Name a kind of beast or plant, and learn which way and how far the nearest is, within 5 miles.

Locate Object | divination | bard cleric druid paladin ranger wizard
1 action | Self | Up to 10 minutes | neither reveal earth concentration
> nothing
You sense the direction of an object you know, or the nearest of a kind, within 1,000 feet. Lead blocks it.

Magic Mouth | illusion | bard wizard
1 minute | 30 feet | Until dispelled | neither veil air ritual
> nothing
An object speaks up to 25 words in your voice when something you specify is seen or heard within 30 feet of
it, once or every time.

Magic Weapon | transmutation | paladin wizard
1 bonus action | Touch | Up to 1 hour | friend empower earth concentration
> nothing
An ordinary weapon becomes magical, with +1 to hit and damage.

Mirror Image | illusion | sorcerer warlock wizard
1 action | Self | 1 minute | friend veil mind
> nothing
Three doubles of you, with AC 10 + your Dex modifier. An attack goes to a double on a d20 of 6+ with three
left, 8+ with two, 11+ with one; a hit pops it.

Misty Step | conjuration | sorcerer warlock wizard
1 bonus action | Self | Instantaneous | neither move water
> nothing
You vanish in mist and appear at a free spot you can see within 30 feet.

Moonbeam | evocation | druid
1 action | 120 feet | Up to 1 minute | foe harm light concentration | radiant
> con save, 2d10 radiant, half on a save; later the same
A column of 5-foot radius, 40 feet tall. Entering it or starting a turn there: 2d10 radiant, Con save for
half. Shapechangers save at disadvantage and revert on a failure. An action moves it 60 feet.

Pass Without Trace | abjuration | druid ranger
1 action | Self | Up to 1 hour | friend veil shadow concentration
> nothing
You and those you choose within 30 feet have +10 to Stealth and leave no trail that can be followed without
magic.

Prayer of Healing | evocation | cleric
10 minutes | 30 feet | Instantaneous | friend mend light healing
> 6 targets, heals 2d8 + mod
Up to six creatures each heal 2d8 + your casting modifier. Does nothing for undead or constructs.

Protection from Poison | abjuration | cleric druid paladin ranger
1 action | Touch | 1 hour | friend ward nature
> nothing
Cures one poison in a creature, which then resists poison damage and saves against being poisoned with
advantage.

Ray of Enfeeblement | necromancy | warlock wizard
1 action | 60 feet | Up to 1 minute | foe hinder shadow concentration
> ranged attack; later 1 target, con save
Ranged spell attack. On a hit the target's Strength weapon attacks deal half damage, until it makes a Con save
at the end of a turn.

Rope Trick | transmutation | wizard
1 action | Touch | 1 hour | neither move
> nothing
A rope of up to 60 feet stands on end, leading to a hidden pocket that holds eight. Those inside can see out;
no attack or spell passes. All drop out when it ends.

Scorching Ray | evocation | sorcerer wizard
1 action | 120 feet | Instantaneous | foe harm fire | fire
> 3 strikes, ranged attack, 2d6 fire
Three rays, at one target or several. Each is a ranged spell attack for 2d6 fire.

See Invisibility | divination | bard sorcerer wizard
1 action | Self | 1 hour | friend reveal light
> nothing
Invisible things are plain to you, and you glimpse the Ethereal Plane.

Shatter | evocation | bard sorcerer warlock wizard
1 action | 60 feet | Instantaneous | foe harm air | thunder
> con save, 3d8 thunder, half on a save
A shriek fills a sphere of 10-foot radius: 3d8 thunder, Con save for half, at disadvantage for creatures of
stone, crystal or metal. Loose objects are damaged too.

Silence | illusion | bard cleric ranger
1 action | 120 feet | Up to 10 minutes | foe hinder air concentration ritual
> nothing
No sound lives in a sphere of 20-foot radius. Those inside are deafened, take no thunder damage, and cannot
cast spoken spells.

Spider Climb | transmutation | sorcerer warlock wizard
1 action | Touch | Up to 1 hour | friend move earth concentration
> nothing
A willing creature walks on walls and ceilings at full speed with its hands free.

Spike Growth | transmutation | druid ranger
1 action | 150 feet | Up to 10 minutes | foe harm nature concentration | piercing
> nothing; later 2d4 piercing
Hidden thorns make a 20-foot radius difficult terrain, dealing 2d4 piercing for every 5 feet crossed. A
newcomer spots them with Perception against your DC.

Spiritual Weapon | evocation | cleric
1 bonus action | 60 feet | 1 minute | foe harm light | force
> melee attack, 1d8 + mod force; later the same
A floating weapon makes a melee spell attack for 1d8 + your casting modifier force. Each later bonus action
moves it 20 feet and strikes again.

Suggestion | enchantment | bard sorcerer warlock wizard
1 action | 30 feet | Up to 8 hours | foe beguile mind concentration
> 1 target, wis save
A creature that understands you makes a Wis save or follows a reasonable-sounding proposal of a sentence or
two. Plain self-harm fails, and hurting it ends the spell.

Warding Bond | abjuration | cleric
1 action | Touch | 1 hour | friend ward light
> nothing
While within 60 feet of you, a willing creature has +1 to AC and saves and resists all damage, but you suffer
whatever damage it takes. Ends if you drop.

Web | conjuration | sorcerer wizard
1 action | 60 feet | Up to 1 hour | foe hinder nature concentration
> dex save; later the same
Webs fill a 20-foot cube as difficult terrain. Entering or starting a turn there: Dex save or restrained,
until an action and a Str check against your DC. Burning webs deal 2d4 fire.

Zone of Truth | enchantment | bard cleric paladin
1 action | 60 feet | 10 minutes | foe beguile light
> cha save; later the same
Entering or starting a turn in a sphere of 15-foot radius: Cha save or tell no lie there. You know who failed.
They know too, and may dodge the question.
)spells",
