# Other ways to say what can be said in any pack that has no Python. Model-written.
# docs/understanding.md has the format.
format: 1

stand_ins:
  step: the epilogue
  counter: tension
  deck: omens
otherwise:
  resume: next_step
  go_on: next_step
  begin: start_scene next_step

commands:
  next_step: |
    let's move on
    next
    carry on
    continue
    go on
    on we go
    onward
    keep going
    proceed
    what's next
    we're done with this
    on to the next thing
    move along
    next part
    we've finished here
    advance
    go ahead
    take us forward
    ready for the next bit
    moving on
    next stage
    start the game
    let's get started
    we're ready
    next chapter
    push on
    go to the next part
    let's get going
    on to the next part
    let's crack on
    we're finished here, what's after this
    move us on
    that's that bit finished
    bring up the next step
  previous_step: |
    back one step
    return to the previous part
    go back to the step before
    step back
    we moved on too early, go back
    take us back a stage
    back to the last step
    go back
  go_to_step: |
    jump to {step}
    take us to {step}
    skip ahead to {step}
    go straight to {step}
    move on to {step}
    back to {step}
    return to {step}
    fast forward to {step}
  start_scene: |
    begin the scene
    action
    roll the scene
    we're ready to play the scene
    kick off the scene
    open the scene
    get the scene going
    let the scene begin
    play the scene
    start the clock on the scene
    we're ready to play this scene
    play this one out
    off we go with the scene
  cut_scene: |
    and cut
    that's the scene
    end scene
    scene over
    wrap up the scene
    finish the scene here
    close the scene
    cut it there
    that's a wrap
    the scene is done
    fade to black
    we're done with this scene
    bring the scene to an end
  draw: |
    give me a card
    give me another card
    deal a card
    flip a card
    next card
    pull a card
    I'll take a card
    hit me
    turn over the top card
    give us one from {deck}
    pull a card from the {deck} pile
    deal me a {deck} card
    another {deck} card
    pick one of the {deck}
    let's have a {deck} card
    take the top card of {deck}
    give me a {deck}
    I draw from {deck}
  shuffle: |
    mix up the cards
    reshuffle
    shuffle the cards back in
    put all the {deck} cards back
    reshuffle {deck}
    reset the {deck} deck
    give the deck a shuffle
    mix the {deck} pile
  raise_counter: |
    add {number} to {counter}
    {counter} goes up
    {counter} goes up by {number}
    increase the {counter}
    one more {counter}
    bump up the {counter}
    we gain {number} {counter}
    plus {number} {counter}
    put the {counter} up {number}
    the {counter} rises by {number}
    add a point of {counter}
    give us {number} more {counter}
    tick {counter} up
    more {counter}
    add one {counter}
    the {counter} rises
  lower_counter: |
    take {number} off {counter}
    {counter} goes down
    {counter} goes down by {number}
    decrease the {counter}
    one less {counter}
    knock the {counter} down
    we lose {number} {counter}
    minus {number} {counter}
    reduce {counter} by {number}
    the {counter} drops by {number}
    spend a point of {counter}
    subtract {number} from the {counter}
    use up one {counter}
    less {counter}
    remove one {counter}
    the {counter} falls
  set_counter: |
    make the {counter} {number}
    change {counter} to {number}
    put the {counter} at {number}
    the {counter} should be {number}
    reset {counter} to {number}
    {counter} is now {number}
    raise the {counter} to {number}
    lower the {counter} to {number}
    bring the {counter} down to {number}
    {counter} goes up to {number}

questions:
  last_card: |
    what did we draw
    read that card again
    what was on the card
    remind me of the last {deck} card
    which card came up
    what did the card say
    what was my card
  check_counter: |
    what's the {counter} at
    how high is the {counter}
    where is the {counter} now
    tell me the {counter}
    what's our {counter}
    how's the {counter} looking
    do we have any {counter} left
    what level is the {counter}
    read out the {counter}
    how much {counter} have we got

talk: |
  don't move on yet
  we're not ready for the next step
  don't draw yet
  don't cut the scene
  don't start the scene
  don't raise the {counter}
  the {counter} doesn't go down
  don't shuffle
  the scene isn't over
  stay on this step
  we won't go to {step} yet
  leave the {counter} alone
  we might draw a card later
  the {counter} went up last time
  if the {counter} rises we're in trouble
  we'll move on soon
  I drew that one earlier
  maybe we'll cut the scene in a bit
  the {counter} is scary
  I look at the {counter}
  she talks about the {counter}
  the {counter} is cold and dark
  I hate the {counter}
  I draw my sword
  he shuffles his feet
  that's a good card
  what a scene
  {step} was my favourite part
  I love the {deck}
  we stare at the {deck}
  she raises her hand
  he lowers his voice
  I put my hand in the {counter}
