# What the tagger learns this tool's sentences from. Model-written. docs/training.md has the format.
parsers: {dice: "companion.tools.dice.words:read_dice"}

actions:
  roll_dice:
    slots: {dice: dice, who: player}
    introduces: yes
    needs: [dice]
    weight: 7
    patterns: |
      <dice>
      (roll|roll|roll me|throw|toss|give me|chuck|cast|roll up|shake|roll out|do|simulate|get me|hit me with|roll us) <dice>
      (roll|throw|give me) <dice> (for|for|as) {purpose}
      (roll|throw) <dice> (for|for|on behalf of) <name>
      (roll|throw) <dice> (for me|for us|for my game|right now|again|one more time|real quick|for the board game)
      (roll|throw) {pool:dice} for (<name>|{purpose})[,] {modifier:dice}
      (roll|throw|give me) {pool:dice}(,| and|, then) {modifier:dice}
      (I need|I want|I'd like|can I get|can I have|could we get|let's have|let's see|we need) (<dice> [rolled|thrown]|a roll of <dice>|<dice> roll|you to roll <dice>)
      (I|we|I'll|I'm going to) (roll|throw) <dice> [for {purpose}]
      (do|make|give me|simulate|perform) (a roll (with|of|on) <dice>|<dice> (roll|throw))
      (roll|throw|shake) <dice>(,| and) (tell me (the result|the total|what I get|what comes up|what it lands on|the number)|what do I get|let me know what it is|see what happens)
      (what do I get (on|with|if you roll)|give me the result of rolling|what number comes up if you roll|help me roll|start rolling|how about rolling|what will <dice> land on, roll|I don't have dice, roll) <dice>
      ({purpose} roll|roll {purpose}|roll to hit|roll for {purpose}|{purpose}|make a saving throw|roll a check|roll again)(,|:| with| at) <dice>
      {purpose} is <dice>, roll it
      (get|take|grab|pick up) <dice> and (roll|throw) (it|them)
      <name> (rolls|throws|needs|attacks with|attacks, roll|makes a check with|rolls to hit with) <dice> [for {purpose}]
      (for <name>,|<name>,) (roll|give me) <dice>
      (roll|roll it|roll a check|roll {purpose}) {edge:dice}
      (give me|pick|roll|generate|choose) a [random] {range:dice}
      (roll|make a roll|roll for me|do a roll|I need a roll)
      (make|do|give me) a {hidden:secret} (roll[,|:| of] <dice>|{pool:dice} roll|{purpose} (check|roll)[,] <dice>)
      {hidden:secret} roll[,|:] <dice>
      roll <dice>[,] {beyond_dice:unsupported}
      (I want to know|tell me|let me know|show me|find out) (what|what number) <dice> (rolls|lands on|gives|comes up)
      (give me|tell me|I need) the (number|result|outcome|total) (from|of|for) <dice> [roll]
      (roll|roll) <dice>
      roll {pool:dice} {repeats:dice}
      (when|if) you (roll|throw) <dice>[,] what (is the result|do you get|comes up|number is it)
      what (is|will be|would be) the (result|outcome|number) (of rolling|if you roll|when you roll|on) <dice>
      (could I have|may I have|I'd love|I could use|I require) (a roll of <dice>|<dice> rolled) [for me]
    then_alone: |
      {pool:dice} for {purpose}
  flip_coin:
    slots: {count: repeat}
    weight: 2.5
    patterns: |
      (flip|toss|throw|spin|flick) (a|the|one|another|one more|a fair|this) (coin|coin|coin|quarter|penny|nickel|dime) [for me|in the air|again|for us|now]
      (flip|toss) ({small:count} coins|a coin {times:count})
      [do a|give me a|I need a|start a|simulate a|let's have a|I want a|time for a|help me with a|how about a|perform a] coin (flip|toss)
      [give me|pick|is it|will it be|choose|tell me|call it,] heads or tails[?]
      (flip|toss) a coin[,| and] (I call|I pick|I choose|I'll take|I want|my call is|I say|I'm going with|I bet on) (heads|tails)
      (I call|I pick|I choose|I'm calling|I want|my call is|I'll go with|I guess) (heads|tails)[, (toss it|flip it|flip the coin|flip a coin)| (for|on) (this|the) coin (flip|toss)]
      (settle it|decide it|decide|help me choose|help us decide|break the tie|make the decision) (with a coin [toss|flip]|by flipping a coin)
      (flip|toss|spin) a coin (and|to) (tell me (which side it lands on|what comes up|the result|if it's heads or tails)|decide|see who goes first|settle it)
      (what does the coin say|which side does the coin land on|what's the outcome of a coin flip|what would I get if you flipped a coin|I need the result of a coin toss)
      (I need|I want|I'd like|can I get) a coin (tossed|flipped) [for me]
      (heads we go left, tails we go right|flip for it, heads I win|let the coin decide|find a coin and flip it|can a coin be flipped for me)
      (I can't decide|I don't have a coin|if it's heads I go first|heads he stays, tails he goes|I need to make a choice), [so] (flip|toss) (a coin|one for me)
      [do a|make a] {hidden:secret} coin (flip|toss)
      ({talk_clause}|I'm torn between two things|we can't agree|there are two doors), [so] [can you|please] (flip|toss) a coin [to help|for me|to decide]
      (what would the result be|what do I get|what comes up) (if|when) you (flip|flipped|toss) a coin
      (flip|toss|spin|throw) (that|this|a|my|your|a {two_sided:aside}|a virtual|a real) (coin|dime|quarter|penny) [and (tell me|let me know) (what it lands on|the result|which side is up)]
      (I need you to|I want you to|could you) (do|make|perform) a coin (flip|toss)[, I (pick|call|choose) (heads|tails)]
  pick_player:
    slots: {but: but}
    weight: 1.5
    patterns: |
      (pick|choose|select|name|draw|give me) (a player|someone|somebody|one of us|a victim|a target|one of the players|a volunteer|a character|a party member) [at random|randomly] [<except>]
      (pick|choose|select|give me) a random (player|person|target|victim|character|party member) [<except>]
      randomly (pick|choose|select) (a player|someone|a target among the players|who goes first)
      (pick|choose|decide) (who goes first|who gets hit|which of us it is|somebody to start|who the {monster} attacks|who takes first watch) [at random]
      (random player|we need a volunteer, you choose|draw a name from the hat|who should it be, pick someone)
      (pick|choose) {small:unsupported} (players|of us|people) [at random]

rules:
  dice: "{dice:dice}"

lists:
  dice: ["{pool}", "{pool}", "{pool}", "{plain_dice}", "{plain_dice}", "{pool} {modifier}", "{pool}[,] {modifier}", "{pool} {modifier}[,] {modifier}", "{pool}(+|-){small}", "{pool} (plus|+|and) {pool}", "{small}d{sides}(kh|kl|dl){small}", "{small}d{sides}(!|>={small})", "[the] (highest|best|lowest) of {small} (d{sides}|d {sides}|dice)", "[{small}|the] (Fate|fudge) dice", "(percentile [dice]|d%|4dF)", "{small} exploding d{sides}s"]
  pool: ["{small}d{sides}", "{small}d{sides}", "[a] d{sides}", "[a] D{sides}", "{small} (d|D) {sides}", "[a] d {sides}", "{small} d{sides}s", "{small} d {sides}s", "{plain_dice}"]
  plain_dice: ["(a|one|the|an) {sides}[-| ]sided (die|dice)", "{small} {sides}[-| ]sided dice", "(a die|the dice|dice|a dice|some dice|the die|a pair of dice)", "{small} dice", "(a die|a dice|{small} dice|the dice|dice) (with|that has|that have|of) {sides} (sides|faces)"]
  modifier: ["(plus|minus) {small}", "plus {small}", "(add|subtract) {small}", "with a (plus {small}|bonus of {small}|+{small} modifier)", "{edge}", "(keep|take|drop|keeping) the (highest|lowest|best|worst) [{small}]", exploding, "{small} times", twice, "(against|versus|vs|to beat|needing) [a|DC|AC|a target of|difficulty] {number}", "(DC|target) {number}", "count (the sixes|successes on {small} or more)", "{small} or (more|better|higher|less)", "times {small}"]
  repeats: ["[plus {small}] ({small} times|twice)", "+{small} {small} times"]
  two_sided: ["two[-| ]sided"]
  edge: ["(with|at) (advantage|disadvantage)", "with advantage[,] plus {small}"]
  range: ["number (between {small} and {number}|from {small} to {number})"]
  purpose: [damage, attack, perception, stealth, the save, luck, the attack, a random encounter, healing, wisdom, the treasure, morale, fire damage, the weather, insight, "the {noun}"]
  beyond_dice: [rerolling ones, and reroll any ones, and halve it, and double it, and divide by two, until it comes up six]
