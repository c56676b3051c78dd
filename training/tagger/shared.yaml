# What every tool's patterns can use, and what is put round them. Model-written.
rules:
  n: "{number:amount}"
  other_n: "{number:aside}"
  name: "{person:who}"
  names: "(<name> and <name>|<name> and <name>|<name>, <name>[,] and <name>|both <name> and <name>|<name>, <name>, <name> and <name>|{numbered:who} and {small:who}|{numbered:who}, {small:who} and {small:who})"
  group: "({players:players}|{players:players}|{players:players}|{monsters:monsters}|(all the|the|all|both|all of the|all {small:aside}|the {small:aside}) {monster_group:who}|(each|every) {monster_one:who})"
  who: "(<name>|<name>|<name>|<name>|<name>|<name>|<name>|<name>|<name>|<names>|<names>|<group>|<group>)"
  helper: "{person:aside}"
  someone: "{pronoun:someone}"
  left_out: "({person:but}|{person:but}|{person:but} and {person:but})"
  except: "(except|but not|except for|apart from|other than|but|besides|not|excluding|save for) <left_out>"
  all_but: "<group>[,] <except>"
  text: "{statement:text}"
  length: "{length:length}"
  as: "(as {talk_piece}|as {talk_piece}|as the {weapon_word} (hits|lands|bites deep|comes down|slams into (you|him|her)|connects|catches (you|him|her))|as <helper> (swings|attacks|strikes|lunges|casts the spell)|with that|from the {noun}|unfortunately|on the other hand|however)"

  # Round a request
  opening: "(okay,|ok|so|all right,|alright|and|now|right, so|then|yeah,|oh, and|um,|well,|hey,|also,|okay, so|uh|actually,|right,|so then|anyway,|which means|oh,|yes, so|but|sorry,|no, so|ooh,|I'm afraid|I think|I guess|fair enough,|wait,|hang on,|um|looks like)"
  asking: "(please|please|could you|can you|can you please|would you|will you|let's|can we|could we|I want you to|I need you to|I'd like you to|go ahead and|I want to|I'd like to|just|would you please|time to|why don't we|why don't you|we should|I think we should|is it possible to|I'm going to|quickly|kindly|I think I'd like to|would you mind if we)"
  closing: "(please|, please|, thanks|now|then|, thank you|, okay|, all right|for me|as well|, I think|, I'm afraid|, would you?|too|there|, guys|[,] if that's (okay|all right)|, if you don't mind|, if you can|for a sec|at last|anyway)"
  joining: "(, and|, and| and| and|,|,|.|, then| and then|;|. Also,|, and also| while|, but| plus)"
  correcting: "(, no,|, no, sorry,|, sorry,|, I mean|, no wait,|, actually|, or rather|, make that|... no,|-- sorry,|, wait, no,|, scratch that,|, correction,| no| sorry| I mean|, er,|, uh, no,|, no, actually|, no, sorry, make it|--|, oops,)"
  amending: "(, no,|, sorry, I mean|, I mean|, no wait,|, actually make it|, actually, make that|, no, make it|. Sorry, I meant|, no, sorry,|, wait, it's|. No, that should be| no wait| I mean|. No,|. No wait,|, not that,|, uh, no,|, no, actually|, no, sorry, make it)"
  withdrawing: "(? No, not yet|, never mind|, no, forget it|, actually no|, no wait, don't|, scratch that|? Nah|, or maybe not|, just kidding|... no, leave it|, but not yet|? No.|, actually, don't)"
  denying: "(don't|don't|do not|please don't|let's not|no need to|we won't|I won't|I'm not going to|I don't want to|never|we're not going to|I'd rather not|you don't have to|we shouldn't|we aren't ready to|it's too early to|wait before you|I refuse to|nobody|I'd better not|I didn't say|I didn't ask you to)"
  sparing: "([I'll|I want to|let's|{person} wants to|{person} will|I'd rather] (keep|protect|spare|hold on to|hang on to|preserve) (the|my|his|her) ({thing}|{noun}|{noun}|king|queen|ace|belief|faith))"
  not_doing: "(I'm not|we're not|I'm definitely not|no|nobody is|hold off on|I'm against|we aren't|no point|I don't feel like|let's avoid)"
  later: "(later|later on|tomorrow|next (week|time|turn|round)|in a (bit|minute|while)|soon|eventually|if {talk_piece}|(when|after|once) {talk_clause}|(after|once|when) (I've|we've) (finished|eaten|had) [the|my] {noun}|after (dinner|the break|this))"
  deferring: "(we might|I might|maybe later we'll|I almost said|I was going to|I should have said|next time we'll|I forgot to|I used to|one day I'll|remind me later to|he told me to|she wanted to|I'm tempted to|tomorrow we can|last week we had to|I was about to|I hope we don't have to)"
  supposing: "(if|if|suppose|imagine|unless|I hope|I wish|maybe|perhaps|I thought|last time|last week,|earlier|in case|if {talk_piece},|if (he|she|it) (fails|hits|misses),|on a (failed save|hit|miss),|when {talk_piece},|he said|next round|yesterday)"
  hedging: "(last (session|week|time|round|turn|night)|earlier|yesterday|if (he|she|it) (fails|hits|misses|moves)|unless (he|she|it) saves|if {talk_piece}|later|next (round|week|time)|tomorrow|in a bit|, maybe|, probably|an hour ago|on a failed save|or {talk_piece})"
  wondering: "(what if|what happens if|what happens when|what would happen if|is it true that|did you say|do you think|I wonder if|why did you say|does it matter if)"
  questioning: "(should I|should we|how do I|when can I|what happens if I|what if we|do I have to|why would I|did you|did we|did I|am I allowed to|when do we|what does it mean to|how do you|is it a good idea to)"

  # Names and numbers that are only colour
  colour: >-
    (<helper> (swings|attacks|misses|charges|lunges|casts {spell}|moves <other_n> feet|rolls a <other_n>|crits|hits|fires|steps forward|screams|
    laughs|swings (his|her|its) {weapon_word}|saves|makes the save|fails the save|dodges|takes nothing|takes no damage|is unharmed|is fine|rolled a <other_n> to hit|breathes fire)|[that's a|that is a|with a|a] <other_n> (to hit|hits|on the save|misses)|natural <other_n>|
    that hits|it's a critical hit|ouch|make a {score} (save|saving throw|check)|I need you to make a saving throw|roll a concentration check|the {weapon_word} (hits|explodes|lands|goes off)|
    <helper> (attacks|charges|swings at|shoots at) <helper>)

# Sentences with names or numbers that ask for no change.
talk: |
  {person:aside} (does|deals|did|dealt|rolled) {number} [points of] [{damage_kind}] damage
  (I|you|it|that) (do|does|deal|did) {number} [points of] [{damage_kind}] damage
  [that's|so|okay,] {number} [points of] [{damage_kind}] damage [for the first hit|in total|from {person}|to it|to him]
  {person:aside}, (you deal|you do|that does) {number} [points of] damage
  {number} [points of] damage from {person}['s {weapon_word}]
  {person:aside}'s ({weapon_word}|attack) (does|deals) {number} [{damage_kind}] damage
  {person:aside} (hits|stabs|shoots) (it|him|her|them) for {number} [damage]
  {person} (rolled|got|needs|has to roll|hits on|needs to beat) a {number} [to hit|to succeed|for damage|on the save|for stealth]
  {person} (is|stands|moves|walks|runs|climbs|falls|jumps|flies) {number} (feet|metres|squares|steps|miles) [away|tall|up|back]
  {person} is {number} years old
  {person} takes ({small} steps|the stairs|the left door|the {noun}|a seat|cover|a swing|aim|first watch|{small} attacks|a look|a deep breath|the dodge action)
  {person} (loses|lost) (his temper|her balance|the {noun}|interest|track of time|the trail|patience)
  {person} (gets|gains|has) (angry|closer|ground|an idea|a point|a plan|a sword|a bad feeling|{small} attacks|{small} brothers|advantage|plus {small} to hit)
  {person} is (my friend|here|late|right|wrong|in the {noun}|a {role}|at the door|behind you|next to {person}|from the north|going to the {noun}|hungry|funny|tall|the leader|talking|looking around|on the roof|nice|bored)
  {person} (can heal|heals|hits|attacks|sees) {small} (people|of them|targets|times|creatures)
  {person}, (roll|give me|make) (a perception check|your damage|to hit|a saving throw|an attack)
  {person}, add {small} to your (roll|damage|attack)
  {person} (goes to the bar|talks to {person}|walks in|gives {person} (a hug|the {noun}|a look)|looks at {person}|opens the {noun}|pays attention|draws a {weapon_word}|follows {person}|heals {person}|hits {person})
  (I talk to|I look at|I swing at|I follow|come on,|thanks,|poor|good job,|I give the {noun} to|where is) {person}
  {person}
  {person:aside} (misses|beats|outruns|just misses|leads|outrolls) {person:aside} by {small}
  {person} {verb_s} (the|a|his|her) {noun}
  {person} (goes up|climbs|drops|goes down) to the ({small}th|third|next) (floor|deck|step)
  {person} and {person} (walk into the tavern|argue|are friends|go ahead)
  (there are|I see|you see|you find|it costs|there were|the guard has|he has|the room has) {small} ({noun}s|{monster}s|{coin}|{thing}) [in the room|here|ahead]
  (the {clock} is scary|I hate the {clock}|I hear the {clock}|there's a clock on the wall|the clock is ticking|I hide behind the counter|I follow the tracks|keep the {clock} clock|leave the {clock} clock alone|the {clock} clock is fine)
  (the players|we) are (tired|going to hate this|all going to die|late|ready|here|hungry)
  (can you pass|where are|I love|I forgot|I lost|whose are) (the|my|these) dice
  (the {weapon_word} does|it deals|that's normally|you get an extra|it uses) {damage_dice} [damage]
  (I roll out of the way|the barrel rolls down the hill|that was a terrible roll|I rolled a {number}|I give him a gold coin|there are coins in the chest|he has two heads|I flip the table|I pick his pocket|I toss him the rope|that was a good fight|I want to fight him|I take the initiative and speak first|the fight isn't over|he is going to die)
  {statement}

# Questions for a rulebook or the notes.
questions: |
  (what is|what's|what are) (a|an|the) ({monster}|{spell}|{weapon_word}|{noun})['s ({score}|{hit_points}|range|cost|damage|challenge rating|weight|duration)]
  (what is|what's) the ({score}|range|cost|duration|casting time|price|damage|weight|name) of (a|an|the) ({monster}|{spell}|{weapon_word}|{noun})
  how (many {hit_points}|much damage|many attacks|many dice|many {thing}) does (a|an) ({monster}|{weapon_word}|{spell}|{role}) (have|do|deal|get|take)
  how (long|much time|many rounds|many minutes) does ({spell}|a (short|long) rest|a {noun}|a torch|{ailment}|it take to {errand}) [last|take|burn]
  how (much|far|fast|big|heavy|often) (does|can|is) (a|an) ({monster}|{noun}|{weapon_word}|{role}) [cost|move|weigh|go|fly|see]
  how (does|do) ({spell}|{ailment}|{burden}|initiative|clocks|resting|{thing}|{noun}s|a {noun}|death saves|healing) work
  what (does|do) ({condition}|the {condition} condition|{spell}|being {condition}|a {noun}|{burden}) (do|mean)
  (what|which) (dice|die|save|skill|stat) (do I|does a {role}|do you) (roll|use|need) [for {purpose}|to {errand}]
  what happens (when|if) (you|I|a creature|someone) (drop to zero {hit_points}|take damage|fall|rest|roll a {number}|run out of {thing}|am {condition}|fill a clock)
  (can|does|is|do) (a|an) ({monster}|{role}) ({errand}|see in the dark|have {thing}|immune to {damage_kind}|fly|take {damage_kind} damage)
  (what was|what is|what's|who was|who is|where was|where is) ({subject}|the {noun})[ called|'s name| again]
  (what do we know|what did we learn|what did I note|what do the notes say|did we write anything|what did {subject} say) about {topic}
  (who|when|why|where) (did|was|does|is) {subject} ({errand}|here|there|missing)
  (tell me about|talk me through|walk us through|I forget the rule for|explain|remind me about|what are the rules for) ({topic}|{spell}|{monster}s|{ailment})
  (does|will|did) {person} (take|lose|get|heal) {number} [damage|{hit_points}] [as well|too]
  (does a {number} hit|did {person} take {number} damage|does {person} take {number}|{number} points of damage?|how much damage did {person} take|how much damage was that|who takes {number} damage|who has {number} {hit_points})

lists:
  players: [everyone, everyone, everybody, all the players, the players, each player, every player, the whole party, you all, all of you, all players, each of you, the whole group, all the heroes, every character, all of us, the entire party, all the PCs, everyone in the party]
  monsters: [all the monsters, the monsters, every monster, all the enemies, each enemy, all enemies, the enemies, all the bad guys]
  pronoun: [he, she, you, you, it, they, I, that one, someone, this guy, one of them, the other one]
  person: ["{first_name}", "{first_name}", "{first_name}", "{first_name}", "{made_up}", "{made_up}", "{made_up}", "{wordy_name}", "{noun_name}", "the {monster}", "the {monster}", "the {monster}", "{numbered}", "{first_name} {made_up}", "(Sir|Lady|Captain|Old|Brother|Lord) {made_up}", "the (first|second|third|fourth) {monster}", "{monster}", "the {noun}"]
  new_person: ["{first_name}", "{first_name}", "{first_name}", "{made_up}", "{made_up}", "{wordy_name}", "{noun_name}", "{first_name}", "{made_up}", "{first_name} {first_name}"]
  numbered: ["{monster} {small}", "{monster} {small}", "{monster} number {small}"]
  monster_group: ["{monster}s", "{monster}s", "{monster}s", wolves]
  monster_one: ["{monster}"]
  first_name: [Ann, Bob, Cara, Dev, Zoë, Priya, Omar, Tom, Isaac, Mary, Jane, Sam, Alex, Lena, Hugo, Ines, Kofi, Mei, Noor, Oscar, Petra, Quinn, Ravi, Sofia, Theo, Uma, Viktor, Wendy, Yusuf, Ben, Chloe, Dan, Ella, Finn, Gus, Hana, Ivan, Jo, Kate, Leo, Mia, Nick, Olga, Paul, Rita, Steve, Tina, Liam, Nora, Eli, Ada, Marcus, Freya, Jack, Rupert, Camilla, Sidney, Aisha, Diego, Ken]
  wordy_name: [Will, Hope, Mark, Rose, Ash, Dawn, Grace, Hunter, Raven, Shadow, Blade, Flint, Max, Pip, Wren, Sage, Bear, Fox, Storm, Lucky, Red, Doc, Spark, Bill, May, Chase, Rook, Ember, Patch, Whisper]
  monster: [goblin, goblin, goblin, ogre, orc, troll, wolf, bandit, guard, skeleton, zombie, dragon, kobold, cultist, spider, rat, ghoul, giant, boss, wizard, knight, archer, thug, vampire, bugbear, hobgoblin, gnoll, owlbear, lich, demon, imp, mimic, golem, wraith, captain, assassin, bear, snake, drone, robot, pirate, soldier, witch, mage, harpy, basilisk, goblin boss, dire wolf, giant spider, bandit captain, fire elemental, orc chief, young dragon, cave troll, skeleton archer, "{made_up}"]
  spell: [fireball, magic missile, bless, shield, haste, sleep, invisibility, lightning bolt, mage armor, hold person, counterspell, light]
  sides: ["6", "6", "20", "20", "8", "10", "12", "4", "100", six, twenty, eight, ten, twelve, four, hundred, "{number}"]
  length: ["{number} minutes", "{small} minutes", "{small} minutes", "{number} seconds", "{small} hours", "(a|one) (minute|hour)", half an hour, "{small} (mins|min|secs|m|s|h)", "{small} and a half (minutes|hours)", "an hour and (a half|{number} minutes)", "{small} (hours|hour) [and] {number} minutes", "{small} minutes [and] {number} seconds", "(a quarter|three quarters) of an hour", "{small}.5 (hours|minutes)", "{small} minutes and a half", "{small}:30", "1h30", "1/2 hour", ".5 hours", a couple of minutes]
  short_length: ["{small}[-| ]minute", "{number}[-| ]minute", "{number}[-| ]second", "{small}[-| ]hour", "half[-| ]hour", "{small} min", "{small} and a half minute", ".5 hour"]

  # What a note may say. It must be free to hold any command's words.
  statement: ["{subject} is {role}", "{subject} is {role}", "{subject} {deed}", "{subject} {deed}", "{subject} {deed}(,| and|, but) {subject} {deed}", "{subject} is called {new_person}", "{talk_sentence}", "{talk_sentence}", "{talk_sentence}", "the {noun} is (in|under|behind|near) the {noun}", "the (password|code|key|answer) is ({noun}|{number}|{made_up})", "(we|they|the party) (owe|promised|met|killed|found|lost|need) ({subject}|{number} {coin}|the {noun})", "{person} (has|owes|lost|took|found) {number} ({coin}|{thing}|{hit_points})", "the {noun} (is|was) ({participle}|{condition}|out|a trap|fake|cursed|not what it seems)", "{subject} (doesn't|won't|didn't|can't) {errand}"]
  subject: ["the {job}", "the {job}", "{person}", "{new_person}", "the {job}'s (daughter|wife|brother|dog)"]
  job: [miller, innkeeper, mayor, duke, priest, blacksmith, butler, queen, captain, merchant, baron, ferryman, widow, sheriff, bartender, doctor, king, abbot, guide, stranger]
  role: [a werewolf, the spy, a vampire, the traitor, the killer, a cultist, lying, the heir, dead, a doppelganger, wizard, rogue, a friend, in debt, the thief, "a {monster}", "the {job}", "working for {subject}"]
  deed: ["owes {subject} {number} {coin}", "(has|stole|hid|wants|sold|lost) the {noun}", "(killed|poisoned|loves|hates|betrayed|hired|follows) {subject}", "lives (in|by|under) the {noun}", "will (attack|return|leave|betray them) (at dawn|tomorrow|in {small} days)", knows the way, "wants to {errand}", "(takes|took) {number} damage from {noun}s", "keeps {small} {noun}s"]
  errand: [check the oven, roll for the trap, feed the cat, bring the map, ask about the ring, make a death save, buy more rope, "(check|move|find|open|burn|visit|describe) the {noun}", "talk to {subject}", climb a wall, put on armour]
  topic: ["the {noun}", "the {job}", "{new_person}", "the {noun} {noun}", "{subject}'s {noun}"]

  # Wishes for secrecy
  hidden: [secret, secret, hidden, private, private, GM, GM, DM, GM-only, GM's, confidential, blind, silent, personal, game master, covert, sneaky, concealed, keeper's, quiet, DM only]
  secretly: [secretly, secretly, privately, in secret, in secret, in private, quietly, silently, discreetly, behind the screen, behind my screen, on the quiet, on the sly, off the record, confidentially, covertly, for my eyes only, just for me, for me only, only for me, for the GM only, GM only, DM only, out of sight, under the table, between us, between you and me, hidden, on the down low, in confidence, hush hush, on my screen only, only on my phone, to yourself, without a word, unannounced, unseen, unnoticed, on the QT, on the side where only I see it, behind their backs, behind the curtain, in the dark, as a secret, as a hidden one, with nobody watching, off screen, for nobody but me, to my page only, on the GM page, sub rosa, in hiding, stealthily, surreptitiously, sneakily, not publicly, "without (telling|showing|alerting) (anyone|the players|them|the table|him|her)", "without (saying|announcing) (it|anything|the result) [out loud|aloud]", "without (them|the players|anyone|him|her) (knowing|seeing|hearing|noticing)", "(so|where) (that|) (the players|they|the others) (don't|can't|won't) (see|hear|know)", "so (nobody|no one|only I) (sees|hears|knows|can see)", "(hidden|away) from (the players|the table|them|everyone)", "not (out loud|aloud|for the players|in front of the players)"]
  keep_secret: ["(don't|do not|never) (tell|show) (the players|anyone|them|the table|the others|the party|anybody|him|her|everyone) [yet|about it|that]", "don't tell {first_name}", "{first_name} (mustn't|shouldn't|can't|doesn't) (know|find out|hear)", "(I don't want|I'd rather not have) (them|the players|anyone|the table) (to know|knowing|to see|to hear|hearing) [it|this|that]", "(the players|they) (haven't found out|aren't aware|have no idea|don't know) [yet]", "(that|this|it) (stays|is|goes no further than) (between us|with me|behind the screen|off the table|with the GM)", "leave (it|that) out of the (recap|notes they see)", "(not|never) (to be read out|for the table|for their ears|for the recap|for sharing)", "(don't|do not) (say|read|announce|mention|share|reveal|speak) (it|that|this|the result|anything|the number) [out loud|aloud|out|to anyone|to them|in the recap]", "keep (it|that|this|the result) (secret|private|quiet|hidden|a secret|to yourself|between us|under wraps|from the players|from them|off the table|under your hat|dark|on the down low|out of the recap|to ourselves|confidential)", "keep (quiet|silent|mum) [about it]", "(the players|they|the party|the others|the table) (mustn't|shouldn't|can't|must not|don't need to|are not to|aren't supposed to|don't) (know|see|hear|find out) [this|that|it|yet]", "(nobody|no one) [else] (can|should|must|is to|needs to) (know|see|hear)", "(only|just) (I|the GM) (should|can|get to) (know|see) [it|this]", "(only tell|just tell|just show|only show|whisper it to|send it only to) me", "(it's|that's|this is) (a secret|secret|private|confidential|just for me|for my eyes only|not for the players|between us|GM only|a surprise|a spoiler)", "don't let (them|the players|anyone|on) [know|see|hear|find out]", "(make|mark) (it|that) (secret|private|hidden)", "hide (it|that|the result) [from them|from the players]", "(shh|hush|mum's the word|no spoilers|not a word [to anyone]|tell no one|tell nobody|say nothing|they can't find out)"]
  openly: [openly, in the open, out loud, for everyone to see, publicly, and tell everyone, in front of the players, "it's no secret"]

known:
  person: [person, numbered, monster_group, monster_one]

# A sentence that starts with one of these can follow "please" and "don't".
verbs: >-
  abandon abort activate add advance allow apply attack award begin bin bring bump buzz call cancel carry cast change check choose chuck clear
  close conceal continue count create cross cure cut damage deal decide decrease deduct defy delay delete discard dismiss distribute ditch divide
  do draw drop end erase extend fight fill finish flip forget freeze fully get give go grant halt halve hand heal help hide hit hold increase jot jump
  keep kick kill knock lay lead leave lengthen let lift list load log lower make mark meditate mix move mute name note open pass pause pay pick play
  pull push put quit raise read recite record redo reduce refill remember remind remove rename repeat reset reshuffle resist restart restore resume
  return reveal reverse revert rewind roll run save say scrap scratch select set shake share shave shorten show shuffle shut skip slow speak speed
  spend spin split start stop strike subtract suspend swap switch take talk tell throw tick toss track transfer turn undo unhide unmark unpause untick
  use wake wind wipe wrap write
