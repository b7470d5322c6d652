R"spells(
Animal Shapes | transmutation | druid
1 action | 30 feet | Up to 24 hours | friend empower nature concentration
> nothing
Any willing creatures become beasts up to Large and CR 4, keeping their minds but not their spells, and
reverting at 0 hit points. An action gives them new shapes.

Antimagic Field | abjuration | cleric wizard
1 action | Self | Up to 1 hour | neither ward concentration
> nothing
Within 10 feet of you no spell works, magic items are ordinary, and summoned things wink out until the field
moves on. Only artifacts and gods ignore it.

Antipathy/Sympathy | enchantment | druid wizard
1 hour | 60 feet | 10 days | neither beguile mind
> wis save; later the same
A thing, or a 200-foot cube, repels or lures one kind of creature. On sight or within 60 feet: Wis save or
flee frightened, or be drawn in and unable to leave. They save again once away, or when the lure hurts them.

Clone | necromancy | wizard
1 hour | Touch | Instantaneous | neither summon shadow
> nothing
A spare body grows in a sealed vessel over 120 days. From then on, if the original dies, its soul wakes there.

Control Weather | transmutation | cleric druid wizard
10 minutes | Self | Up to 8 hours | neither shape air concentration
> rolls 1d4 tens of minutes for a change; later the same
Outdoors, you shift the rain, warmth and wind for 5 miles around, each by one step at a time. A change takes
1d4 x 10 minutes.

Demiplane | conjuration | warlock wizard
1 action | 60 feet | 1 hour | neither shape shadow
> nothing
A shadowy door opens on an empty 30-foot room outside the world, or on one you have made or know. Whatever is
inside when the door fades stays there.

Dominate Monster | enchantment | bard sorcerer warlock wizard
1 action | 60 feet | Up to 1 hour | foe beguile mind concentration
> 1 target, wis save; later the same
Any one creature makes a Wis save, with advantage if your side is fighting it, or obeys your thoughts; your
action steers it exactly. It saves again whenever hurt.

Earthquake | evocation | cleric druid sorcerer
1 action | 500 feet | Up to 1 minute | foe harm earth concentration | bludgeoning
> dex save; later the same
A 100-foot radius heaves as difficult terrain. Each round: Dex save or fall prone, and 50 bludgeoning to
buildings. Casters need a Con save to concentrate. 1d6 fissures open, 1d10 x 10 feet deep; a collapse deals
5d6 and buries, Dex save for half and to stay clear.

Feeblemind | enchantment | bard druid warlock wizard
1 action | 150 feet | Instantaneous | foe hinder mind | psychic
> 1 target, int save, 4d6 psychic, full on a save
One creature takes 4d6 psychic and makes an Int save, or its Intelligence and Charisma drop to 1: no speech,
no spells. It saves again every 30 days; Greater Restoration or Heal cures it.

Glibness | transmutation | bard warlock
1 action | Self | 1 hour | friend empower mind
> nothing
Your Charisma checks roll at least 15 on the die, and magic reports all you say as true.

Holy Aura | abjuration | cleric
1 action | Self | Up to 1 minute | friend ward light concentration
> nothing; later 1 target, con save
Those you choose within 30 feet have advantage on saves and are attacked at disadvantage. A fiend or undead
that hits one in melee makes a Con save or is blinded until the spell ends.

Incendiary Cloud | conjuration | sorcerer wizard
1 action | 150 feet | Up to 1 minute | foe harm fire concentration | fire
> dex save, 10d8 fire, half on a save; later the same
Burning smoke of 20-foot radius blocks sight and drifts 10 feet away each turn. Being there now, entering or
ending a turn there: 10d8 fire, Dex save for half.

Maze | conjuration | wizard
1 action | 60 feet | Up to 10 minutes | foe hinder mind concentration
> nothing
One creature vanishes into a labyrinth, with no save. An action and a DC 20 Intelligence check lead it back to
where it stood, as does the spell's end.

Mind Blank | abjuration | bard wizard
1 action | Touch | 24 hours | friend ward mind
> nothing
A willing creature is immune to psychic damage, charm, mind reading and divination, even by Wish.

Power Word Stun | enchantment | bard sorcerer warlock wizard
1 action | 60 feet | Instantaneous | foe hinder mind
> nothing
One creature with 150 hit points or fewer is stunned at once, until it makes a Con save at the end of a turn.

Sunburst | evocation | druid sorcerer wizard
1 action | 150 feet | Instantaneous | foe harm light | radiant
> con save, 12d6 radiant, half on a save
Sunlight floods a 60-foot radius: 12d6 radiant and blinded for a minute; a Con save halves it and keeps sight.
The blind save again each turn. Undead and oozes save at disadvantage. Magical darkness ends.
)spells",
