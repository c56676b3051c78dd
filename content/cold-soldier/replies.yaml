# What the companion says in Cold Soldier. `brief` replaces `say` after "be brief".
# `teach` is added the first time, while teaching.

# Setting up
welcome:
  say: This is Cold Soldier. Say "create the Soldier", or "draw" to go straight in.
  brief: This is Cold Soldier.
welcome.sequel: To go on with your last Soldier, say "start a sequel".
offer.memories: Shall I write down the Soldier's memories as they are told?
writing.on: I will write memories down.
writing.off: I will not write memories down.
chosen: "{choice}."
written: That is written down.
ask.death:
  say: "Soldier, how did you die: disease, murder, suicide or accident?"
  teach: Tell it in a few words, and leave out where and when.
ask.company:
  say: "Describe your weapon. Do you serve alone, in a small group, or in a horde?"
  brief: Alone, in a small group, or in a horde?
ask.master:
  say: "Game master, is the Dark Master a genius scientist, a powerful sorcerer, or a vengeful god?"
  brief: A scientist, a sorcerer, or a god?
ask.era:
  say: "Give the Master an agenda that you abhor. Agree on a place. Is it the present, or the past?"
  brief: The present, or the past?
first_command:
  say: Game master, tell the Soldier's waking and the first command. At the obstacle, say "draw".
  brief: Set-up is done.
  teach: The Soldier can never communicate. Tell only what its body does, never what it thinks or feels.
sequel.begins:
  say: >-
    The story goes on, with the same Soldier and Master. Soldier, you may add one weapon. Look back together;
    then, game master, say what has changed and give the first command.
  brief: The sequel begins. You may add one weapon.
deck.real:
  say: >-
    Shuffle without jokers, and cut in half. Shuffle one joker into the bottom half. Call each card as you
    turn it up.
  brief: Call each card as you turn it up.
deck.companion: I will deal the cards.

death.disease: disease
death.murder: murder
death.suicide: suicide
death.accident: accident
company.alone: alone
company.group: in a small group
company.horde: in a horde
master.scientist: a genius scientist
master.sorcerer: a powerful sorcerer
master.god: a vengeful god
era.present: the present
era.past: the past
stake.cherished: keeping a cherished thing safe
stake.regret: putting a regret right
stake.business: completing unfinished business

# A turn
obstacle:
  say: "The obstacle: {cards}."
  teach: Only the highest card counts. You must beat it, and a tie loses.
obstacle.next: {say: "Soldier, act, then draw.", brief: ""}
drawn.ahead: "{card} beats the {rank}."
drawn.behind: "{card} loses to the {rank}."
drawn.tied: "{card} ties, and a tie loses."
narrate.ahead: {say: "Soldier, tell how you begin to succeed.", brief: ""}
narrate.behind: {say: "Game master, tell how it starts to go wrong.", brief: ""}
drawn.options:
  say: Then "use the weapon", "remember", or "end the turn".
  brief: ""
  teach: With a high enough card in your hold, you may "resist". Nothing is final until the turn ends.
weapon:
  say: "The weapon takes: {card}."
  teach: That card goes to the game master's hold, and counts against you in the endgame.
standing.ahead: Your {own} beats the {rank}.
standing.behind: Your {own} loses to the {rank}.
standing.tied: Your {own} only ties, and a tie loses.
memory.begins:
  say: What do you remember?
  brief: Tell the memory.
memory.next:
  say: Tell what brings it back, and then say "draw".
  brief: ""
  teach: Your card has gone to your hold. Take your time.
memory.cut: That memory was too long to write down in full.
which.resist: "Resist with which card: {cards}?"
which.discard: "You fail. Which card do you lose: {cards}?"
which.unspoken: "You must give up a card from your hold: the lowest, or the highest?"
outcome.success: The Soldier succeeds.
outcome.failure: The Soldier fails.
narrate.success:
  say: "Game master, narrate: the Master has its way, and the Soldier's wishes are crushed."
  brief: ""
narrate.failure:
  say: "Game master, narrate: the Master is hindered, but the agenda advances, and the Soldier gains nothing."
  brief: ""
outcome.resistance: "You resist with: {card}."
narrate.resistance:
  say: "Soldier, narrate: the command is thwarted for good, and you may gain something you want."
  brief: ""
discarded: "You discard: {card}."
discarded.unspoken: You discard one card.
turn.over:
  say: ""
  teach: Play on to the next obstacle, then say "draw". Between turns, the Soldier may say "call the endgame".
turn.closed: The turn is over.
joker.ends: "The joker: this is the last turn before the endgame."
joker.idle: The joker is set aside.
reshuffled: The deck is empty, so I shuffle the discards.
real.empty: The deck is empty. When you need a card, shuffle the discards into a new deck.
real.reshuffle: Shuffle the discards back into the deck.
real.called: "{cards}."
call.obstacle: Call {count:obstacle card|obstacle cards}.
call.current: Call the Soldier's card.
call.soldier_draw: Soldier, draw and call {count:card|cards}.
call.master_draw: Game master, draw and call {count:card|cards}.
call.tie_break: Draw and call one card each, the Soldier first.
dropped.turn: The scene is dropped. Game master, begin afresh when you are both ready.
dropped.endgame: The scene is dropped. Choose a stake afresh when you are both ready.
dropped.nothing: The scene is dropped.

# The ending
called: The Soldier calls the endgame. Game master, say "agreed", or "one more turn".
one_more: One more turn, and then the endgame.
endgame.next:
  say: "The endgame. Soldier, choose the stake: a cherished thing, a regret, or unfinished business."
  brief: Then choose the stake for the endgame.
ask.stake:
  say: "Soldier, choose the stake: a cherished thing, a regret, or unfinished business."
  teach: Let the memories guide you.
stake.chosen:
  say: "At stake: {stake}. Play the last scene, and at its crisis say \"draw\"."
  brief: "At stake: {stake}."
  teach: Either of you may open it. You will each draw five cards and add your hold; the better poker hand wins.
showdown.soldier: "The Soldier draws: {cards}."
showdown.master: "The game master draws: {cards}."
showdown.soldier_has: "The Soldier has {hand}."
showdown.master_has: "The game master has {hand}."
showdown.kicker: The remaining cards decide.
showdown.tie: The hands are equal.
showdown.tie_break: "The Soldier draws: {card}. The game master draws: {other_card}."
won.soldier:
  say: The Soldier wins, and tells the ending. For a final death, say "lay the Soldier to rest".
  brief: The Soldier wins.
won.master:
  say: "The game master wins, and tells the ending: the stake is lost for ever, and the Soldier serves on."
  brief: The game master wins.
at_rest: The Soldier is at rest.
hand.high_card: "{first} high"
hand.pair: a pair of {firsts}
hand.two_pair: two pair, {firsts} and {seconds}
hand.three_of_a_kind: three {firsts}
hand.straight: a straight, {first} high
hand.flush: a flush, {first} high
hand.full_house: a full house, {firsts} over {seconds}
hand.four_of_a_kind: four {firsts}
hand.straight_flush: a straight flush, {first} high

# Answers to questions
help: You can always ask "what's on the table", "what's in my hold", or "what do I remember".
now.turn: This is turn {turn}.
now.last_turn: This is turn {turn}, the last before the endgame.
now.setup: We are setting up. Say "draw" to skip the rest.
now.command: The game master gives the command. At the obstacle, say "draw".
now.obstacle: Soldier, act, then draw.
now.choice: "You may say: {moves}."
now.memory: The Soldier is remembering. Say "draw" when the memory is told.
now.stake: This is the endgame.
now.endgame: "This is the endgame. At stake: {stake}. At the crisis, say \"draw\"."
now.won.soldier: The game is over, and the Soldier won.
now.won.master: The game is over, and the game master won.
now.sequel: To play on, say "start a sequel".
may.use_weapon: '"use the weapon"'
may.remember: '"remember"'
may.resist: '"resist"'
may.end_turn: '"end the turn"'
table.empty: No cards are on the table.
table.obstacle: "The obstacle: {cards}."
table.current: "Your card: {card}."
table.soldier_draw: "The Soldier drew: {cards}."
table.master_draw: "The game master drew: {cards}."
table.holds: The Soldier holds {soldier:card|cards}, and the game master {master:card|cards}.
hold.soldier: "The Soldier holds: {cards}."
hold.master: "The game master holds: {cards}."
hold.soldier.unspoken: The Soldier holds {count:card|cards}, shown on the table's page.
hold.master.unspoken: The game master holds {count:card|cards}, shown on their own page.
hold.soldier.empty: The Soldier's hold is empty.
hold.master.empty: The game master's hold is empty.
deck.size: The deck has {count:card|cards}.
deck.joker: The joker is out.
memories.none: The Soldier remembers nothing yet.
memories.one: "Memory {number}: {text}"
memories.unwritten: "Not written down: {count:memory|memories}."
memories.erased: That memory's words are erased.
sheet.blank: Nothing is on the sheet yet.
sheet.line: "{label}: {text}"
sheet.choice: "{label}: {choice}."
stake.none: The stake is chosen when the endgame begins.
stake.is: "At stake: {stake}."

# Refusals
not.over: The game is over.
not.set_up: Set-up is over. To correct the sheet, say, for instance, "change the death to murder".
not.in_sequel: A sequel keeps the same sheet.
not.a_weapon: That names a card. To aim, say for example "use the weapon on the king".
not.a_choice: That is not one of the choices.
not.changed: That is already so.
not.after_deal: The deck cannot change once a card is drawn.
not.dealt: The obstacle has not been dealt yet. Say "draw".
not.drawn: The Soldier must draw first.
not.remembered: Finish the memory and draw first.
not.in_endgame: In the endgame there is only the stake and the last draw.
not.dealt_twice: The obstacle is already on the table.
not.drawn_twice: "You have your card. You may say: {moves}."
not.resisted: The Soldier has resisted, and that settles the turn.
not.weapon_twice: You have used a weapon this turn.
not.weapon_lower: At this table the weapon takes only the highest card.
not.in_obstacle: That card is not in the obstacle.
not.memory_twice: You have had a memory this turn.
not.enough_cards: The holds are full. Ten cards must be left for the endgame.
not.hold_empty: Your hold is empty. Only a memory puts a card there.
not.high_enough: No card in your hold beats the {rank}.
not.that_card: That card does not beat the {rank}.
not.in_hold: That card is not in your hold.
not.failing: You are succeeding, so there is nothing to discard.
not.your_discard: At this table the discard is picked at random.
not.before_first_turn: The endgame can be called once a turn has been played.
not.mid_turn: Call the endgame when this turn has ended.
not.called_twice: The endgame is called. Game master, say "agreed", or "one more turn".
not.ending_fixed: The endgame already follows this turn.
not.ending_begun: The endgame has begun.
not.called: The Soldier has not called the endgame.
not.after_joker: The joker has been drawn, so there are no more turns.
not.stake_yet: The stake is chosen when the endgame begins.
not.stake_fixed: The cards are being drawn, so the stake is fixed.
not.real_cards: I have not asked for a card.
not.called_yet: "{request} Say the rank and suit aloud, or pick them on the game master's page."
not.a_card: Name the card by its rank and suit.
not.too_many: Only {count:card is|cards are} due.
not.named_twice: "You named this card twice: {card}."
not.elsewhere: "{card} is already {place}."
place.table: on the table
place.held: in a hold
place.discards: in the discards
place.aside: set aside
not.finished: That can wait until this game is over.
not.won: Only a Soldier who wins the endgame can be laid to rest.
not.alive: The Soldier is at rest, and that story is ended.
not.earlier_game: There is no earlier Soldier to go on with.
not.text: Type the words after a colon.
not.so_long: That is too long. The limit is {limit} characters.
not.such_memory: There is no memory with that number.

# The names of moves, for undo and the history
move.choice: the answer, {choice}
move.sheet: the change of the sheet to {choice}
move.write_weapon: the words for the weapon
move.write_setting: the words for the setting
move.write_agenda: the words for the agenda
move.deck.real: the choice of real cards
move.deck.companion: the choice of my deck
move.writing: the choice about writing memories down
move.obstacle: the obstacle of {cards}
move.current: the Soldier's draw of {cards}
move.showdown: the endgame's draw
move.calling: the call for cards
move.named: the call of {cards}
move.weapon: the weapon's taking of {card}
move.memory: the memory
move.memory_text: the words of memory {number}
move.resist: the Soldier's resistance with {card}
move.end_turn: the end of turn {turn}
move.success: the Soldier's success in turn {turn}
move.failure: the Soldier's failure in turn {turn}
move.call: the call for the endgame
move.agree: the agreement to the endgame
move.one_more: one more turn
move.stake: the stake of {stake}
move.rest: the Soldier's final death
move.sequel: the start of the sequel
move.drop: the dropping of the scene

# The page, the terminal and the chronicle
step.setup: Setting up
step.sequel: Game {game}, setting up
step.command: "Turn {turn}: the command"
step.obstacle: "Turn {turn}: the obstacle"
step.choice: "Turn {turn}: the Soldier's choice"
step.memory: "Turn {turn}: a memory"
step.called: The endgame is called
step.stake: "Endgame: the stake"
step.endgame: "Endgame: the last scene"
step.won.soldier: The Soldier wins
step.won.master: The game master wins
who.soldier: Soldier
who.master: Game master
title.obstacle: Obstacle
title.current: Soldier's card
title.soldier_hold: Soldier's hold
title.master_hold: Game master's hold
title.soldier_draw: Soldier's draw
title.master_draw: Game master's draw
title.soldier_hand: Soldier's best hand
title.master_hand: Game master's best hand
title.tie_break: Tie-break, the Soldier's card first
title.game: The game
title.sheet: The sheet
title.memories: Memories
title.memory: Memory {number}
title.agenda: The Master's agenda
title.choices: Death, company, Master and era
title.edit_sheet: Edit the sheet
title.edit_memories: Edit the memories
title.tell_memory: Type the memory
title.turn: Turn {turn}
title.endgame: The endgame
title.in_game: Game {game}, {title}
title.each_turn: Each turn
note.to_beat: "To beat: the {rank}"
note.ahead: Succeeding
note.behind: Failing
note.count: "{count:card|cards}"
note.unwritten: not written down
note.last_turn: after this turn
note.used: used this turn
note.unused: ready
row.death: Death
row.company: Serves
row.master: Dark Master
row.era: Era
row.setting: Setting
row.weapon: Weapon
row.new_weapon: New weapon
row.agenda: Agenda
row.deck: Deck
row.endgame: Endgame
row.stake: Stake
row.fate: Fate
row.text: Words
row.unchosen: Not chosen
story.obstacle: "The obstacle was {cards}."
story.weapon: The weapon took {card}.
story.memory: "The Soldier remembered: {text}"
story.unwritten: The Soldier remembered something.
story.success: With {card}, the Soldier carried out the command.
story.failure: With {card}, the Soldier failed.
story.resistance: The Soldier resisted, and the command was thwarted.
story.hands: The Soldier had {soldier}, and the game master had {master}.
story.won.soldier: The Soldier won, and succeeded in {stake}.
story.won.master: The game master won. The Soldier failed in {stake}, and served on.
story.rest: The Soldier was laid to rest.
story.earlier: Memories from earlier games
story.present: The turn in progress
guide.setup: >-
  Choose the Master's nature, and an agenda that you yourself find abhorrent. Open with the Soldier's waking,
  the Master's appearance and the first command.
guide.turn: >-
  Give a hard command that repels you. Play the world until one obstacle would settle the task, then deal. You
  narrate success and failure; the Soldier's player narrates resistance.
guide.endgame: >-
  Work the stake into a last scene; an order from the Master is optional. Whoever has the better hand tells the
  ending.

# The game master's Play tab
view.cue.setup: Choose the Master's nature, and an agenda that you yourself abhor. Set-up can be skipped.
view.cue.command: Give a hard command that repels you. Play on until one obstacle would settle it.
view.cue.obstacle: The Soldier's player tells what the body does, never what it thinks or feels.
view.cue.choice: >-
  The Soldier's player tells a good start, and you a bad one. You tell success and failure; they tell resistance.
view.cue.memory: Give the memory room. Ask what in the present brought it back.
view.cue.called: Agree, or ask for exactly one more turn.
view.cue.stake: The Soldier's player chooses, from the memories.
view.cue.endgame: Work the stake into a last scene, and play it to its crisis.
view.cue.over: Whoever has the better hand tells the ending.
view.do.obstacle: Deal the obstacle
view.do.current: Draw the Soldier's card
view.do.endgame: Draw both last hands
view.do.end_turn: End the turn
view.do.use_weapon: Use the weapon
view.do.remember: Remember
view.do.resist: Resist
view.do.call_endgame: Call the endgame
view.do.agree: Agree to the endgame
view.do.one_more_turn: One more turn
view.do.final_death: Lay the Soldier to rest
view.do.sequel: Start a sequel
view.do.deck.real: Use real cards
view.do.deck.companion: Let the companion deal

# "Explain ..."
explain.game: >-
  One of you plays a dead soldier, raised to serve a Dark Master; the other is the game master. Each turn is one
  command, settled by cards. Memories of life give the Soldier the means to resist, and to win the endgame.
explain.set_up: >-
  The Soldier's player chooses a death, a weapon, and whether the Soldier has company. The game master chooses
  the Master's nature and agenda. Together you settle the time and the place.
explain.soldier: >-
  The Soldier cannot communicate in any way, not even by a gesture. Tell what its body does, and never what it
  thinks or feels. Only its memories show who it was.
explain.master: >-
  The game master plays the Dark Master, who is a scientist, a sorcerer or a god. Its agenda and its commands
  should be things that the game master truly finds repellent.
explain.turn: >-
  The Master commands, and you play until an obstacle appears. Three cards are dealt for it, and the Soldier
  draws one. The Soldier may then use the weapon, remember or resist, before ending the turn.
explain.obstacle: >-
  When one obstacle would settle the task, three cards are dealt face up. The highest still on the table is the
  one to beat.
explain.drawing: >-
  The Soldier starts on the task, then draws one card. It must outrank the highest obstacle card, so a tie
  loses. Aces are high, and suits do not count.
explain.weapon: >-
  Once a turn, after drawing, the weapon removes one obstacle card. That card goes to the game master's hold,
  and counts against you in the endgame.
explain.memories: >-
  After drawing, you may tell a short memory of life, and what brought it back. Your card goes to your hold, and
  you draw a new one, for better or worse.
explain.hold: >-
  A hold is a pile of face-down cards. Memories fill the Soldier's, and the weapon fills the game master's. The
  Soldier spends cards to resist, and what is left joins each poker hand in the endgame.
explain.resisting: >-
  After drawing, spend a card from your hold that beats the highest obstacle card. The command is thwarted for
  good. You narrate, and the Soldier may gain something it wants.
explain.success: >-
  If your card beats the obstacle and you do not resist, the Master gets what it wanted. The game master
  narrates, and the Soldier's own wishes are crushed.
explain.failure: >-
  If your card does not beat the obstacle and you do not resist, you lose a card from your hold. The game master
  narrates a setback for the Master, whose agenda still advances. The Soldier's wishes are denied too.
explain.joker: >-
  One joker lies somewhere in the bottom half of the deck. When it is drawn, another card replaces it and the
  turn is played out. The endgame comes next.
explain.calling: >-
  After any turn, the Soldier's player may call the endgame. The game master either agrees, or asks for exactly
  one more turn.
explain.endgame: >-
  The Soldier's player picks a stake, and you play a last scene. Each of you draws five cards, adds their hold,
  and makes the best poker hand. The winner tells the ending.
explain.stake: >-
  The stake comes from the Soldier's memories: a cherished thing to keep safe, a regret to put right, or
  unfinished business to complete. Win, and it is achieved; lose, and it is gone for ever.
explain.hands: >-
  From the top: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair,
  high card. Only the best five cards count.
explain.final_death: >-
  A Soldier who wins the endgame may die for good, if their player wishes. After that there is no sequel.
explain.sequels: >-
  A sequel keeps the Soldier, the memories and the Master, with a fresh deck and empty holds. You may add one
  weapon, but still use only one in a turn.
explain.deck: >-
  The deck is 52 cards, with one joker in its bottom half. If it runs out, the discards are shuffled into a new
  deck, and the holds stay as they are.
explain.real_cards: >-
  Before the first deal, say "use real cards". Then call each card by rank and suit as you turn it up, and I
  keep the rules.
