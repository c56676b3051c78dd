# Other ways to say the phrases beside this file. Model-written. docs/understanding.md has the format.
format: 1

stand_ins:
  dice: dice
needs:
  roll_dice: "{dice} roll"
  flip_coin: coin coins coinflip cointoss heads tails head tail quarter penny nickel dime
  pick_player: player players someone somebody person us random randomly volunteer victim name who whom
light: [roll_dice, flip_coin, pick_player]
secrets:
  roll_dice: secret

commands:
  roll_dice: |
    {dice}
    {dice} please
    roll me {dice}
    throw {dice}
    give me {dice}
    I need {dice} rolled
    can I get a roll of {dice}
    toss {dice}
    I roll {dice}
    do a {dice} roll
    make a roll with {dice}
    let's have {dice}
    chuck {dice}
    cast {dice}
    roll {dice} and tell me the result
    roll {dice}, what do I get
    I need you to roll {dice} for my game
    what do I get on {dice}
    give me the result of rolling {dice}
    simulate a {dice} throw
    roll {dice} for damage
    roll to hit, {dice}
    attack roll, {dice}
    damage is {dice}, roll it
    {name} rolls {dice}
    roll {dice} for {name}
    {name} needs {dice}
    throw {dice} for {name}
    {name} attacks, roll {dice}
    roll an attack with {dice}
    make a saving throw, {dice}
    roll a check at {dice}
    give me a {dice} roll
    I need a roll of {dice}
    shake {dice} and tell me the total
    roll up {dice}
    pick a random {dice}
    give me a random {dice}
    I don't have dice, roll {dice}
    hit me with {dice}
    let's see {dice}
    roll again, {dice}
    another {dice}
    I'd like {dice} thrown
    {dice} roll
    get {dice} and roll them
    how about rolling {dice}
    what number comes up if you roll {dice}
    help me roll {dice}
    do the {dice} rolling
    start rolling {dice}
    roll for me
    make a roll
  flip_coin: |
    toss a coin
    heads or tails
    coin flip
    coin toss
    give me a coin flip
    I need a coin tossed
    flip a coin, I call heads
    I pick tails, toss it
    throw a coin in the air
    do a coin toss
    settle it with a coin
    flip a quarter
    toss a penny
    spin a coin and tell me which side it lands on
    decide it by flipping a coin
    I can't decide, flip a coin
    heads we go left, tails we go right
    is it heads or tails
    what does the coin say
    which side does the coin land on
    give me heads or tails
    pick heads or tails
    I need the result of a coin toss
    flip for it, heads I win
    simulate a coin flip
    I'm calling heads
    my call is tails
    I want a coin flipped
    flip one more coin
    let the coin decide
    I don't have a coin, so flip one for me
    flip a coin and tell me what comes up
    a fair coin, please
    help me choose with a coin toss
    if it's heads I go first, flip a coin
    will it be heads or tails
    start a coin toss
    I choose heads for this coin flip
    what's the outcome of a coin flip
    find a coin and flip it
    what would I get if you flipped a coin
    can a coin be flipped for me
  pick_player: |
    choose a player at random
    pick someone
    choose somebody
    pick one of us
    random player
    select a random person
    pick a victim
    we need a volunteer, you choose
    draw a name from the hat
    choose who gets hit at random
    who should it be, pick someone
    give me a random player
    pick who goes first
    decide which of us it is
    name a player at random
    choose one of the players
    randomly pick a target among the players
    pick somebody to start

talk: |
  can you pass the {dice}
  where are my {dice}
  I love these {dice}
  {dice} fell on the floor
  I forgot my {dice}
  don't roll {dice} yet
  I rolled {dice} last time
  he is going to {dice}
  we're all going to {dice}
  I don't want to {dice}
  they {dice} in the fire
  you have {dice} on that
  do I have {dice}
  that gives us the {dice}
  the sword does {dice} damage
  which {dice} do I use
  whose {dice} are these
  if he hits we roll {dice}
  I rolled a {number}
  what did you roll
  that was a terrible roll
  I roll out of the way
  the barrel rolls down the hill
  I give him a gold coin
  there are coins in the chest
  he has two heads
  the dragon swings its tail
  I flip the table
  don't flip the coin yet
  I pick his pocket
  someone is at the door
  I toss him the rope
