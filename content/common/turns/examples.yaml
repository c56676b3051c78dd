# Other ways to say the phrases beside this file. Model-written. docs/understanding.md has the format.
format: 1

stand_ins:
  name: Priya
  names: Priya and Omar
  standings: Priya five Omar five
needs:
  add_players: player players playing play plays join joins joining joined table party group game names session us tonight today
  remove_player: "{name} player order initiative"
  rename_player: "{name} rename"
  set_order: "{names} order sequence"
  set_initiative: initiative initiatives init goes acts order
  roll_initiative: initiative initiatives init fight combat battle
  give_turn: "{name} turn"
  end_turns: fight fighting combat battle encounter initiative turns order
  set_turn_time: turn turns player players each everyone everybody per person
  end_turn_time: turn turns
grave: [remove_player, rename_player]
rare: [rename_player, end_turn_time]

commands:
  add_players: |
    tonight's players are {names}
    we have {names} playing
    {names} are playing
    {names} will play tonight
    add {names} to the game
    {names} joins us
    {names} has joined the table
    new player, {names}
    put {names} in the game
    there's a new player called {names}
    at the table we have {names}
    our names are {names}
    add {names} as a player
    the party is {names}
    players, {names}
    sign {names} up to play
    {names} wants to join
    playing today are {names}
    it's {names} playing tonight
    our group is {names}
    set the players to {names}
    add a player
    here are the players, {names}
    we have {names} with us today
    it's {names} tonight
  remove_player: |
    {name} is leaving
    {name} has left the game
    take {name} out of the order
    drop {name} from initiative
    remove {name}
    {name} has gone home
    {name} isn't playing any more
    kick {name} out of the turn order
    {name} is dead, take it out of the order
    remove the player {name}
    {name} is out of the fight
    delete {name} from the players
  rename_player: |
    change {name}'s name to {name}
    {name} is now called {name}
    call {name} {name} instead
    rename {name} as {name}
  set_order: |
    we go in the order {names}
    turn order is {names}
    set the order to {names}
    first {names}
    the order goes {names}
    change the order to {names}
    initiative order, {names}
    play in this order, {names}
    it goes {names}, in that order
    the turn order will be {names}
    make the order {names}
  set_initiative: |
    {name} rolled {number} for initiative
    {name} got {number} on initiative
    initiative for {name} is {number}
    set {name}'s initiative to {number}
    put {name} at {number} in the initiative
    {name}'s initiative is {number}
    add {name} at initiative {number}
    {name} goes on initiative {number}
    {name} initiative {number}
    initiative {number} for {name}
    initiative, {standings}
    for initiative we have {standings}
    the initiatives are {standings}
    {standings} for initiative
    set initiative, {standings}
    {standings}
    {name} goes on {number}
    {name} acts at {number}
    {name} goes at {number} in the order
    put {name} in the order at {number}
    slot {name} in at {number}
  roll_initiative: |
    roll for initiative
    everyone roll initiative
    roll initiative for everybody
    start combat
    begin the fight
    time for initiative
    we're in combat, sort out the initiative
    start a fight with {names}
    roll initiative for us and {names}
    do the initiative rolls
    start initiative
    new combat
    roll everyone's initiative
    initiative please
  next_turn: |
    next
    next turn
    next person
    on to the next player
    my turn is over
    I'm done, next player
    pass the turn
    end my turn
    move to the next player
    that's my turn
    {name} is done
    {name} has finished her turn
    advance the turn
    next up
    go to whoever is next
    next in the order
    skip this player
    end of turn
    next one please
    start taking turns
    pass it on to the next person
    that ends his turn
    skip {name}'s turn
    move the initiative along
    that's me done
    I'm finished, who's after me
    {name} is finished, who's next
    I'm done
    done, next
    skip {name}
    {name} passes this turn
    I pass
  give_turn: |
    it's {name}'s turn
    go to {name}
    {name} goes now
    over to {name}
    make it {name}'s turn
    {name} is up
    skip to {name}
    pass the turn to {name}
    back to {name}
    start with {name}
    {name} goes next
    {name}'s go
    hand it to {name}
    let {name} go
  end_turns: |
    the fight is over
    combat's over
    end combat
    we're out of initiative
    stop tracking turns
    clear the initiative
    the battle is finished
    end the encounter
    that's the end of the fight
    drop out of initiative order
    no more turns
    finish the combat
  set_turn_time: |
    {length} per turn
    each player gets {length}
    limit turns to {length}
    turns last {length}
    put a {length} limit on each turn
    everyone has {length} for their turn
    set the turn time to {length}
    {length} a turn
    time each turn at {length}
    allow {length} for every player
    make turns {length} long
    give everybody {length} each
  end_turn_time: |
    stop timing turns
    turn off the turn limit
    remove the time limit on turns
    untimed turns
    don't time the turns any more
    take as long as you like on turns
    no more time limit for turns

questions:
  current_turn: |
    who's up
    who goes now
    whose go is it
    is it my turn
    who is acting
    who's playing now
    what round is it
    which round are we in
    who's next
    who is up next
    who goes after this
    is it {name}'s turn
    whose move is it
    which player is up
    how many rounds has it been
    who are we on
    who has the turn
  turn_order: |
    what's the turn order
    read the initiative order
    who's playing
    who are the players
    list the players
    what order do we go in
    who goes after {name}
    when is {name}'s turn
    remind me of the order
    what's the initiative
    who is in the fight
    read out the order
    how many players are there

talk: |
  {name} is hungry
  {name} goes to the bar
  I talk to {name}
  I give the rope to {name}
  {name} is my friend
  {name} was here last week
  where is {name}
  {names} walk into the tavern
  I look at {names}
  {name} has a sword
  {name} takes the left door
  {name} gets angry
  what does {name} look like
  {name}'s house is on fire
  I swing at {name}
  {names}
  {name}
  the players are going to hate this
  that was a good fight
  I want to fight him
  I take the initiative and speak first
  we order {names}
  don't skip my turn
  the fight isn't over
  on my next turn I'll run
