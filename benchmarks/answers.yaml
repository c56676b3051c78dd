# Model-written questions, each with a pattern that the spoken answer must match. Null: the book does not tell.
tuning:
  srd5.md:
    what is an orc's armor class: 'Class:? 13'
    what's the AC of an owlbear: '13'
    troll armour class: '15'
    how many hit points does a zombie have: '22'
    how much health does a bugbear have: '27'
    kobold hp: '\b5\b'
    how many hit points do skeletons have: '13'
    how fast is a wolf: '40'
    how fast can a griffon fly: '80'
    what's the speed of a dire wolf: '50'
    what is the challenge rating of a young red dragon: 'Challenge 10'
    what CR is a mimic: 'Challenge 2'
    how much xp is an ogre worth: '450'
    what is a hill giant's strength: '21'
    what's the dexterity of a bandit captain: '16'
    what languages does a gnoll speak: 'Languages Gnoll'
    what is a ghoul immune to: 'poison'
    what are skeletons vulnerable to: 'bludgeoning'
    does a kobold have darkvision: '60'
    what is the passive perception of a guard: '12'
    how much damage does an ogre's greatclub do: '2d8'
    what does a wolf's bite do: '2d4'
    what's the bandit's attack bonus with a scimitar: '\+3'
    how much does a troll regenerate: '10 hit points'
    what does pack tactics do: 'advantage'
    what is the DC of an adult red dragon's fire breath: 'DC 21'
    what size is a hydra: 'Huge'
    what alignment is a unicorn: 'lawful good'
    what's a giant spider's stealth bonus: '\+7'
    what is the range of magic missile: '120'
    how far can I cast eldritch blast: '120'
    how long does mage armor last: '8 hours'
    what's the duration of haste: '1 minute'
    how long does it take to cast identify: '1 minute'
    casting time for find familiar: '1 hour'
    what components does revivify need: 'diamond'
    what level is counterspell: '3rd'
    what school of magic is misty step: 'conjuration'
    does bless need concentration: 'Concentration'
    how much damage does lightning bolt do: '8d6'
    how much damage does fire bolt deal: '1d10'
    how much does cure wounds heal: '1d8'
    what saving throw is hold person: 'Wisdom'
    how big is the radius of a fireball: '20-foot'
    what does the shield spell do: '\+5'
    how far can I teleport with misty step: '30 feet'
    how many darts does magic missile make: 'three'
    what does guidance do: 'd4'
    who can cast healing word: 'Cleric'
    how much does a greataxe cost: '30 gp'
    how much damage does a rapier do: '1d8'
    what's the damage of a heavy crossbow: '1d10'
    how heavy is a maul: '10 lb'
    what is the range of a longbow: '150/600'
    how much is plate armor: '1,500'
    what AC does chain mail give: '16'
    price of a riding horse: '75 gp'
    how much does hempen rope cost: '1 gp'
    how much does a backpack weigh: '5 lb'
    how much are thieves tools: '25 gp'
    what does a modest lifestyle cost: '1 gp'
    how much does a potion of healing restore: '2d4'
    how much xp do I need for level five: '6,500'
    what is the proficiency bonus at level 9: '\+4'
    how many rages does a sixth level barbarian get: '\b4\b'
    how much sneak attack does a level 7 rogue have: '4d6'
    what is the wizard's hit die: 'd6'
    what saving throws is a fighter proficient in: 'Strength, Constitution'
    what happens at exhaustion level three: 'attack rolls'
    what is the DC for a hard task: '20'
    what's the modifier for a score of 16: '\+3'
    how far can you travel in a day at a normal pace: '24 miles'
    what is a dwarf's speed: '25'
    how long do elves live: '750'
    how tall are halflings: '3 feet'
    what does second wind do: '1d10'
    how long does rage last: '1 minute'
    what does uncanny dodge do: 'halve'
    how much can lay on hands heal: '5'
    what does the grappled condition do: 'speed becomes 0'
    what happens when you are blinded: "can't see"
    what does poisoned do: 'disadvantage'
    can a stunned creature move: "can't move"
    how much falling damage do you take: '1d6'
    how long can I hold my breath: '1 \+'
    how long is a short rest: '1 hour'
    how long is a long rest: '8 hours'
    what does half cover give: '\+2'
    how do death saving throws work: '10 or higher|special saving throw'
    what happens if I roll a one on a death save: 'two failures'
    how do I stabilize a dying creature: 'DC 10'
    what happens on a critical hit: 'twice|extra dice'
    when do I get an opportunity attack: 'out of your reach'
    how far can I long jump: 'Strength score'
    how much can I carry: '15'
    how much movement does it take to stand up: 'half'
    what does the dodge action do: 'disadvantage'
    how do I grapple someone: 'Athletics|special melee attack'
    what is the DC to keep concentration: '10 or half'
    how many magic items can I attune to: 'three'
    how long is a round: '6 seconds|six seconds'
    how does difficult terrain work: 'extra foot|half speed|2 feet'
    do temporary hit points stack: "can't be added"
    how do you determine initiative: 'Dexterity check'
    how long does a torch burn: '1 hour'
    how much can a bag of holding hold: '500 pounds'
    what does a cloak of protection do: '\+1'
    how many charges does a wand of magic missiles have: '7'
    how rare is a vorpal sword: 'legendary'
    how much water does a character need each day: 'gallon'
    what does the finesse property mean: 'Strength or Dexterity'
    how long does it take to put on heavy armor: '10 minutes'
    can I attack with two weapons: 'bonus action'
    how many silver pieces are in a gold piece: 'ten silver|\b10\b'
    what is a beholder's armor class: null
    how many hit points does a mind flayer have: null
    how fast is a displacer beast: null
    what is the range of witch bolt: null
    how much damage does a laser pistol do: null
    how much does a musket cost: null
    what does the sharpshooter feat do: null
    what is the artificer's hit die: null
    how long do tabaxi live: null
    who is the lord of Waterdeep: null
    what was the innkeeper called: null
    what do we know about the mill: null
    how does flanking work: null
    what is a goblin's favourite food: null
    what is the capital of France: null
    what time is the pizza coming: null
    how do I hack a computer: null
    who won the world cup: null
    how much stress does a flashback cost: null
    where did we leave the cart: null
  blades.html:
    how much stress does it cost to push yourself: '2 stress'
    what happens if I roll two sixes: 'critical'
    what do I roll with zero dice: 'lowest'
    what does a four or five mean: 'partial|consequence'
    how many actions are there: '12'
    what are the three attributes: 'Insight'
    what are the positions: 'controlled, risky'
    what is the default position: 'risky'
    what happens when I fill my last stress box: 'trauma'
    how many traumas before I retire: 'fourth'
    what does haunted mean: 'reverie'
    how many segments for a daunting obstacle: '8'
    what is a devil's bargain: 'bonus die'
    how much stress does it cost to assist: '1 stress'
    how much stress does resisting cost: '6 stress|six stress'
    which attribute resists physical harm: 'Prowess'
    how much rep do we get for a score: '2 rep'
    how much rep do we need to advance: '12'
    how much coin does it cost to go up a tier: 'x 8'
    what is the maximum turf: '6'
    how much coin does a crew start with: '2 coin'
    what is the maximum wanted level: '4'
    how many downtime activities do I get: 'two'
    what does saboteur do: 'quieter'
    what does the ambush ability give: '\+1d'
    what does pack rats do: 'asset'
    who takes stress in a group action: 'leading|leader'
    how do I replace a destroyed cohort: 'Tier \+2'
    when is armor restored: 'load'
    what do I roll for sheer luck: '1d'
    how many action dots do I assign at character creation: 'four'
    what is the stupor vice: 'oblivion'
    what does tinker do: 'devices|gadget'
    what is potency: 'weaknesses'
    what happens if we give up on a score: 'downtime'
    how long does a session last: 'two to six'
    how much load is light: '3'
    how much stress does a flashback cost: '[012] stress'
    how do I clear stress: 'vice'
    what happens when heat reaches nine: 'wanted level'
    how do I reduce heat: 'action roll|reduce.*heat'
    how much xp do I get for a desperate action: '1 xp'
    what is an engagement roll: 'fortune roll|starting position|situation'
    what happens if I overindulge: 'bad call|trouble'
    what is a goblin's armor class: null
    how many hit points do I have: null
    what is the range of fireball: null
    how does initiative order work with a d20: null
    how much does a horse cost: null
    who rules the city of Doskvol: null
    how do I pilot a spaceship: null
    what was the innkeeper called: null
    what is the weather tomorrow: null
    how much falling damage do I take per ten feet: null
# Written once the numbers were chosen. Tune nothing on these.
checking:
  srd5.md:
    what is the armor class of a gelatinous cube: 'Class:? 6'
    what AC does a hobgoblin have: '18'
    how many hit points does a manticore have: '68'
    how many HP does a black bear have: '19'
    what's a lich's challenge rating: '21'
    how fast does a giant eagle fly: '80'
    how quickly can a crocodile swim: '30'
    what is a commoner's hit points: '\b4\b'
    what's the wisdom of a priest: '16'
    how strong is a minotaur: '18'
    what languages do orcs speak: 'Common, Orc|Orc'
    what is a fire elemental immune to: 'fire|exhaustion'
    what is a werewolf's armor class: '11'
    what damage does a skeleton's shortbow do: '1d6'
    how much damage does a wyvern's stinger deal: '2d6'
    what does a zombie's undead fortitude do: 'Constitution saving'
    how far can a drow see in the dark: '120'
    how many attacks does an owlbear make: 'two'
    what is the range of sacred flame: '60'
    what's the casting time of raise dead: '1 hour'
    how long does invisibility last: '1 hour'
    how long does the fly spell last: '10 minutes'
    what level spell is polymorph: '4th'
    what are the components of sleep: 'sand'
    how much damage does burning hands do: '3d6'
    how much damage does disintegrate deal: '10d6'
    what save does thunderwave need: 'Constitution'
    how many creatures can bless target: 'three'
    how much does healing word heal: '1d4'
    what does mage hand do: 'spectral'
    how big is the cone of cone of cold: '60'
    how much does a shortsword cost: '10 gp'
    what damage does a warhammer do: '1d8'
    how much does chain mail weigh: '55'
    what's the armor class of studded leather: '12'
    what does a spyglass cost: '1,000'
    how much is a warhorse: '400'
    what properties does a dagger have: 'Finesse'
    what is the bard's hit die: 'd8'
    how many ki points does a level 5 monk have: '\b5\b'
    how many cantrips does a first level wizard know: 'three|\b3\b'
    what does action surge do: 'additional action'
    what does cunning action let me do: 'Dash|bonus action'
    what is a halfling's speed: '25'
    what does the lucky trait do: 'reroll'
    what does the paralyzed condition do: 'incapacitated'
    what happens when a creature is restrained: 'speed becomes 0'
    what does being frightened do: 'disadvantage'
    what is three quarters cover: '\+5'
    what does the disengage action do: 'opportunity attacks'
    how does advantage work: 'second d20|higher'
    what happens when I drop to zero hit points: 'unconscious'
    how many death saves do I need to become stable: 'third|three'
    how many hit dice do I get back on a long rest: 'half'
    how high can I jump: '3 \+'
    what does resistance do to damage: 'halved'
    how is passive perception calculated: '10 \+'
    how long can a character go without food: '3 \+'
    what does surprise do: "can't move"
    what is the DC of a very hard check: '25'
    what does a ring of protection give: '\+1'
    what strength do gauntlets of ogre power give: '19'
    how long does a ritual take: '10 minutes'
    what is the maximum falling damage: '20d6'
    what is a githyanki's armor class: null
    how many hit points does a carrion crawler have: null
    what does the hex spell do: null
    what is the range of toll the dead: null
    how much does a revolver cost: null
    what does the great weapon master feat do: null
    what is the speed of an aarakocra: null
    what is the population of Neverwinter: null
    what was the name of the blacksmith: null
    how do I repair a starship engine: null
    what is the wifi password: null
    how do sanity checks work in Call of Cthulhu: null
    when is the next session: null
    who stole the crown: null
  blades.html:
    what is a full success: '\b6\b'
    what happens on a one to three: 'bad outcome|poorly|GM to decide|go wrong'
    how many bonus dice can I get: 'two'
    who picks the action rating: 'player'
    what is the highest action rating at character creation: '\b2\b'
    what does paranoid mean: 'danger everywhere'
    are trauma conditions permanent: 'permanent'
    how many segments is a basic long term project: 'eight'
    what are racing clocks: 'opposed'
    what are the three effect factors: 'potency, scale'
    what bonus do fine items give: '\+1'
    what is a fortune roll for: 'disclaim|determination|uncertain'
    what level of harm is fatal: '\b4\b'
    what is the range of faction status: '-3 to \+3'
    what tier does a crew start at: 'Tier 0'
    how many levels of harm can a cohort take: 'four'
    what are the teamwork maneuvers: 'Assist'
    what does daredevil do: '\+1d'
    what does the analyst ability do: 'two ticks'
    what does forged in the fire give: '\+1d'
    what does war dogs do: 'hold|two downtime'
    what is the gambling vice: 'games of chance'
    what does prowl do: 'traverse|sneak'
    what does turf do: 'rep'
    what do I get on my hunting grounds: '\+1d'
    do resistance rolls always succeed: 'always succeed'
    how much load is heavy: '\b6\b'
    how do I protect a teammate: 'consequence'
    what is the armor class of a guard: null
    how many spell slots do I have: null
    how much does a longsword weigh: null
    how do death saving throws work: null
    what is the capital of Peru: null
    what was the mayor's name: null
    how fast can a dragon fly: null
    how do I cook rice: null
