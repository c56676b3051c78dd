# Other ways to say what can be said in Dulce et Decorum. Model-written. docs/understanding.md has the format.
format: 1

stand_ins:
  character: Tom
  person: Tom
  special: homesickness
  track: belief
  step: the epilogue
  level: weak
  text: Walter
names: [character, person]
other_words:
  track:
    belief: [beliefs, faith, conviction, convictions]
    lust for life: [lust, life, will to live, zest for life, love of life]
  level:
    strong: [full]
    destroyed: [gone]
  special:
    gallows-humour: [gallows, dark humour, dark humor, black humour, black humor, humour, humor]
    homesickness: [homesick]
    chemical-comfort: [chemical, chemicals, drink, drugs, booze, bottle, morphine]
    recklessness: [reckless]
    hate: [hatred]
    inhumanity: [inhuman]
    anger: [angry, rage]
    crown: [crown, thorns, barbed wire]
  fate:
    killed: [dies, died, death]
    wounded: [injured, maimed]
    broken: [breakdown, breaks down, broke down, shell shock, shell shocked]
  step:
    war-talk: [warmup]
    set-1-intro: [first set]
    set-2-intro: [second set]
    set-3-intro: [third set]
    set-4-intro: [fourth set]
    set-5-intro: [fifth set, last set, final set]
    debriefing: [debrief]
    homecomings: [homecoming]
one_move:
  - [take_harm, choose_track]
  - [set_fate, name_fate]
alike:
  - [next_step, start_scene]
  - [next_step, cut_scene]
  - [play_special, play_love]
  - [befriend, name_friend]
  - [play_love, name_friend]
otherwise:
  resume: next_step
  go_on: next_step
  begin: start_scene
rare: [go_to, set_track, add_friend, remove_friend, fact_unplayed, swap_facts, set_reds, return_special, set_seat,
  set_colour, put_back, allow, match_sheets]
grave: [take_out, rename, use_roster]
rules:
  fact_played: facts
  all_facts_played: facts
  heroic_effort: heroic-effort
  take_harm: harm
  turn_column: casualties
  name_red: casualties
  set_fate: casualty-scenes
  befriend: new-friendship
  confirm_belief: confirm
  strengthen_belief: strengthen
  play_no_card: coping
  cope_together: together
  share_special: together
  start_scene: war-scene
  cut_scene: war-scene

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
    that's done, next
    moving on
    we're finished with this exercise
    go to the next part
    push on
    next one
    press on with the evening
    done
    next person
    we're ready
    get on with it
    bring on whatever comes next
    step forward
    next phase
    that's everyone, continue
    move things along
    next stage
    we're through with that
    next scene
    we've done that one
    what's the next thing
    that's finished, what now
    go to whatever is next
    ready for the next exercise
    we can move on now
    I think we're done here
    take us to the next bit
    all done
    shall we continue
    on to the next
    get to the next section
    keep it moving
    we're good, go on
    next, please
    lead on
    let's crack on
    everybody's had their turn
    everyone has spoken
    we've all had a go
    what have you got for us next
    take us onwards
    that's that bit finished
    we're finished here, what's after this
    on with the show
    roll on
    let's press ahead
    that's the warm up done
    the next item
    go on to whatever follows
    we've wrapped that up
    forward
    bring up the next step
    ready to go on
    that's enough of that, next
    move us on
    we're all done with this part
    let's keep things moving
    go forward a step
    onto the next stage of the evening
  next_set: |
    on to the next set
    begin the following set
    start a new set
    move on to the next set
    bring on the next set
    ready for another set
    kick off the next set
    open the next set
    next act
    jump to the next set
    this set is done, start the next
    new set
    time for the next set
    go into the next set
    we're ready for the following set
    start the next round of the war
    begin the first set
  start_scene: |
    begin the scene
    action
    start the war scene now
    roll the scene
    we're ready to play the scene
    kick off the scene
    into the trenches, start the scene
    open the scene
    get the scene going
    run the war scene
    let the scene begin
    start the battle
    play the scene
    scene starts now
    start the clock on the scene
    launch the main scene
    let's get started
    begin
    everyone's ready, let's play
    lights up
    get this scene under way
    begin the war scene
    start playing
    off we go with the scene
    let's go to war
    scene, go
    start the war scene timer
    we're set, start it
    play the war scene now
    open on the trench
    start us off
    let's do the scene
    we're in position, go
    start the fighting
    let's get into the war scene
    get stuck into the scene
    everyone has read their facts, let's play
    we've read our cards and we're ready
    over the top
    and action
    time to play the scene
    set the scene running
    fire up the war scene
    we're ready for the war scene
    let's jump into the scene
    kick it off
    begin play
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
    call the scene
    we're done with this scene
    bring the scene to an end
    end it there
    that's the end of {person}'s scene
    cut here
    and scene
    the war scene is finished
    that's enough of this scene
    curtain
    leave the scene there
    that's a good place to end
    we'll cut there
    stop the scene here
    I'm ending the scene
    that's where we leave them
    let's close it there
    wrap it up
    the scene ends
    finish the war scene
    I'm calling cut
    that concludes the scene
    scene
    we can end this one
    lights down
    time to cut
    we'll leave it there
    that's a natural ending
    fade out
    scene's done
    that feels like the end
    let's stop the scene there
    that's the end of that
    call it there
    I think that scene has run its course
    and we're out
    close on that
    finish on that line
    wind the scene up
    blackout
    end it
  skip_step: |
    skip this part
    skip this exercise
    we don't need this step
    leave this one out
    jump over this step
    pass over this bit
    skip it
    we'll do without this part
    skip this one
    bypass this section
    give this one a miss
    we can do without this exercise
    drop this step
    let's not do this one
    we'll leave this one out tonight
    we don't want to do this exercise
    move past this without doing it
    no need for this step
  previous_step: |
    back one step
    return to the previous part
    go back to the step before
    step back
    we moved on too early, go back
    take us back a stage
    back to the last step
    the previous exercise again
    back up a step
    we weren't finished, go back
    go back to the last part
    return to the bit before
    take us to the previous step
    can we go back one
    back to what we were doing before
  go_to: |
    jump to {step}
    take us to {step}
    skip ahead to {step}
    go straight to {step}
    move on to {step}
    back to {step}
    fast forward to {step}
    start {step}
    return to {step}
    head to {step}
    time for {step}
    begin at {step}
    cut to {step}
    let's do {step} now
    can we get to {step}
    go on to {step}
    jump ahead to the part with {step}
  fact_played: |
    {character} played his fact
    {character} got his fact in
    mark {character}'s fact
    {character}'s fact is done
    that was {character}'s fact
    tick off {character}'s fact
    {character} used her fact card
    count the fact for {character}
    {character} has done his fact
    fact for {character}
    {character} worked his fact in
    {character} brought in the fact
    check off the fact for {character}
    I played my fact
    that's my fact done
    {character} already played his fact
    note that {character} covered her fact
    give {character} credit for the fact
    {character}'s fact came up
    record a fact from {character}
    {character} delivered his fact
    cross {character}'s fact off
    {character} has got her fact into the scene
    {character} no longer owes a fact
    {character} did play his
    {character} got hers in
    that counts as {character}'s fact
    {character} has used his fact
    you can tick {character} off
    {character} mentioned his fact
    {character}'s fact is in
    put {character} down as having played the fact
    {character} managed his fact
    there goes {character}'s fact
    {character} is done with her fact
    log {character}'s fact as played
    {character} wove the fact into the scene
    {character} did his
    {character} has done hers
    {character} covered his card
    cross {character} off the list
    {character} has said his fact
    that bit was {character}'s fact
    {character} slipped her fact in
    {character} got it in
    {character}'s card is done
    {character} told us his fact
    that's {character} done
    mark {character} off
    {character} dropped his fact into the scene
    we've had {character}'s fact
    one fact down, {character}'s
    {character} has shared her fact
  all_facts_played: |
    everyone played their fact
    all the facts are done
    everybody got their facts in
    mark all the facts
    we did all four facts
    every fact was used
    nobody owes a fact
    tick off all of the facts
    that's all the facts
    the facts are all in
    we covered every fact
    no facts were missed
    they all played their facts
    we already did all the facts
    we got them all in
    everybody did theirs
    all four of them played their facts
    count every fact as played
    the facts all came up
    everyone's fact is done
    that's everybody's facts
    all of the facts are out of the way
    everyone has done theirs
    we've had all four
    the facts are finished
    tick everybody off
    we've been through all the facts
  heroic_effort: |
    {character} is being a hero
    {character} goes for a heroic effort
    {character} does something heroic
    {character} makes the heroic sacrifice
    give {character} a heroic effort
    {character} is making a heroic effort
    that's a heroic effort from {character}
    {character} acts heroically
    mark {character} for heroics
    {character} plays the hero
    I make a heroic effort
    {character} risks himself to remove a red card
    {character} wants to try a heroic effort
    {character} makes a heroic effort to save {person}
    count that as heroic for {character}
    {character} takes a heroic action
    {character} spends a harm to turn a red card black
    heroics from {character}
    {character} steps up with a heroic deed
    {character} made a heroic effort
    {character} is going to be a hero
    put {character} down for a heroic effort
    {character} is going heroic
    that was heroic of {character}, count it
    {character} throws himself into a heroic effort
    {character} pulls off a heroic effort
    {character} uses heroic effort
    a heroic effort, {character}
    {character} does the heroic thing
    {character} attempts something heroic
    {character} takes the heroic effort
    hero moment for {character}
    {character} saves the day with a heroic act
    {character} charges in, that's a heroic effort
    give {character} a heroic for that
    {character} sacrifices himself for the others
    {character} risks his life to save them
    {character} wants to be the hero
    that's heroism from {character}
    {character} goes above and beyond, heroic effort
  take_harm: |
    {character} is harmed
    {character} takes a hit to {track}
    {character} loses {track}
    harm {character}'s {track}
    lower {character}'s {track}
    give {character} a harm
    one harm for {character}
    {character}'s {track} takes a hit
    {character} takes it on {track}
    knock {character}'s {track} down
    mark a harm on {character}
    {character} suffers damage to his {track}
    {character}'s {track} drops
    put it on {track}
    I'll take it to {track}
    take it from my {track}
    my {track}
    it goes on his {track}
    I choose {track}
    the harm goes to {track}
    reduce {character}'s {track} by one
    {character} loses a step of {track}
    damage to {track} for {character}
    {character}'s {track} is shaken
    {character} took harm
    hit her {track}
    make it {track}
    {character} gets a point of harm in {track}
    weaken {character}'s {track}
    I'll lose {track}
    that costs {character} some {track}
    that shakes {character}'s {track}
    {character} loses some {track}
    give {character} a harm on his {track}
    I'll take that on my {track}
    {character} takes a point of damage
    {character} is hurt by that, one harm
    drop {character}'s {track} a level
    {character} will take it on {track}
    {character} marks {track}
    {character}'s {track} suffers
    {character} takes a blow to his {track}
    {character}'s {track} goes down
    let it be {track}
    take one off {character}'s {track}
    {character} picks {track} for the harm
    that rattles {character}'s {track}
    ding {character}'s {track}
    one off {character}'s {track}
    {character} should take a harm
    he'll take it on his {track}
    she takes it to her {track}
    dock {character} a point of {track}
    {character} loses one {track}
    {character} is going to take that on {track}
    {character}'s {track} is damaged
    harm to {character}
    better make it {track}
    mark down {character}'s {track}
    {character} loses a bit of {track}
  turn_column: |
    flip the next column
    turn over the cards
    reveal the next cards
    show us the next column
    flip {character}'s cards
    let's see {character}'s column
    turn the cards for {character}
    next column please
    do {character}'s column
    who's hit, turn them over
    reveal the casualties
    turn up the next lot
    flip them
    open {character}'s column
    show {character}'s cards
    another column
    turn the first column
    turn the last column
    let's see who falls
    start turning the cards
    flip the casualty cards
    {character}'s column next
    reveal {character}'s people
    uncover the next row
    turn over the next one
    flip my column
    go on to the next column
    let's find out about {character}'s men
    flip the next lot
    show us {character}'s
    let's see the first column
    turn them over
    next set of cards, please
    reveal the next one
    let's have {character}'s cards
    who's next to be turned, flip it
    keep turning
    turn over {character}'s side
    see what {character}'s column holds
    deal with the next column
    show the cards
    let's see the damage
    find out who gets hit
    do {character}'s next
    {character}'s cards next
    flip the ones under {character}
    let's see the next lot
    show us who's next to fall
    on to the next column
    reveal them
    let's look at the cards
    turn the next ones
    what's in the next column
    let's get it over with, turn them
    the next four cards
    {character}'s turn to flip
  name_red: |
    {person} got a red
    {person} drew red
    {person}'s card is red
    it's red for {person}
    a red one for {person}
    {person} got the ace of hearts
    we turned a red card on {person}
    {person} and {person} got red cards
    the red cards are {person}, {person} and {person}
    {person} came up red
    mark {person} as a casualty
    red on {person}
    {person} pulled a heart
    {person} is one of the casualties
    {person} got a red one
    {person} has red
    the red card is on {person}
    {person} turned up a diamond
    red, {person}
    {person}'s is a red card
    the ace of hearts fell on {person}
  set_fate fate=killed: |
    {person} is dead
    {person} dies
    {person} didn't make it
    {person} got killed
    he died
    she's dead
    mark {person} as dead
    {person} was shot dead
    {person} bled to death
    we lost {person}, he's dead
    {person} doesn't survive
    {person} was killed in action
    kill him
    {person}'s fate is death
    {person} perished
    he's gone, dead
    {person} dies of his wounds
    {person} was blown to pieces
    {person} passed away
    it's death
    he dies in the crater
    {person} is shot and dies
    {person} doesn't come back
    {person} dies in {character}'s arms
    put {person} down as killed
    {person} is gone
    a sniper kills {person}
    {person} drowns
    that's the end of {person}, he's dead
    {person} has died
    {person} was killed by a shell
  set_fate fate=wounded: |
    {person} got wounded
    {person} is badly injured
    {person} lost a leg
    he's wounded
    mark {person} as wounded
    {person} survives but is maimed
    {person} is sent home with his wounds
    {person} was crippled for life
    she lives, but badly hurt
    {person} is blinded
    {person}'s fate is wounded
    {person} is invalided out
    only wounded
    {person} loses an arm
    {person} is not dead, only wounded
    {person} lives but loses his legs
    {person} is badly hurt
    put {person} down as wounded
    {person} takes a bullet and is shipped home
    {person} survives, crippled
    {person} gets a blighty wound
    {person} ends up in hospital
  set_fate fate=broken: |
    {person} breaks down
    {person} has shell shock
    {person} lost his mind
    he broke down
    mark {person} as broken
    {person} had a breakdown
    {person} cracks up
    {person} goes mad
    her nerves are shattered
    {person}'s mind is gone
    {person} is a nervous wreck
    {person} snapped
    a mental collapse
    {person} is broken
    {person}'s nerves go
    it's shell shock for {person}
    put {person} down as broken down
    {person} can't take any more and breaks
    {person} falls apart
    {person} is shell shocked
    {person} loses it completely
  befriend: |
    {character} becomes friends with {person}
    {character} bonds with {person}
    {character} picks {person} as a friend
    {person} is {character}'s new friend
    {character} and {person} are now mates
    {character} strikes up a friendship with {person}
    I befriend {person}
    {character} gets close to {person}
    make {character} and {person} friends
    {character} finds a new friend
    {character} chooses {person} for his friend
    new friendship for {character} with {person}
    {character} wants to be friends with {person}
    {character} pals up with {person}
    I make friends with {person}
    {character} takes the new friendship card
    {character} made friends with {person}
    {character} and {person} hit it off
    a friendship between {character} and {person}
    {character}'s friend will be {person}
    {character} reaches out to {person} as a friend
    {character} gets friendly with {person}
    {person} is going to be {character}'s new mate
    {character} takes {person} as a friend
    {character} and {person} become close
    {character} forms a bond with {person}
    {character} goes for a new friendship with {person}
    {character} buddies up with {person}
    {person} becomes {character}'s friend
    {character} is befriending {person}
    {character} gets to know {person}
    {character} would like {person} as a mate
    {character} and {person} become pals
    {character} takes {person} under his wing as a friend
    {character} makes a friend of {person}
    new friend for {character}, {person}
    {character} grows fond of {person}
    {character} is going to pal up with {person}
    {character} and {person} are friends now
    {character} would like to befriend {person}
    {character} gets on well with {person}, make them friends
    {character} picks {person}
    {character} has a new mate, {person}
    {character} starts a friendship with {person}
    {character} turns to {person} for friendship
    {character} connects with {person}
  confirm_belief: |
    {character} confirms his faith
    {character} reaffirms his belief
    {character} goes with confirm
    {character} takes the confirm belief card
    I confirm my belief
    {character} holds on to his faith
    confirm belief for {character}
    {character} affirms what he believes
    {character} copes by confirming her belief
    {character} stands by his beliefs
    {character} is confirming his belief with {person}
    {character} keeps the faith
    {character} will confirm
    {character} leans on his belief
    {character} confirms
    {character} plays the confirm card
    {character} reaffirms his faith in God
    {character} confirms his belief in England
    {character} picks confirm your belief
    {character} sticks to what he believes
    {character} renews his faith
    {character} clings to his belief
    {character} is going to confirm his belief this round
    {character} just confirms her belief
    {character} reaffirms what he is fighting for
  strengthen_belief: |
    {character} strengthens his faith
    {character} goes with strengthen
    {character} takes the strengthen belief card
    I strengthen my belief
    {character} builds his belief back up
    strengthen belief for {character}
    {character} deepens his faith
    {character} copes by strengthening her belief
    {character} makes his belief stronger
    {character} bolsters his belief with {person}
    {character} will strengthen
    {character} reinforces his faith
    {character} shores up his belief
    {character} strengthens
    {character} plays the strengthen card
    {character} picks strengthen your belief
    {character} doubles down on his faith
    {character} restores his belief
    {character} boosts his belief
  play_special: |
    {character} goes with {special}
    {character} picks {special}
    I play {special}
    {character} uses the {special} card
    {special} for {character}
    {character} turns to {special}
    {character} copes through {special}
    give {character} {special}
    {character} is taking {special}
    I'll take the {special} card
    {character} wants {special}
    {character}'s card is {special}
    {character} gives in to {special}
    {character} opts for {special}
    {character} played {special}
    it's {special} for me
    {character} deals with it by {special}
    {character} is going to use {special} with {person}
    {character} grabs {special}
    {character} will cope using {special}
    put {character} down for {special}
    {character} resorts to {special}
    {character} does {special}
    {character} is playing {special}
    I go with {special}
    {special}, for {character}
    {character} copes with a bit of {special}
    {character} reaches for {special}
    {character} selects the {special} card
    {character} falls back on {special}
    {character} lays down {special}
    I choose {special}
    {character} is having {special}
    for {character} let's do {special}
    {character} goes for the {special} one
    {character} is going to cope with {special}
    I think {character} takes {special}
    {character} loses himself in {special}
    {character} hits the {special}
    mark {special} for {character}
  play_love: |
    {character} loves {person}
    {character} is in love with {person}
    {character} falls for {person}
    {character} takes the love card for {person}
    I fall in love with {person}
    {character} gives his heart to {person}
    love for {character}, with {person}
    {character} chooses love and it's {person}
    {character} declares her love to {person}
    {character} has fallen in love with {person}
  play_idol: |
    {character} idolises {person}
    {character} worships {person}
    {character} puts {person} on a pedestal
    {person} becomes {character}'s idol
    {character} takes love as an idol
    I make {person} my idol
    {character} turns {person} into an idol
    {character} adores {person} from afar as an idol
    {character} looks up to {person} as an idol
  name_friend: |
    it's {person}
    I pick {person}
    with {person}
    {person}, please
    make it {person}
    go with {person}
    that would be {person}
  play_no_card: |
    {character} can't play anything
    {character} has nothing to play
    no card for {character}
    {character} doesn't play a card
    I pass
    {character} can't cope
    {character} is out of cards
    {character} has no options left
    nothing for {character} this time
    I have no card
    {character} goes without a card
    {character} will pass
    there's nothing {character} can play
    {character} sits this one out
    {character} hasn't got anything to play
    {character} has no legal card
    {character} can't use any of the cards
    none of the cards work for {character}
    {character} skips coping
    {character} is stuck with no card
    {character} doesn't have a card
    {character} has nothing he can do
    {character} isn't playing anything
    {character} does nothing this time
  cope_together: |
    {character} and {character} cope as a pair
    {character} shares a scene with {character}
    {character} offers to cope with {character}
    {character} and {character} do their coping together
    {character} teams up with {character}
    a joint scene for {character} and {character}
    I cope together with {character}
    {character} joins {character} for coping
    {character} wants to cope alongside {character}
    {character} and {character} will do it together
    put {character} and {character} in one coping scene
  cope_apart: |
    he refuses the offer
    she says no to the offer
    they cope separately
    {character} turns the offer down
    {character} declines
    the offer is rejected
    they won't cope together after all
    {character} would rather cope alone
  share_special: |
    {character} and {character} both take {special}
    {character} and {character} play {special} together
    {character} splits {special} with {character}
    they share {special}
    {special} for both {character} and {character}
    I share {special} with {character}
    {character} is sharing the {special} card with {character}
  allow: |
    let it through
    override that
    do it anyway
    I'll allow that
    overrule the rule
    permit it
    as game master I say it's fine
    ignore the rule this once
    make an exception
    let him do it anyway
    force it
    bend the rules
  set_track: |
    change {character}'s {track} to {level}
    {character}'s {track} should be {level}
    put {character}'s {track} at {level}
    correct {character}'s {track} to {level}
    make {character}'s {track} {level}
    restore {character}'s {track} to {level}
    {character}'s {track} is {level} on the sheet
    reset {track} to {level} for {character}
    {character}'s {track} ought to be {level}
    fix {character}'s {track}, it's {level}
    bring {character}'s {track} back to {level}
    {character} should be {level} in {track}
    mark {character}'s {track} as {level}
  add_friend: |
    add {person} to {character}'s friends
    put {person} on {character}'s list of friends
    correction, {character} should have {person} as a friend
    record {person} as a friend of {character}
    {person} should be one of {character}'s friends
    list {person} among {character}'s friends
    we forgot that {character} is friends with {person}
  remove_friend: |
    remove {person} from {character}'s friends
    {character} and {person} are no longer friends
    {character} is not friends with {person} any more
    end the friendship between {character} and {person}
    take {person} off {character}'s friend list
    {character} unfriends {person}
    {character} and {person} have fallen out
    cross {person} off {character}'s friends
    {character} drops {person} as a friend
  fact_unplayed: |
    {character} didn't play his fact after all
    unmark {character}'s fact
    {character}'s fact doesn't count
    {character} owes his fact again
    take back {character}'s fact
    untick the fact for {character}
    {character} still has a fact to play
    {character} hasn't played his fact after all
    I was wrong, {character} never did his fact
    {character}'s fact wasn't played
    put {character}'s fact back
    that wasn't {character}'s fact, he still has it
    mark {character}'s fact as not played
    {character} does still owe one
    uncheck {character}'s fact
    {character} didn't really get his fact in
    {character} still needs to play her fact
  swap_facts: |
    {character} and {character} trade facts
    switch {character}'s fact with {character}'s
    exchange the fact cards of {character} and {character}
    {character} swaps facts with {character}
    let {character} and {character} exchange facts
    give {character}'s fact to {character} and the other way round
  set_reds: |
    make it {number} red cards
    there should be {number} reds
    change the number of reds to {number}
    put {number} red cards in
    use {number} reds this set
    I want {number} reds
    only {number} red cards this time
    deal {number} reds
    {number} red cards, please
  take_out: |
    remove {person} from the game
    {person} is out of the game
    {person} leaves play
    write {person} out
    pull {person} out of play
    retire {person}
    {person} is gone from the story
    drop {person} from the game
    {person} shouldn't be in play
    get {person} out of the game
  put_back: |
    bring {person} back
    return {person} to the game
    {person} is back in play
    restore {person}
    revive {person}
    {person} should still be in the game
    bring {person} back to life
    {person} isn't out after all
    {person} comes back into the game
    reinstate {person}
    {person} is alive after all
  return_special: |
    put {special} back on the table
    give the {special} card back
    make {special} available again
    {special} goes back in the pool
  set_seat: |
    move {character} to seat {number}
    {character} is in seat {number}
    put {character} in chair {number}
    {character} takes seat number {number}
  set_colour: |
    {character}'s colour is {colour}
    make {character} {colour}
    give {character} the {colour} marker
    change {character}'s colour to {colour}
  use_roster: |
    load the roster file
    read our roster
    reload the names from the file
  rename: |
    {person} is now called {text}
    {person} is to be named {text}
    {person}'s new name is {text}
    change {person} into {text}

questions:
  who_owes: |
    who hasn't played their fact
    which facts are left
    who still needs to play a fact
    are there any facts outstanding
    whose fact is missing
    has everyone played their fact
    did {character} play his fact
    does {character} still owe a fact
    how many facts are still to come
    who has a fact left
    which facts haven't come up
    check the facts
    has {character} played his fact
    is anyone still holding a fact
    who have we not had a fact from
    whose facts are we waiting on
    which players still have facts
    who are we still waiting on for a fact
    is anyone sitting on a fact
    who hasn't done theirs
    who's left to do a fact
  what_can_play: |
    what are {character}'s options
    which cards are open to {character}
    what can {character} do
    how can {character} cope
    list {character}'s coping cards
    what cards does {character} have
    what's available for {character}
    can {character} play {special}
    what is {character} allowed to play
    does {character} have anything to play
    which coping cards can I play
    what choices has {character} got
    what's open to {character}
    what could {character} do here
    what are the coping options for {character}
    which cards could {character} take
    tell me what {character} may play
    what has {character} got to choose from
    which cards is {character} allowed
    what's left for {character} to play
    what are my coping options
    what's {character} able to do
    give me {character}'s options
    what moves does {character} have
    anything {character} can use
    what can {character} pick from
    which cards work for {character}
    what's on offer for {character}
    run through {character}'s choices
    how could {character} cope now
  how_is: |
    how's {person} holding up
    what state is {person} in
    what is {person}'s {track}
    is {person} still alive
    tell me about {person}
    check on {person}
    who are {person}'s friends
    what are {person}'s tracks
    how much harm has {person} taken
    what happened to {person}
    is {person} okay
    read {person}'s sheet
    status of {person}
    where does {person} stand
    is {person} dead
    how bad is it for {person}
    what shape is {person} in
    give me {person}'s stats
    does {person} have any friends
    how much {track} does {person} have left
    how is {person} getting on
    what's {person}'s {track} at
    how are things with {person}
    give me an update on {person}
    what condition is {person} in
    how's {person} looking
    how's {person} faring
    what has {person} got left
    is {person} in a bad way
    how is {person} coping
    where are {person}'s tracks at
    how's {person} doing these days
    what's the damage on {person}
    remind me how {person} is
    what's {person}'s situation
    how's {person}'s {track}
    is {person} all right
    how badly off is {person}
    what are {person}'s levels
    how close is {person} to breaking
    how hurt is {person}
    read me {person}'s tracks
    what's up with {person}
    is {person} hanging in there
    where's {person} at
    how is {person} feeling
  whose_turn: |
    who's next
    who's up
    who goes now
    whose go is it
    is it my turn
    who is playing now
    whose scene is this
    who copes next
    who are we waiting for
    is it {character}'s turn
    who goes first
    whose column is next
    who's it down to now
    who should be playing
    who do we go to now
    who has to play a card
    which of us is up
    who's on
    who hasn't gone yet
    who is it now
    who are we up to
    who's coping now
    who plays next
    whose move is it
    remind me whose go it is
  table: |
    how many red cards are there
    what cards are out
    which special cards are available
    what's the layout
    how many reds and blacks
    what are the odds
    which specials are left
    read me the table
    what cards are in play
    how many casualties will there be
    how many reds are left
    what's been dealt
    how do the cards look
    how many black cards are there
  who_is_left: |
    who's still alive
    who is still in play
    who has survived
    list the survivors
    how many of us are left
    who's still standing
    who remains
    who's still with us
    name the living
    who hasn't died
    who haven't we lost
    who have we still got
    who's made it this far
    which characters are still around
  who_has_fallen: |
    who has died
    who have we lost
    list the dead
    who are the casualties so far
    who's out
    how many have died
    read the names of the fallen
    who's gone
    who didn't make it
    who got killed
    read the roll of the dead
    which characters are out of play
  match_sheets: |
    check our character sheets
    compare the tracks with our sheets
    read out the starting tracks
    do the sheets match
    go through everyone's sheets
  status: |
    which set are we in
    what set is this
    how far into the evening are we
  explain: |
    how does {topic} work
    what are the rules for {topic}
    tell me about {topic}
    remind me how {topic} works
    I don't understand {topic}
    what's the point of {topic}
    go over {topic}
    what does {topic} mean
    what's the deal with {topic}
    what is {topic}
    describe the rule on {topic}
    what does the {special} card do
    how does {special} work
    what happens if {character} plays {special}
    what is {special}
    tell me about {special}
    what do you need for {special}
    what are the conditions for {special}
    read me the {special} card
    what does {special} cost
    what would {special} do to {character}
    talk me through {topic}
    walk me through the rule for {topic}
    I forget how {topic} works
    I'm confused about {topic}
    run through {topic} for me
    can you clarify {topic}
    what's {topic} for
    what's the {special} one about
    help me understand {topic}
  explain topic=sets: |
    how do you play this
    what is this game about
    what are the rules
    how does a set go
    how many sets are there
    what happens in each set
  explain topic=facts: |
    what are the fact cards for
    what happens if I don't play my fact
    how do I play a fact
    what if a fact is missed
    do we have to use the facts
    what counts as playing a fact
  explain topic=war-scene: |
    how long is the war scene
    what do we do in the war scene
    how does the main scene work
    what happens when the scene is cut
  explain topic=heroic-effort: |
    what does a heroic effort cost
    what happens if {character} makes a heroic effort
    how do I be a hero
    what does being heroic do
    how can we get rid of a red card
    is a second heroic effort allowed
    should {character} make a heroic effort
    when can I make a heroic effort
  explain topic=casualties: |
    what does a red card mean
    what happens when we turn a column
    how are casualties decided
    what does a black card mean
    what if {person} gets a red card
    what is the ace of hearts for
  explain topic=casualty-scenes: |
    who frames the casualty scene
    who decides if he dies
    what fates are there
    what happens in a casualty's scene
    what does broken down mean
  explain topic=real-cards: |
    how do we play with real cards
    does it work with our own deck
    how do I tell you the reds
  explain topic=harm: |
    what happens when I take harm
    what does harm do
    what if both tracks run out
    how do you get harmed
    what happens if {character} takes another harm
    can harm be healed
    how do the tracks work
  explain topic=lust-for-life: |
    what is lust for life
    what happens when lust for life is broken
    what if I lose my lust for life
  explain topic=belief: |
    what is belief for
    what happens when belief is destroyed
    what if I lose my faith
  explain topic=friends: |
    what are friends for
    what happens if my friend dies
    who counts as a friend
    why do I need friends
  explain topic=coping: |
    how do we cope
    what happens if I can't play a card
    do I have to play a coping card
    what is the coping phase
    what order do we cope in
  explain topic=confirm: |
    what does confirming belief do
    what do I need to confirm my belief
    what happens if {character} confirms his belief
  explain topic=strengthen: |
    what does strengthening belief cost
    how do I get my belief back
    what happens if {character} strengthens his belief
  explain topic=new-friendship: |
    how do I make a new friend
    what does a new friendship cost
    who am I allowed to befriend
    what happens if {character} befriends {person}
  explain topic=specials: |
    what are the special cards
    can a special card be used twice
    how do specials work
  explain topic=poems: |
    why do we read poems
    what is the silence for
    when are the poems read
  explain topic=corrections: |
    how do I correct a track
    how does the game master fix things
    how do I overrule you
  explain topic=together: |
    how do two people cope together
    how does sharing a card work
  explain topic=last-set: |
    what changes in the last set
    how is the final set different

talk: |
  {person} lights a cigarette
  {person} looks over the parapet
  {person} hands {person} a letter
  {person} is cleaning his rifle
  {person} runs across no man's land
  {person} laughs at the joke
  {person} writes home to his mother
  {person} is scared
  {person} is asleep in the dugout
  {person}, get down
  come on, {person}
  {person} and {person} argue about the rations
  {person} drags {person} into the crater
  {person} stares at the mud
  {person} prays quietly
  {person} plays the harmonica
  {person} and {person} play cards
  {person} takes a sip of tea
  {person} turns to {person}
  {person} shares his bread with {person}
  {person} is my favourite
  poor {person}
  {person} was such a good man
  I miss {person}
  {person} is covered in blood
  {person}'s face is red
  {person} takes off his helmet
  the shells are falling all around
  the column marches on to Albert
  the sergeant blows his whistle
  we go over the top at dawn
  they cut the wire
  the rats are everywhere
  it rains all night
  gas, gas
  stretcher bearer
  move on, you lot, shouts the sergeant
  the next step could be a mine
  the sun sets over the trench
  the lieutenant calls it a heroic effort
  a dead horse lies in the road
  the Germans are dead ahead
  in fact it's worse than that
  I believe you
  no harm done
  I hate this war
  I love this scene
  my friend told me about this game
  hold the line
  cease fire
  we were friends at school
  so many died at the Somme
  my great grandfather was wounded in the war
  we won't turn the column yet
  don't flip the cards
  don't start the scene yet
  don't cut the scene
  we're not ready to move on
  {character} doesn't take harm
  {person} isn't dead
  {character} is not making a heroic effort
  {character} won't play {special}
  don't go to the next set
  not the next step yet
  {character} doesn't want to befriend {person}
  {character} hasn't played his fact yet
  not all the facts are played
  {person} wasn't wounded
  don't skip this
  {character} isn't confirming his belief
  let's not move on
  no heroics from {character}
  the scene isn't over
  {person} didn't get a red card
  don't kill {person}
  nobody takes harm
  {character} doesn't love {person}
  hold off on the next column
  stay on this step
  keep the scene going
  wait before turning anything
  {person} didn't die
  don't take {person} out
  {character} can't decide
  {character} might make a heroic effort later
  {character} took harm last set
  {character} played {special} last time
  maybe {character} will befriend {person}
  if {person} dies I'll cry
  I hope {person} survives
  we'll cut the scene in a bit
  we'll move on soon
  {character} is thinking about {special}
  {person} almost died
  {character} should have confirmed his belief
  last time we played, {person} was killed
  when we turn the column it's going to hurt
  {character} could play {special}
  {person} could die
  after this we'll do the next set
  {character} was going to play his fact
  {person} says he is dead tired
  {character} was a hero at school
  I'd hate for {person} to be killed
  we turned that column earlier
  that was a hard scene
  what a sad poem
  {special} is a nasty card
  that fact was horrible
  this set is brutal
  that's a lot of red cards
  the next set is the worst one
  {character}'s column looks scary
  what a scene
  is {person} the tall one
  where is {person} from
  why did {person} enlist
  what year is it
  did they really do that in the war
  what rank is {person}
  where's my fact card
  who has the pencil
  I'm dreading {character}'s column
  {person} always talked about his sister
  {person} bandages {person}'s arm
  {person} dives into a shell hole
  {person} thinks it will be over by Christmas
  {person} and {person} sit on the firestep
  {person} fires at the wire
  {person} is shaking
  {person} tells a story about home
  {person} looks terrible
  {person} grabs his rifle
  {person} carries the stretcher
  {person} is from Kent
  {person} starts to sing
  {person} picks up the photograph
  {person} gives {person} his coat
  {person} is a brave man
  {person} goes to find the captain
  {person} cuts the loaf
  {person} has a wife and two children
  I'm playing {person} tonight
  {person} would never do that
  {person} hates the food
  {person} loves his tea
  {person} wants to go home
  {person} is dead on his feet
  {person} walks past the wounded
  {person} sees a dead man
  {person} is no hero
  {person} is no friend of mine
  {person} charges at the guns
  that's a fact
  {character} wants to keep his {track}
  protect {character}'s {track}
  {character} holds on to his {track}
  spare his {track}
  anything but {track}
  leave {character}'s {track} alone
