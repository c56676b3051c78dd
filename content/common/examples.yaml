# Other ways to say what can be said at any table. Model-written. docs/understanding.md has the format.
format: 1

stand_ins:
  length: five minutes
  every: five minutes
  number: five
  reading: Ozymandias
  meditation: Ozymandias
  game: Monopoly
  option: option
  sound: rain
distinctive: [strokes, last_bell]
other_words:
  strokes:
    "0": [without bells, without any bells, without a bell, without the bells]
  last_bell:
    "1": [just a bell at the end, bell only at the end, only ring at the end, just the closing bell]
  kind:
    facts: [fact, fact cards]
    poems: [poem, poetry]
    meditations: [meditation]
  part:
    stanza: [stanzas, verses]
alike:
  - [read_meditation, choose_meditation]
  - [read, start_meditation]
  - [pause, quiet]
otherwise:
  go_on: resume
  begin: resume
  next_step: resume
light: [louder, quieter, slower, faster]
rare: [start_session, save_sitting, reading_done, drop_scene, new_game, set_reader, set_manner, ready, read, resume_save, delete_save]
grave: [drop_scene, new_campaign, mute, new_game, sleep]
rules:
  undo: undo
  redo: undo
  stop_the_game: safety
  drop_scene: safety

commands:
  stop_the_game: |
    can we stop for a second
    stop playing
    I need to stop
    I need a break from this
    I'm not comfortable with this
    this is too much for me
    can we pause the game
    hold everything
    time out
    everybody stop
    this is getting too intense, can we stop
    I don't want to go on with this
    I'm not okay with this
    this is making me uncomfortable
    I need a moment
    can we take a breather
    I'd like to step away for a minute
    halt the game
    put the game on hold
    I'm tapping the X card
    safety check
    I can't do this any more
    this crosses a line for me
    I feel unsafe
    that's upsetting me, please stop
    I need us to pause
    stop the session
    I want out of this scene
    we have to stop right now
    can we not do this
    I'm feeling overwhelmed
    stop the scene, I'm not okay
    hit pause on the game
    stop the story
    I need to take a minute
    this is hitting too close to home
    wait, stop, somebody is upset
    suspend play
    I don't feel good about this scene
    break from the game for a bit
    I'm sorry, I have to step out for a moment
    this is a lot, I need a pause
    I'm really not enjoying where this is heading
    please can we stop this now
    I want to stop
    would you all mind if we stopped
    is it all right if we pause here
    does anyone else need to stop
    could we hold off on this, I'm uneasy
    I don't want to play this part
    hold up, I need to check everyone is alright
    that's a hard limit for me
    this is triggering for me
    I'm getting upset
    I need a break
    whoa, this isn't okay
    hold up, I'm not alright
    I need to tap out
    this isn't fun for me any more
    I'm not feeling good about this
    can everyone just stop
    I need some air
    let's pause for a minute and check in
    this is too heavy for me
    can we hold it there, I'm struggling
    I'd like to stop here please
    this is getting a bit much
  resume: |
    let's carry on
    we're ready to continue
    we're good to go again
    back to the game
    pick up where we left off
    unpause the game
    everyone's okay, keep playing
    we can go on now
    get back to it
    I'm fine now, continue
    restart play
    keep going
    let's play on
    we're back
    start up again
    all good, carry on with the game
    continue playing
    we're okay to resume
    we're ready
    the break is over
    go on
    get back into the story
    everybody is fine, so we can pick it up again
    we're happy to keep playing
    ready to play again
    we've talked it over and want to go on
    lift the stop
    return to the game
    let's get going again
    we've had a chat and we're all right
    I'm good to keep going
    thanks everyone, I'm okay now
    we're all fine now
    I feel better, let's go on
    okay, we can carry on
    everyone's back
    let's get back to playing
    game on
  drop_scene: |
    throw this scene out
    forget this scene happened
    scrap the scene
    abandon this scene
    leave that scene behind
    set this scene aside
    ditch that scene and go on
    we don't want to play this scene
    strike that whole scene
    skip this scene
    skip past that scene and continue
    pretend that scene never happened
    I'd rather not go back to that scene
    drop it
    bin this scene
    get rid of that scene altogether
    leave that bit out and go on
    wipe the scene, we won't play it
  end_evening: |
    call it a night
    that's enough for tonight
    we're done for today
    wrap up the session
    finish here for the night
    stop for tonight
    pack it in for the evening
    end the session
    we're finished playing
    quit the game
    call it a day
    that's all for this evening
    save and quit
    end the game here
    leave it there for today
    it's late, let's finish for the night
    we'll pick this up next week
    I think that's us done for the evening
    close the session
    stop here and carry on another day
  undo: |
    take that back
    that was a mistake
    oops, undo
    go back one move
    reverse that
    scratch that
    I didn't mean that
    that's not what I meant
    that's not what I said
    revert the last move
    cancel that last move
    rewind that
    roll that back
    you misheard me
    no, that's wrong, take it back
    put it back how it was
    wrong, back up
    I changed my mind, take it back
    undo the last thing
    whoops, wrong one
    strike that
    I take it back
    can I take that back
    erase my last move
    I didn't want to do that
    back that out
    you got that wrong
    that shouldn't have happened
    undo what you did
    oops
    wrong card, undo it
    wrong person, take that back
    cancel the last command
    that was an accident
    that wasn't meant to happen
    go back, I said the wrong thing
    can you reverse what just happened
    I made a mistake there
    take back the last thing I said
    I said that by accident
    step back one move
    get rid of that last move
    no no, undo that one
    I shouldn't have done that, take it back
    sorry, my mistake
    rewind a move
    that last one was wrong
    I didn't want that
    I didn't want that card drawn
    go back to before that
    can we go back to before the last move
    back up
    back up a second
    hang on, that's not what I wanted
    I didn't ask for that
    that's the wrong move
    pretend I didn't say that
    let me take that move back
    wait, I didn't mean to do that
    unwind that
    cancel what I just did
    we did that too soon, take it back
    can I have a do-over
    turn back the last move
    that wasn't what I was going for
  redo: |
    put that move back
    redo the move
    undo the undo
    do it after all
    restore what you undid
    I didn't mean to undo
    that was right after all, put it back
    reapply that move
    bring that move back
    go forward again
    no, that was fine, put it back again
    do that move again that we undid
    reinstate it
  "yes": |
    yeah
    yep
    yup
    sure
    okay
    alright
    of course
    absolutely
    definitely
    certainly
    go ahead
    do it
    please do
    that's right
    correct
    exactly
    sounds good
    fine
    why not
    yes, do that
    yeah, go for it
    sure thing
    affirmative
    that would be great
    I'd like that
    yes we do
    yes it is
    that's what I meant
    uh huh
    indeed
    that's true
    you got it
    by all means
    good idea
    okay, let's do that
    yes, thank you
    yeah, sure
    that is correct
    I think so
    right
    aye
    works for me
    I agree
    yes, I'm sure
    you bet
    that's it
    no problem
    we would
    yes please do
    go on then
    that would be nice
    yeah, that one
    okay, sure
    yes, that's the one
    I'm good with that
    that's a yes
    totally
    yeah, we'd like that
    please
  "no": |
    nope
    nah
    no way
    not now
    not really
    don't
    don't do that
    never mind
    forget it
    leave it
    not yet
    I don't think so
    negative
    that's wrong
    that's not right
    absolutely not
    no, leave it
    we're fine without
    not this time
    I'd rather not
    no need
    don't bother
    that is incorrect
    no, that's not it
    maybe later
    not today
    certainly not
    skip it
    no we don't
    that's false
    we're good, thanks
    I'll pass
    no, we're alright
    nah, leave it
    no, don't bother
    that's a no
    not that
    no, something else
    not for now
    no, I didn't
    we'll manage without
  confirm: |
    I confirm
    confirmed
    yes, confirm it
    confirm that
  begin: |
    we're ready
    everyone is ready
    go ahead and begin
    start
    start it
    you can begin
    ready when you are
    begin the reading
    we're all set
    go ahead
  choose: |
    the {ordinal} option
    I meant the {ordinal}
    I mean {option}
    it's {option}
  read_poem: |
    read us the poem
    let's hear the poem
    time for the poem
    recite the poem
    give us the poem
    poem, please
    can we have the poem now
    read out the verse
    read a poem
    go ahead with the poem
    read this set's poem aloud
    we're ready for the poem
    read the poem again
    some poetry
  read_meditation: |
    read us the meditation
    let's do the meditation
    lead us through the meditation
    time for the meditation
    begin the guided meditation
    take us through the meditation
    play the meditation
  choose_meditation: |
    I'd like to meditate
    which meditations do you have
    lead a meditation
    do a guided meditation
    help us relax
    guide us in some meditation
    offer us a meditation
    something to calm us down
  start_meditation: |
    do the {meditation} meditation
    lead us through {meditation}
    begin {meditation}
    guide us in {meditation}
    let's do {meditation}
  read: |
    read us {reading}
    let's hear {reading}
    recite {reading}
    can we have {reading}
    read out {reading} aloud
    read the poem {reading}
    give us {reading}
    play {reading}
    read the one called {reading}
    read {reading} again
    I'd like to hear {reading}
    could we get {reading} read out
    do {reading} for us
    go ahead with {reading}
    put on {reading}
    read the {reading} text
    time for {reading}
    start {reading}
    let's have {reading} now
    tell us {reading}
    read me {reading} one more time
  read_part: |
    read us the {ordinal} {part}
    let's hear {part} {number}
    only the {ordinal} {part} of the poem
    give us the next {part}
    go on to the next {part}
    can I hear the {ordinal} {part} again
    one more {part}
  meditate: |
    sit in silence for {length}
    a {length} silent meditation
    give us {length} of silence
    {length} of quiet sitting
    time a meditation of {length}
    meditate {length} and ring a bell every {every}
    start a {length} meditation
    I'd like to sit for {length}
    sit for {length}, {strokes}
    meditate for {length}, {last_bell}
  bring_back: |
    end the meditation
    bring us out of it
    finish the meditation now
    bring everyone back
    wrap up the meditation
    stop the meditation
    lead us back to the room
    we're ready to come back
  quiet: |
    shut up
    hush
    that's enough
    enough talking
    stop speaking
    silence
    shush
    stop the reading
    stop the poem
    you can stop reading now
    no more reading
    don't read any more
    cancel the reading
    okay we get it
    quit talking
    cancel that
    that's enough of the poem
  pause: |
    hold on
    hang on a second
    wait a moment
    pause the poem
    hold the reading there
    pause the meditation
    one moment
    wait
    pause it
    stop reading for a moment
    pause for a second
    hold it there
  go_on: |
    keep going
    continue
    carry on reading
    resume the reading
    go on with the poem
    read on
    pick up where you left off
    unpause
    continue the meditation
    go ahead
    finish the poem
    read the rest
  skip: |
    skip this part
    skip ahead
    skip this bit
    next paragraph
    jump past this
    skip the reading
    skip the poem
    we've heard this, skip it
    fast forward
    skip the rest
  start_over: |
    from the top
    read it from the beginning
    begin the poem again
    restart the reading
    go back to the start of it
    start that again from the beginning
    take it from the start
  slower: |
    slow down
    not so fast
    you're talking too fast
    speak more slowly
    read a bit slower
    that's too quick
    take it slower
    reduce your speed
    talk slower
    I can't keep up
    lower your speaking rate
    slow your voice down
    don't talk so quickly
    you speak too quickly for me
    a little more slowly
    can you slow your speech
    decrease the speed of your voice
    go slower
    change your speed to slow
    that was too fast to follow
    ease off the pace
    talk at a slower pace
  faster: |
    speed up
    hurry up
    you're talking too slowly
    speak more quickly
    read a bit faster
    pick up the pace
    that's too slow
    increase your speed
    talk faster
    quicker
    raise your speaking rate
    speed your voice up
    don't talk so slowly
    you speak too slowly for me
    a little more quickly
    can you speed up your speech
    increase the speed of your voice
    go faster
    change your speed to fast
    you're dragging
    talk at a faster pace
  louder: |
    speak up
    turn it up
    turn up the volume
    I can't hear you
    a bit louder
    you're too quiet
    raise the volume
    volume up
    increase the volume
    talk louder
    more volume
    we can barely hear you
    make it louder
    crank it up
    the sound is too low
    boost the sound
    it's not loud enough
    raise your voice
    turn your volume up
    bring the volume up a notch
    I need it louder
    you're hard to hear
    pump up the volume
    turn the speaker up
    make your voice louder
    can the volume go up
    the volume needs to go up
    your volume is too low
    I need you to be louder
    max out the volume
    make the volume higher
    is it possible to be louder
    put the sound up
    I'd like the volume increased
    speak louder so I can hear
    get louder
    amplify your voice
    volume higher
    it's too soft
    turn the sound up a bit
    be louder
    louder, I can't make you out
    up the volume
    speak with more volume
    can you be louder
    you need to speak up
    a higher volume please
    turn up your speakers
    use a louder voice
  quieter: |
    turn it down
    turn down the volume
    you're too loud
    not so loud
    lower your voice
    volume down
    decrease the volume
    speak more softly
    a bit quieter
    keep it down
    less volume
    lower the volume
    make it softer
    reduce the sound
    talk more quietly
    that's way too loud
    don't shout
    turn your volume down
    bring the volume down a notch
    I need it quieter
    you're hurting my ears
    turn the speaker down
    make your voice quieter
    quiet down a little
    can the volume go down
    the volume needs to come down
    your volume is too high
    I need you to be quieter
    talk less loudly
    make the volume lower
    put the sound down
    I'd like the volume decreased
    get quieter
    bring it down a bit
    volume lower
    tone it down
    drop the volume
  set_volume: |
    volume {number}
    change the volume to {number}
    turn the volume up to {number}
    turn it down to {number}
    put the volume at {number}
    make the volume level {number}
    lower the volume to {number}
    increase your volume to {number}
    set the sound to level {number}
    I want the volume on {number}
    change the volume
    adjust the speaker volume to {number}
    raise the volume to {number}
    I need the volume set at {number}
    go to volume level {number}
    switch your volume to {number}
    decrease the volume to {number}
    bring the volume to {number}
  set_manner manner=brief: |
    keep it short
    talk less
    shorter answers
    you talk too much
    less chatter
    keep your replies brief
    be more concise
    only the essentials from now on
    don't be so wordy
    you don't have to say so much
    cut the explanations short
    say less
  set_manner manner=normal: |
    go back to normal replies
    give full answers
    no more teaching
    we know the rules now
    stop explaining everything
    longer replies again
    you don't need to explain the rules any more
  set_manner manner=teaching: |
    explain the rules as we play
    we're new, teach us
    walk us through it as we go
    turn on teaching
    guide us, it's our first time
    tutorial mode
    explain things along the way
  set_reader reader=players: |
    we'll read the {kind} ourselves
    let the players read the {kind}
    leave the {kind} to us
    we want to do the reading of the {kind} on our own
    don't read the {kind}, we will
    the table reads the {kind} from now on
  set_reader reader=companion: |
    you do the {kind} from now on
    from now on you read the {kind}
    take over reading the {kind}
    go back to reading the {kind} yourself
  play: |
    let's play {game}
    start {game}
    load {game}
    we want a game of {game}
    switch to {game}
    open {game}
    tonight we're playing {game}
    fire up {game}
    continue our game of {game}
    put on {game}
    run {game}
    play a game
  new_game: |
    start the game over
    a fresh game
    begin a new game of {game}
    restart the whole game
    start again from scratch
    reset the game
    start a brand new game
    play again from the beginning
  start_session: |
    begin a session
    open a session
    start tonight's session
    we're playing our own game tonight, start a session
    continue our campaign
    start a session with no pack
    let's get the session going
    kick off the session
    carry on with the campaign
    new session
  new_campaign: |
    begin a fresh campaign
    we're starting a different campaign
    create a new campaign
    start a campaign from scratch
  resume_save: |
    load save {number}
    go back to saved game {number}
    open game number {number}
    resume save {number}
  delete_save: |
    erase save {number}
    get rid of saved game {number}
    remove game number {number}
  connect_phone: |
    pair my phone
    how do I connect my phone
    what's the address of the page
    I want to use my phone
    give me the code for the phone
    link a tablet
  mute: |
    stop listening
    turn off the microphone
    mute yourself
    switch the mic off
    don't listen to us
    mute the mic
  unmute: |
    turn the microphone back on
    start listening again
    switch the mic on
  sleep: |
    take a nap
    go on standby
    sleep now
    go to sleep for a while
    sleep mode
    good night
  wake: |
    wake up now
    time to wake up
    rise and shine
    are you awake
    come back from sleep
  shut_down: |
    power off
    turn yourself off
    switch off
    shut yourself down
    power down the device
  play_sound: |
    put on some {sound}
    let's have {sound} in the background
    start the {sound} sound
    give us the sound of {sound}
    add {sound} underneath
  stop_sound: |
    turn off the {sound}
    no more {sound}
    switch off the background sound
    that's enough {sound}
    end the ambience
    kill the background noise
  sound_softer: |
    make the {sound} quieter
    the {sound} is too loud
    lower the background sound
    less {sound}
  sound_louder: |
    make the {sound} louder
    I can't hear the {sound}
    raise the background sound
    more {sound}
  start_sitting: |
    do {meditation} for {length}
    do {meditation} for {length}, {strokes}
    lead a {length} {meditation}
    give us {length} of {meditation} with {sound}
    let's do {meditation} with {sound} behind it
  reading_done: |
    we've finished the reading
    we're done reading it
    that's the poem read
    we read it ourselves, carry on

questions:
  repeat: |
    what did you say
    come again
    pardon
    sorry, what
    I didn't catch that
    one more time
    say it again
    repeat what you said
    what was that
    I missed that
    could you repeat the last thing
    run that by me again
    I didn't hear you
    tell me again
    again please
    once more
    repeat yourself
    can I hear that again
    what was the last thing you said
    go over that again
    say again
    huh
    repeat the question
    I wasn't listening, say it once more
    repeat your answer
    restate that
    I did not get what you told me
    what did you just tell me
    I didn't quite get that
    what was it you said
    would you say that one more time
    I need to hear that again
    repeat the last sentence
    I couldn't make that out
    say the last bit again
    tell me that once more
    what did you say before
    go back and repeat that
    I didn't understand you, say it again
    sorry, I missed it
    can you say it over
    what did you just say to me
    I'd like to hear that last answer again
    repeat that last part
    what was the end of that
    I didn't get the last bit
    say what you said before
    could I get that one more time
    what were you saying
    read that back to me
    I forgot what you said
    can you tell me what you said again
    repeat it louder
    reiterate that
    I'm sorry, I didn't hear, what was it
  help: |
    what are my options
    what can we do now
    what do I do
    I'm stuck
    what are the commands
    what am I supposed to say
    what now
    what are our choices
    how do I use you
    I need help
    what moves are open to me
    what should we do next
    I don't know what to do
    give me a hint
    list the commands
    what do you understand
    what's allowed right now
    what happens now
    what can you do
    help me out
    what do we do now
    what comes next
    what are you waiting for
    tell me my options
    I have no clue what to do here
    what am I meant to do
    what are we allowed to do at this point
    what's my next move
    what could I do now
    what do you need from me
    I'm lost, what do I do
    what am I meant to be doing
    what are my moves
    what's possible here
  status: |
    where are we up to
    what's going on
    catch me up
    where did we leave off
    how do things stand
    what's the situation
    what part of the game is this
    remind me where we are
    I've lost track
    what step are we on
    what's the state of the game
    how far along are we
    what phase is it
    status report
    where had we got to
    what's happening right now
    what were we doing
    what turn is it
    which scene is this
    sum up where we stand
    where have we got to
    what point have we reached
    bring me up to speed
    where are we in the game
    I forget where we were
  list_saves: |
    what games are saved
    which saves do we have
    show me our saved games
    do we have any saves
    read out the saved games
  ready: |
    is everything ready
    is everything set up
    run a check
    are you working
    test your hearing
    can you hear me
    do a sound check
  explain: |
    how does {topic} work
    what is {topic}
    tell me about {topic}
  explain topic=safety: |
    how do we stop if someone is uncomfortable
    what is the safe word
    what happens if I say stop
    is there an X card
    how does the safety stop work
    what are the safety tools
    what do I say if it gets too much
  explain topic=timers: |
    how do timers work
    what happens when the timer runs out
    does the timer end the scene
    what can timers do
    what does the buzzer mean
  explain topic=undo: |
    how does undo work
    can moves be taken back
    what happens if I undo
    does undoing change the cards
    how do I fix a mistake
    how far back can undo go

# These are for the table's tools, the notes and the books, so no game or device may take them for its own.
tools: |
  on to the next player
  next person in the order
  it's Priya's turn
  roll initiative
  what round is it
  what's the initiative order
  the fight is over
  pick a player at random
  toss a coin
  flip the coin
  flip a quarter
  flip a penny for me
  heads or tails
  roll the dice
  roll a d twenty
  throw two dice
  Priya takes five damage
  Priya heals five hit points
  Priya has five gold
  Priya is prone
  add five goblins
  tick the doom clock
  make a new clock
  make a note that the bridge is out
  delete that note
  read the notes
  what happened last session
  set a timer for five minutes
  give us five more minutes
  take five minutes off the timer
  pause the timer
  start the timer again
  stop the timer
  how long is left on the timer
  let's take a five minute break
  can we take a break
  time for a snack break
  how long can a character hold on to a ledge
  can I hold an action until later
  how much can a mule carry
  how much does a backpack hold
  can a wall stop a charge
  how do you stop someone bleeding
  when does a spell stop working
  what breaks concentration
  can you breathe under water
  how long can you go without sleep
  how long does it take to recover
  what is the status of an outlaw
  what are the damage types
  what are the levels of success
  what are the steps of downtime
  which skill do I use to climb
  which stat covers perception
  how many dice do I get for a desperate action
  do bonuses stack
  do critical hits always succeed
  does armour slow you down
  can I cast two spells in a turn
  can I move after I attack
  am I allowed to reroll a failure
  what do I get when I level up
  what does a healer's kit do
  how loud is a thunderclap
  how fast is a galloping horse
  how much experience is a dragon worth
  what is the limit on carrying
  what happens at the end of a long rest
  what is the penalty for darkness
  who was the man at the mill
  what was the name of the tavern
  what do we know about the baron
  where did we leave the cart
  did the ferryman tell us anything

talk: |
  thanks
  thank you very much
  hello
  good evening everyone
  that was great
  wow
  oh no
  that's funny
  interesting
  hmm, let me think
  I have no idea
  that's so sad
  nice one
  well done
  good job
  oh my god
  that makes sense
  fair enough
  you're amazing
  pass the crisps
  does anyone want a drink
  who ordered the pizza
  I'm going to the bathroom
  my phone is ringing
  is there any more tea
  where did I put my pencil
  it's cold in here
  I have work in the morning
  what time is the last train
  the dog needs to go out
  can you pass the dice
  move your chair over
  turn the lights down
  open the window
  put the kettle on
  what's the weather like
  play some music
  tell me a joke
  what time is it
  order a pizza
  call my mother
  who won the match
  what is the capital of France
  add milk to the shopping list
  what's your name
  are you a robot
  how are you
  book a table for two
  what is five times five
  send a text
  next song
  how old are you
  what's the date today
  I attack the goblin with my axe
  make a perception check
  I cast a spell on the door
  that's a {number} to hit
  I search the room for traps
  you see a figure in the doorway
  I walk up to the bar and order an ale
  the door creaks open
  I sneak along the wall
  that hits
  that misses
  natural twenty
  she looks at you and smiles
  we head north along the road
  I ask him what he wants
  he turns and runs
  you hear footsteps behind you
  what's your armour class
  is there anyone else in the room
  how far away is he
  can I see anything
  do I know this man
  what does it look like
  I'm going to hide behind the barrel
  I grab the rope and climb
  it takes about {length} to get there
  we waited for {length}
  {length} later, the guards arrive
  the spell lasts {length}
  I'll be back in {length}
  he was here {length} ago
  you walk for {length}
  give me a second to think
  after {length} you reach the gate
  it's been {length} since we ate
  the bomb has a timer on it
  the clock strikes twelve
  time is running out for them
  we don't have much time
  stop right there, thief
  the cart stops at the gate
  he tells the horse to stop
  I stop and listen
  they can't stop us
  the rain has stopped
  I try to stop him
  she pauses at the door
  we continue down the tunnel
  the noise gets louder
  he speaks very slowly
  they run faster
  the room goes quiet
  I go back to the inn
  he takes back his hat
  I put it back on the shelf
  he falls asleep
  I wake him up
  I read the letter
  I help her up
  don't stop
  no need to stop the timer
  don't undo that
  don't set a timer
  don't cancel the timer
  we don't need the poem yet
  don't read anything
  we're not finished yet
  don't end the evening
  don't pause it
  I don't want to start a new game
  don't skip it
  let's not add any time
  we aren't ready to go on
  don't change anything
  do not take that back
  leave the timer alone
  leave everything as it is
  I wasn't talking to you
  ignore that
  I don't know
  I don't trust him
  that's not fair
  it doesn't matter
  we might set a timer later
  I set a timer yesterday
  we stopped early last week
  maybe we'll read a poem afterwards
  I almost said undo
  if we finish early we can play something else
  we played {game} last month
  I love that poem
  that was a lovely meditation
  my kitchen timer is broken
  {game} is a good game
  {reading} is my favourite
  I studied {reading} at school
  we should play again next week
  last time we ran out of time
  did you set the oven timer
  who wrote that
  why did he do that
  what do you think
  is that a good idea
  what's his name again
  are you sure
  what do you want from me
  where are you going
  what are you doing here
  have you played this before
  should we order food
  do you like this game
  why would anyone do that
  where is the key
  who are you
  so that's what we do
  I mean, it could be worse
  you guys are the worst
  and that's where it gets weird
  I think he's lying
  yeah, but he doesn't know that
  no, I was there the whole time
  okay, so you all gather at the tavern
  all right, you're up
  that's my action
  I'm going to move over here
  as a bonus action I drink the potion
  we need to find her
  we should get out of here
  let's go talk to the captain
  I'll take the first watch
  give me the sword
  tell me your name
  come with me
  look at this
  here we go
  there you go
  I'm sorry
  I love you
  welcome back
  I'm going to cast a healing spell on her
  make a wisdom saving throw
  that brings us to the top of the order
  does a {number} hit
  I move up next to him
  I pull out my bow
  go ahead and make an attack
  who's carrying the bag
  I hand him the map
  we go back to the castle
  I'll take the potion
  you make your way down the stairs
  it's about {length} of walking
  I'm going to use my second attack
  he's looking pretty rough
  how do you want to do this
  I rage
  that's {number} plus {number}
  I have advantage on that
  you don't see anything
  it's dark in there
  I turn to the others and say we should leave
  can I make an insight check
  I'm going to follow him
  we'll pick the lock
  as you open the door, the smell hits you
  the creature screams and falls
  I want to talk to the shopkeeper
  let's get out of here
  let's kill it
  let's find somewhere to sleep
  I'll go first
  I'll stay here
  I'm right behind you
  keep your voice down, they'll hear us
  hurry, they're coming
  wait for me
  give it to me
  put it down
  get back
  leave him alone
  I got it
  that's what I thought
  I knew it
  oh, that's bad
  you can certainly try
  what are you going to do
  is he still standing
  which way did they go
  we have to tell the king
  that was my last spell
  we did it
  this is fine
  good luck with that
  I'm so tired
  it's your call
  see you next week
  thank you all for coming
  the {sound} keeps falling outside
  I listen to the {sound}
  we shelter from the {sound}
  how does grappling work
  how much damage does falling do
  what happens when you drop to zero hit points
  how far can a dwarf move in a round
  what does the poisoned condition do
  can a wizard cast spells in armour
  how long does a short rest take
  what is the range of a longbow
  how do opportunity attacks work
  what happens if I roll a critical
  how much does a horse cost
  what do I add to a stealth roll
  when do we level up
  how do I recover spell slots
  is there a rule for swimming
  what if I fail a death save
  how is cover handled
  what does the book say
  tell me about vampires
  explain flanking
