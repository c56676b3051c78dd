# Other ways to say the phrases beside this file. Model-written. docs/understanding.md has the format.
format: 1

stand_ins:
  label: doom
alike:
  - [tick_clock, gain]
  - [untick_clock, lose]
needs:
  new_clock: clock part parts segment segments countdown track
  new_counter: counter track tracking tracker tally count counting
  tick_clock: "{label} tick ticks clock segment segments"
  untick_clock: "{label} untick tick ticks clock segment segments"
  gain: "{label} {number}"
  lose: "{label} {number}"
  put_counter: "{label} {number}"
  ask_counter: "{label} {name} clock counter"
  list_counters: clocks counters tallies trackers everyone everybody scores
  hide_counter: "{label} clock counter"
  remove_counter: "{label} clock counter"
doubts:
  put_counter: in
  gain: half halved double doubled
  lose: half halved double doubled
  tick_clock: completely fully full all
secrets:
  new_clock: hidden
  new_counter: hidden
rare: [remove_counter]

commands:
  new_clock: |
    make a {number} segment clock called {label}
    create a clock named {label} with {number} parts
    new clock, {label}, {number} segments
    I need a {number} step clock for {label}
    add a {label} clock with {number} segments
    set up a {number} part {label} clock
    draw a {number} clock for {label}
    give me a clock of {number} called {label}
    put up a new clock called {label}
    start a progress clock for {label}
    make a {label} clock
    let's have a {number} tick clock, call it {label}
    open a {number} piece clock named {label}
    start a {number} part clock
    new clock
    begin a clock for {label}, {number} slices
  tick_clock: |
    tick {label}
    tick {label} twice
    advance the {label} clock
    advance {label} by {number}
    mark {number} segments on {label}
    fill in a segment of the {label} clock
    the {label} clock ticks
    {number} ticks on the {label} clock
    add a tick to {label}
    move the {label} clock forward
    the {label} advances
    one more on the {label} clock
    tick the clock once
    mark the {label} clock
    put {number} on the {label} clock
    push the {label} clock on
    tick up {label}
    fill {number} more parts of {label}
    advance the clock by {number} segments
  untick_clock: |
    untick {label}
    take a tick off {label}
    move the {label} clock back
    wind the {label} clock back by {number}
    erase a segment from {label}
    clear {number} segments of the {label} clock
    the {label} clock goes back one
    remove {number} ticks from {label}
    roll the {label} clock back
    tick {label} down
    unmark a segment on the clock
  new_counter: |
    make a counter called {label}
    create a {label} counter
    new counter for {label}
    keep track of {label}
    track {label}, starting at {number}
    start counting {label}
    set up a {label} counter at {number}
    add a counter named {label} starting from {number}
    I need a tally of {label}
    keep a count of {label}, we have {number}
    start tracking {label} from {number}
    give me a {label} tracker
  put_counter: |
    {name} has {number} hit points
    {name} is at {number} hit points
    set {name}'s hit points to {number}
    {name} starts with {number} {label}
    {name} is on {number} health
    put {name} at {number} hp
    {name}'s {label} is {number}
    set {label} to {number}
    {label} is now {number}
    change the {label} to {number}
    reset {label} to {number}
    {name} has {number} {label} left
    make {name}'s {label} {number}
    {name} is down to {number} hit points
    {name} is back up to {number} hp
    set the {label} clock to {number}
    we have {number} {label}
    {name} has got {number} hp
    the {label} should be {number}
    {name} now has {number} {label}
    {name} drops to {number}
    {name} goes down to {number}
    bring {name} down to {number}
    knock {name} to {number} hit points
    {name} is back at {number}
    heal {name} up to {number}
    that takes {name} to {number}
    the {label} falls to {number}
    the {label} goes up to {number}
    reset the {label}
    reset the {label} clock
    empty {label}
    clear the whole {label} clock
    wipe the {label} clock clean
    zero the {label} counter
  gain: |
    {name} heals {number}
    {name} heals {number} hit points
    heal {name} for {number}
    {name} gets {number} hit points back
    {name} recovers {number} hp
    give {name} {number} {label}
    {name} gets {number} {label}
    add {number} to {name}'s {label}
    {name} earns {number} {label}
    {name} finds {number} {label}
    add {number} {label}
    add {number} to {label}
    increase {label} by {number}
    {label} goes up
    plus {number} {label} for {name}
    we gain {number} {label}
    {name} regains {number} health
    restore {number} hit points to {name}
    {number} points of healing for {name}
    {number} more {label} for {name}
    award {name} {number} {label}
    {name} picks up {number} {label}
    raise {name}'s {label} by {number}
    {name} gains a {label}
    {name} marks {number} {label}
    {name} is healed for {number}
    bump the {label} up by {number}
    {name} gains {number} hit points
    {name} takes {number} {label}
  lose: |
    {name} takes {number} damage
    {name} takes {number} points of damage
    {name} takes {number}
    {number} damage to {name}
    deal {number} damage to {name}
    hit {name} for {number}
    {name} is hit for {number}
    take {number} hit points off {name}
    {name} loses {number} hp
    {name} lost {number} health
    {name} spends {number} {label}
    {name} uses a {label}
    subtract {number} from {name}'s {label}
    take {number} {label} from {name}
    knock {number} off {name}
    reduce {label} by {number}
    we lose {number} {label}
    minus {number} {label}
    take {number} off the {label}
    {label} goes down
    {name} pays {number} {label}
    {name} suffers {number} fire damage
    {name} drops {number} hit points
    lower {name}'s {label} by {number}
    remove {number} {label} from {name}
    {name} is down {number} hit points
    that's {number} damage on {name}
    {name} loses a {label}
    we use up {number} {label}
    {name} took {number} damage
    the {label} drops by {number}
    minus {number} hit points for {name}
    we burn {number} {label}
    cross off {number} {label}
    we spend {number} {label}
  hide_counter hidden=1: |
    hide the {label} clock
    take the {label} off the table view
    conceal the {label} counter
    hide {label} from the players
    stop showing the {label} clock
    make the {label} clock secret
    make the {label} counter hidden
  hide_counter hidden=0: |
    show the {label} clock to the players
    unhide {label}
    make the {label} clock public
    let everyone see the {label} counter
    reveal {label} to the table
  remove_counter: |
    delete the {label} clock
    get rid of the {label} counter
    we're done with the {label} clock
    stop tracking {label}
    scrap the {label} clock
    we don't need the {label} counter any more
    throw away the {label} clock
    remove {name}'s {label} counter

questions:
  ask_counter: |
    how many hit points does {name} have
    what's {name} at
    what are {name}'s hit points
    how much {label} has {name} got
    how hurt is {name}
    how much health has {name} left
    check {name}'s {label}
    what's the {label} at
    how full is the {label} clock
    how many segments are left on {label}
    how much {label} do we have
    where's the {label} clock
    tell me the {label}
    what is {name}'s hp
    how's {name} looking
    how far along is the {label} clock
    how many {label} are left
    check the {label}
    read me the {label} counter
    is {name} still standing
    is {name} still alive
  list_counters: |
    what clocks do we have
    list the counters
    how do the clocks stand
    read out all the counters
    what's everyone's health
    which clocks are running
    give me all the tallies
    how is everybody doing for hit points
    what are the scores

talk: |
  {name} walks {number} {label}
  there are {number} {label} in the room
  I see {number} {label}
  {name} is {number} {label} tall
  {name} moves {number} {label}
  it costs {number} {label}
  I move {number} {label}
  the {label} is scary
  I hate the {label}
  I hear the {label}
  there's a {label} clock on the wall
  the clock is ticking
  {name} doesn't lose any hit points
  {name} takes no damage
  don't tick the {label} yet
  if {name} takes {number} damage she's down
  {name} lost {number} hit points last week
  that's a lot of damage
  I do {number} damage
  a man called {label}
  the town is called {label}
  I hide behind the counter
  I follow the tracks
  {name} rolled a {number}
  {name} needs {number} or more
  {name} needs a {number} to succeed
  {name} has to roll a {number} to hit
  {name} climbs up {number} {label}
  {name} goes down {number} steps
  {name} hits on a {number}
