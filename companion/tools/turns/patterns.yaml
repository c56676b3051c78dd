# What the tagger learns this tool's sentences from. Model-written. docs/training.md has the format.
actions:
  add_players:
    slots: {new: names}
    proper_names: yes
    needs: [new]
    weight: 2.5
    patterns: |
      (the players|tonight's players|our players|the players tonight|the characters|our names|the heroes|my players|today's players) are <newcomers>
      (we have|we've got|I have|it's|there's) <newcomers> (playing|at the table|with us|here) [tonight|today]
      <newcomers> (are|is|will be) (playing|joining us|joining the game|here to play|at the table|in the party) [tonight|today|too]
      <newcomer> (joins us|has joined the table|joins the game|joins the party|wants to join|is a new player|is sitting in|has arrived to play)
      (add|put|bring|deal|sign) <newcomers> (to the game|in the game|to the party|to the players|as a player|as players|to the table|into the group)
      (add|we have|there's) (a new player|a player|another player)[,|:| called| named] <newcomer>
      (new player|players|playing tonight|the party|here are the players)(,|:) <newcomers>
      (at the table we have|the party is|our group is|playing today are|set the players to|the crew is) <newcomers>
      it's <newcomers> tonight
      add (a|another|a new) player
      (the players|the players tonight|our players) are <newcomers>
      (say hello to|welcome|meet) <newcomer>, (he's|she's|who is) (playing|joining us) [too|tonight]
  add_creatures:
    slots: {new: name, count: count, amount: value, armour: armour, initiative: initiative}
    needs: [new]
    weight: 3.5
    patterns: |
      (add|add|bring in|put in|spawn|throw in|send in|create|drop in|give me|set up|I need) <creatures> [to the fight|to the order|to initiative|to the encounter] [<stats>]
      (add|bring in|put in) <creatures>[,] <stats>
      (add|bring in) <creatures> <stats>(,| and) <stats>
      <creatures> (join|joins|enter|enters|jump into|wade into) the (fight|battle|fray|combat|order) [<stats>]
      <creatures> (appear|appears|attack|arrive|show up|burst in|come in|ambush them)[,] <stats>
      (there are|there's|we have|they're fighting|they face|we're up against) <creatures>[,] <stats>
      (new monster|new enemy|monsters|enemies)(:|,) <creatures>[,] [<stats>]
      add (a monster|an enemy|a creature) (called|named) {new_person:new} [<stats>]
      add {monster:new} [<stats>]
    then_alone: |
      <creatures> [<stats>]
  remove_player:
    slots: {who: player}
    needs: [who]
    grave: yes
    patterns: |
      <name> (is leaving|has left the game|has gone home|isn't playing any more|is out of the fight|leaves the fight|flees the fight|has to leave the table|is out of the order|runs from the battle)
      (take|drop|kick|remove|delete|pull) <name> (out of|from|off) (the order|initiative|the turn order|the game|the fight|the players|the list|the tracker)
      (remove|delete) [the player] <name>
      <name> (has left|had to go home|went home|has quit|is gone for the night|runs away for good)
  rename_player:
    slots: {who: player, new: name}
    proper_names: yes
    needs: [who, new]
    grave: yes
    weight: 0.5
    patterns: |
      (change|correct) <name>'s name to <newcomer>
      <name> (is now called|should be called|is spelled|is actually called) <newcomer>
      call <name> <newcomer> (instead|from now on)
      rename <name> (as|to) <newcomer>
  set_order:
    slots: {who: names}
    introduces: yes
    needs: [who]
    patterns: |
      (we go in the order|turn order is|set the order to|the order goes|change the order to|initiative order,|play in this order,|the turn order will be|make the order|the order is|order:|it goes) <sequence>
      [it goes] <sequence>, in that order
      (first <name>|<name> goes first|<name> first), then <name>[, [and] then <name>][, and <name> [goes] last]
  set_initiative:
    slots: {who: player, amount: initiative, monster: extra}
    introduces: yes
    needs: [who, amount]
    weight: 3.5
    patterns: |
      <name> (rolled|got|has|gets|rolls) [a] <score> (for|on|as|in) [his|her] <initiative>
      <name> (has|gets|rolled|is on|is at|goes on|acts on) [an] <initiative> [of|count] <score>
      <name>'s <initiative> (is|is now|should be|was) <score>
      <initiative> for <name> is <score>
      (set|change|make) <name>'s <initiative> [to] <score>
      (put|slot|add) <name> [in] at <score> in the (<initiative>|order|turn order)
      (put|add|slot) <name> [in|to the order|to the fight] (at|with|on) <initiative> <score>
      <name> (joins|joins the fight|comes in|arrives|joins late|enters the fight)[,] (at|with|on) (<initiative> <score>|<score> <initiative>)
      <name>[,] <initiative> <score>
      <initiative> <score> for <name>
      <name> (goes on|acts at|goes at|acts on) <score>
      (<initiative>|<initiative>|for <initiative> we have|the initiatives are|set <initiative>|<initiative> is|<initiative> order|initiatives)[,|:] <name> [has|got|on|at] <score>
    then: |
      <name> <score>
      <name> <score>
      <name> [has|got|on|at|rolled|with] [a] <score>
    lists: yes
  roll_initiative:
    slots: {who: names, bonus: bonus}
    introduces: yes
    weight: 1.5
    patterns: |
      [everyone|everybody|let's] roll [for] <initiative>
      roll <initiative> for (everybody|everyone|us all|the table|all of us)
      roll [for] <initiative> for (<who>|<who>|{monsters:monsters})[[,] [with|at] {signed:bonus}]
      roll <name>'s <initiative>[[,] [with|at] {signed:bonus}]
      <name> rolls [for] <initiative> [[with|at] {signed:bonus}]
      (start|begin) (combat|the fight|a fight|the battle|initiative|the combat)
      (time for|do the|sort out the|new|we need) <initiative> [rolls]
      (roll everyone's <initiative>|<initiative> please|new combat|it's a fight, <initiative>)
  next_turn:
    weight: 2
    patterns: |
      next (turn|person|player|up|one|in the order|in line|combatant|creature|one please|in initiative)
      (on to|move to|go to|over to|pass it to|move on to) (the next (player|person|turn|one in the order)|whoever is next)
      (my|his|her|their|that|the) turn (is over|is done|ends|is finished)
      (end|pass|advance|finish) (my|the|his|her|this) turn
      (that's|that ends|that's the end of|that was) (my|his|her|their|its|<helper>'s) (turn|go)
      (I'm done|I'm finished|done|that's me done|<helper> is done|<helper> is finished|<helper> passes), (next|next player|who's next|who's after me|next turn)
      <helper> (is done|has finished her turn|ends his turn|passes this turn|ends their turn|is finished)
      (skip this player|skip <helper>'s turn|end of turn|start taking turns|move the initiative along|advance the initiative)
      (next|next|done|I'm done|that's me done|that's me|I pass|moving on|I'm finished|all done)[, (next|who's next|who's up)]
      <helper>('s| is) (done|finished)[, (who's next|who's after (him|her)|next)]
      (skip|skip over|pass over) <helper>
  give_turn:
    slots: {who: player}
    needs: [who]
    patterns: |
      (it's|make it|it is now|now it's|go to|skip to|back to|jump to) <name>'s (turn|go)
      (over to|skip to|back to|start with|pass the turn to|hand it to|give the turn to|go to|that brings us to) <name>
      <name> (goes now|is up|goes next|is up next|acts now|is next|has the turn|takes the turn)
      <name>'s (turn|go|up) [now]
      <name>, (you're up|your turn|it's your go)
      let <name> go [now|next]
      (hand it|pass it|hand|go|throw it|swing) (over|back|on) to <name>
  delay_turn:
    slots: {who: player, to: after}
    weight: 1.2
    patterns: |
      <name> (delays|waits|holds|will wait|is delaying|wants to delay|holds off|delays her turn|holds his turn|delays their turn) [(until|till|to go|and goes) after {person:to}]
      <name> (goes|acts|will go|wants to go) after {person:to} [instead|from now on]
      (move|put|drop) <name> [to] (after|behind|just after) {person:to} [in the order]
      (delay|hold) <name>['s turn] [until after {person:to}]
      (I delay|I'll delay|delay this turn|I delay my turn) [until after {person:to}]
  end_turns:
    irrevocable: yes
    patterns: |
      (the fight|combat|the battle|the encounter|the fighting|this fight) (is over|is finished|ends|is done|has ended|'s over|is won)
      (end|finish|close|wrap up|stop) (combat|the combat|the encounter|the fight|the battle|this fight|initiative)
      (we're out of|drop out of|clear the|we leave) (initiative|initiative order|combat)
      (stop tracking turns|that's the end of the (fight|battle|combat)|no more turns|end of combat|fight over)
  set_turn_time:
    slots: {length: length}
    needs: [length]
    patterns: |
      <length> (per|a|for each|each|for every) (turn|player)
      (each player gets|limit turns to|turns last|set the turn time to|time each turn at|each turn is|cap turns at|give each turn) <length>
      (put|set) a {short_length:length} (limit|timer) on (each turn|turns|every turn)
      (everyone has|allow|give everybody|everyone gets) <length> (for their turn|for every player|each|per turn)
      make turns <length> long
  end_turn_time:
    weight: 0.4
    patterns: |
      (stop timing|don't time the|no more timing|no time limit (on|for)|remove the time limit on|take as long as you like on|untimed) turns [any more]
      (turn off|remove|cancel|drop|lift) the turn (limit|time limit)
  current_turn:
    query: yes
    patterns: |
      (who's|who is) (up|next|acting|playing now|up next|on|going|up now)[?]
      (whose|who's) (go|move|turn) (is it|is this|is it now|are we on)[?]
      (who goes (now|next|after this)|which player is up|who are we on|who has the turn|is it my turn|is it <helper>'s turn)[?]
      (what|which) round (is it|are we in|is this|are we on)[?]
      how many rounds (has it been|have we had)[?]
  turn_order:
    query: yes
    patterns: |
      (what's|what is|read|read out|remind me of|give me|tell me|show me|list) the (turn order|initiative order|order|initiative|order of play|initiatives)
      (who's playing|who are the players|list the players|what order do we go in|who is in the fight|how many players are there|who's still in the fight)[?]
      (who goes (after|before) <helper>|when is <helper>'s turn|when does <helper> go|what's <helper>'s initiative)[?]

rules:
  initiative: "(initiative|initiative|initiative|init)"
  score: "({number:amount}|{number:amount}|{number:amount}|{number:amount}|{negative:amount})"
  newcomer: "{new_person:new}"
  newcomers: "(<newcomer>|<newcomer> and <newcomer>|<newcomer>, <newcomer>[,] and <newcomer>|<newcomer>, <newcomer>, <newcomer>[,] and <newcomer>|<newcomer>, <newcomer>, <newcomer>|<newcomer>, <newcomer>, <newcomer>, <newcomer>, <newcomer> and <newcomer>)"
  sequence: "(<name>, <name>[,] [and] <name>|<name>, then <name>[, [and] then <name>]|<name>, <name>, <name>, <name>)"
  creatures: "({small:count} [more] {monster_kinds:new}|{small:count} {monster_kinds:new}|{one:count} {monster:new}|{couple:count} {monster_kinds:new})"
  stats: >-
    ([with|at|each with|of] (<n>|<n>|{damage_dice:amount}) {hit_points} [each|apiece]|[with|at] <n> {hit_points} [each][,] [and]
    <armour>|with <armour> and <n> {hit_points}|[at|on|with] <initiative> {number:initiative}|[with] <n> {hit_points} [each][,] [and|at|on]
    <initiative> {number:initiative}|[with] <armour>|<n> each)
  armour: "((AC|armour class|armor class|an AC of|armour|an armor class of) {number:armour}|{number:armour} (AC|armour))"

lists:
  negative: ["(minus|negative) {small}", "-{small}"]
  signed: ["(plus|minus) {small}", "(+|-){small}", "plus {small}"]
  couple: [a couple of, a pair of, a dozen]
  monster_kinds: ["{monster}s", "{monster}s", "{monster}s", wolves, thieves, dwarves, men at arms, harpies, zombies]
