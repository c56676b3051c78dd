# Other ways to say what goes with a pack's cards, roles, rolls and tables. Model-written. docs/understanding.md has the format.
format: 1

stand_ins:
  pack_player: Tom
  pack_counter: tension
  pack_roll: courage
  pack_table: omen
  pack_pool: three dice
  pack_bonus: plus two

names: [pack_player]

commands:
  pass_card: |
    I pass
    pass
    I'll pass
    I would rather {pack_player} took this one
    I don't have an answer to this one
    I'll pass on this one
    pass this question on
    someone else can answer this
    give this card to the next person
    I'd like somebody else to take this one
    hand the question to {pack_player}
    give this card to {pack_player}
    I want {pack_player} to answer this
    pass it along
    let the next player answer it
    pass the question to {pack_player}
  strike_card: |
    take that card out
    remove this card from the game
    get rid of that card
    throw that question away
    discard this card
    not this card, give me another
    veto that card
    skip this card
    strike that question
    cross that one out
    take this question out of the deck
    give me a different card
  deal_roles: |
    hand out the roles
    give everyone a role
    deal the cards to the players
    assign the secret roles
    shuffle and deal the roles
    deal everyone in
    give out the characters
    redeal
    deal again
    tell everyone who they are on their phones
  call_roles: |
    do the night call again
    start the night over
    run the night again
    repeat the night phase
    go through the night again
    wake the roles again
    redo the night call
  pack_roll: |
    make a {pack_roll} roll
    {pack_player} makes a {pack_roll} roll
    roll {pack_roll} for {pack_player}
    I need a {pack_roll} check
    give me a {pack_roll} roll
    {pack_player} tests {pack_roll}
    let's roll {pack_roll}
    do a {pack_roll} roll with three dice
    throw the dice for {pack_roll}
    {pack_player} tries a {pack_roll} roll plus two
  pack_table: |
    I need an {pack_table}
    pick an {pack_table}
    make up an {pack_table}
    give me a random {pack_table}
    roll up an {pack_table}
    generate an {pack_table}
    come up with an {pack_table}
    another {pack_table}
    use the {pack_table} table
    what {pack_table} do we get
  raise_counter: |
    give {pack_player} two {pack_counter}
    add one {pack_counter} to {pack_player}
    {pack_player} gets three {pack_counter}
    {pack_player}'s {pack_counter} goes up
    mark {pack_counter} for {pack_player}
    put {pack_player}'s {pack_counter} up by two
    {pack_player} suffers two {pack_counter}
    tick the {counter}
    tick the {counter} clock by two
  lower_counter: |
    take two {pack_counter} off {pack_player}
    {pack_player}'s {pack_counter} goes down
    remove one {pack_counter} from {pack_player}
    {pack_player} gets rid of three {pack_counter}
    clear two {pack_counter} for {pack_player}
    reduce {pack_player}'s {pack_counter} by two
    untick the {counter}
  set_counter: |
    {pack_player}'s {pack_counter} should be three
    put {pack_player} at four {pack_counter}
    make {pack_player}'s {pack_counter} two

questions:
  check_counter: |
    what's {pack_player}'s {pack_counter}
    where is {pack_player}'s {pack_counter} at
    how much {pack_counter} has {pack_player} got
    what {pack_counter} does everyone have

talk: |
  don't pass it on
  don't strike that card
  don't deal yet
  don't roll yet
  pass me the crisps
  I strike the guard
  that's a hard question
  I think {pack_player} is lying
  what role did you get
  who is the traitor
  tell me {pack_player}'s role
  it was a long night
  {pack_player} rolled well last time
  {pack_player} takes the stairs
  {pack_player} has had a lot of {pack_counter} lately
  that was a strange {pack_table}
