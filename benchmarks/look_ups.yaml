# Model-written questions, each with a few words that the right passage holds. The numbers were tuned on these.
cold-soldier.txt:
  what do we need to play: writing implements
  how many people can play: two people
  ways the soldier could have died: disease, murder
  what is the weapon: wreaks great harm
  are there other zombies with me: or a horde
  who comes up with the villain's plan: finds abhorrent
  how do I set up the deck: Remove both Jokers
  can my character talk: emphatic grunting
  how does the first turn start: first experience
  am I allowed to say what the soldier is thinking: inner monologue
  how many cards does the GM flip for the obstacle: top three cards
  what happens on a tie: is not higher
  how often can I use my weapon: Once per turn
  how do I get cards into my hold: brief memory
  when can I refuse an order: high enough to defeat
  do I lose a card when I fail: Discard one card
  who narrates when I resist: You narrate the outcome
  what happens to the cards after a turn: except for the current
  can the GM put off the ending: One more turn
  someone drew the joker: set it aside
  what can be at stake in the finale: cherished thing
  how is the winner decided at the end: five-card poker hand
  what if I lose the final hand: irretrievably
  can we play a sequel with the same character: same character sheet
  do I get a second weapon next game: add a new weapon
  can the soldier finally die: final death
  endgame: the game will end
  who adapted it: Adapted for
  could I scribble a message for someone: No writing
  do I have a claw or something: wreaks great harm
  is my boss a wizard: powerful sorcerer
  could it be set in ancient Rome: in the past
  do I jot anything down: Write both
  what if I say no to him: fully defied
  do we need dice: writing implements
  who drew the picture: Image by
  can I peek at the instructions while we go: consult these rules
  could I have been hit by a bus: or accident
  does a flush beat a straight: poker
  is there a website: Web-address
dulce-et-decorum.txt:
  how many players does it need: Four plus one
  what genre is this: War tragedy
  which Greek play is it based on: Trojan Women
  do I need to know a lot of history: historical imprecision
  should I play music: considered music
  what colour pens do I need: Marking pens
  what is the safe word: safety phrase
  is there a minimum age: age limit
  tips for reading a poem out loud: slowly and clearly
  why did the nurse sign up: out of boredom
  how many minor characters does each player run: secondary characters
  what is the captain like: upper-class twit
  how do you earn the sergeant's respect: gain his respect
  who writes to the families of the dead: clichéd letters
  how do we decide who dies: red cards
  what if someone forgets to use their fact: nastily throw
  what does being heroic do: ace of hearts
  a player wants to do something suicidal: get killed
  what happens when lust for life hits zero: commits suicide
  can a lost belief be regained: not coming back
  can special coping cards be reused: only be used
  when does a character get hurt: or a card says
  how long is the war scene: 12 minutes
  where should Camilla's player sit: two seats
  what is a curveball: unfair treatment
  how does the counting warm-up work: close their eyes and count
  which word starts the association game: Start off with
  who should get Rupert: most introverted
  can players choose their own characters: self casting
  can two people befriend the same character: same secondary friend
  how many black cards in set one: ten black
  which poem goes with the first set: Flanders Fields
  what does Tom have to fetch: gold
  who attacks Rupert: kicks and blows
  special coping actions in set three: Love and Recklessness
  when should I skip Charles's interlude: single instance of harm
  can main characters become friends with each other: possible for primaries
  can the main characters die in the last set: now targets
  what do we do after the game is over: share their impressions
  what do I need to play gallows humour: Only if your lust
  conditions for hate: wipe out
  when was conscription brought in: draft was instituted
  how deep are the trenches: meters deep
  when was penicillin discovered: Fleming
  what if a dead character has a homecoming: dead primary frame
  when can we take a break: brief break
  who proofread it: language consultant
  any novels worth a look: All Quiet
  what furniture do I need: table for playing
  is it ok for kids: age limit
  somebody is getting upset: safety phrase
  can I crack jokes with them: buddy
  who is the religious one: Charles in Jesus
  what does the creepy old guy look like: walrus
  can I get drunk: Chemical comfort
  what are the paperclips for: track markers
  who gets beaten up: kicks and blows
  do I dim the room: Lower the lights
  phosgene: Phosgene Gas
  what does making a new friend cost: and make a friend
nethack.txt:
  what is the goal of the game: retrieve the Amulet
  which class fights without weapons: Monks are
  how do I get through a locked door: pick the lock
  can monsters open doors: shutting out
  how do I find hidden passages: Secret
  is it safe to pray right at the start: Praying too soon
  how do I sacrifice a corpse: find an altar
  how do I buy something from a shopkeeper: pay
  does my dog follow me down the stairs: follow you up and down
  can I ride a horse: ridden
  what happens if I wear something cursed: stick
  what does charisma affect: prices
  what if I carry too much: Burdened
  how many rings can I wear: two rings
  is a lower armour class better: the lower
  what happens when I get hungry: faint
  how do I fight with two weapons: two-weapon
  can I meet my previous dead character: former adventurer
  do wands run out: charges
  what counts as vegan: vegan
# None of the books answers these.
unanswered:
  - how do I bake sourdough bread
  - what is the capital of Australia
  - how fast does a starship travel at warp
  - who won the world cup
  - how do I change a car tyre
  - mortgage interest rates
  - how does hacking work in cyberspace
  - what is the weather tomorrow
  - how do I castle in chess
  - photosynthesis
  - what is the wifi password
  - how much does a laser rifle cost
  - how does grappling work
  - recipe for pancakes
  - what is the offside rule
  - asdf qwerty
