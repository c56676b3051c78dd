# Other ways to say what can be said in Cold Soldier. Model-written. docs/understanding.md has the format.
format: 1

stand_ins:
  card: king of spades
  rank: queen
  held: queen
  text: a sabre
distinctive: [card, rank, extreme]
other_words:
  extreme:
    lowest: [low, lower, smallest, smaller, weakest, weaker, worst, cheapest, least]
    highest: [high, higher, biggest, bigger, strongest, best, top, largest]
  rank:
    two: [deuce]
  death:
    disease: [illness, sickness, fever, plague]
    murder: [murdered]
    accident: [accidental]
  company:
    alone: [solo]
    group: [group, squad]
  master:
    sorcerer: [wizard, necromancer, sorceress, witch, mage]
    god: [deity, goddess]
  stake:
    cherished: [cherished]
    regret: [regrets]
    business: [unfinished]
one_move:
  - [use_weapon, aim_weapon]
alike:
  - [draw, deal_obstacle]
  - [resist, name_card]
  - [end_turn, name_card]
  - [agree, "yes"]
  - [choose_death, correct_sheet]
  - [choose_master, correct_sheet]
  - [choose_company, correct_sheet]
  - [choose_era, correct_sheet]
otherwise:
  "yes": agree
  "no": one_more_turn
  resume: end_turn
  go_on: end_turn
  one_more_turn: deal_obstacle
rare: [correct_sheet]
grave: [final_death, erase_memory, write_weapon, write_setting]
rules:
  set_up: set_up
  draw: drawing
  deal_obstacle: obstacle
  use_weapon: weapon
  remember: memories
  resist: resisting
  end_turn: turn
  call_endgame: calling
  one_more_turn: calling
  choose_stake: stake
  final_death: final_death
  sequel: sequels
  choose_deck: real_cards

commands:
  set_up: |
    make a character
    build the soldier
    set up the game
    do character creation
    walk us through set up
    make my soldier
    start the setup
    roll up a soldier
    create my character
    help us make the soldier
    ask us the set-up questions
    fill in the character sheet
    get my character made
    sort out who the soldier is
    let's work out my soldier
    begin by creating the character
    let's figure out who I am
    I need a character first
    take us through making a character
    time to make the soldier
    let's do the set-up
    get us set up
    ask me about my soldier
    I'd like to design my soldier
    start character creation
    let's build my character
    help me come up with a soldier
    set everything up
    let's get the soldier ready
  choose_death death=disease: |
    he died of an illness
    I got sick and died
    a fever took him
    it was disease
    go with disease
    the plague killed her
  choose_death death=murder: |
    he was murdered
    somebody killed me
    it was murder
    I was stabbed in the back
    go with murder
    she was poisoned by her husband
  choose_death death=suicide: |
    he killed himself
    I took my own life
    it was suicide
    by her own hand
    go with suicide
  choose_death death=accident: |
    he died in an accident
    it was an accident
    a car crash
    I fell and died by mischance
    go with accident
  choose_company company=alone: |
    he works alone
    by myself
    on his own
    the soldier is the only one
    I serve alone
    nobody else, only me
  choose_company company=group: |
    with a few others
    part of a small squad
    a handful of us
    in a little band
    I'm in a small group
  choose_company company=horde: |
    one of a huge army
    part of a horde
    there are thousands of us
    among a mass of the dead
    a whole legion
  choose_master master=scientist: |
    the master is a scientist
    a mad doctor
    some kind of inventor
    go with the scientist
    a mad scientist
  choose_master master=sorcerer: |
    the master is a sorcerer
    an evil wizard
    a necromancer
    go with the sorcerer
    someone who does magic
  choose_master master=god: |
    the master is a god
    an angry deity
    something divine
    go with the god
  choose_era era=present: |
    modern day
    it's set today
    nowadays
    the present day
    in our own time
    contemporary
  choose_era era=past: |
    long ago
    historical
    set it in the past
    back in history
    in olden times
    some past century
  choose_deck deck=real: |
    we have our own deck
    we'll use physical cards
    I brought a deck of cards
    we'll deal the cards ourselves
    play with actual cards
    switch to a real deck
    we'll draw our own cards and tell you
  choose_deck deck=companion: |
    you handle the cards
    use your own deck
    you be the dealer
    we don't have cards, use yours
    go back to the virtual deck
    you do the dealing from now on
  keep_memories writing=on: |
    keep a record of the memories
    save my memories
    take the memories down
    start writing memories
    record what I remember
    transcribe the memories
    keep notes of the memories
    please log my memories
  keep_memories writing=off: |
    don't record the memories
    stop saving my memories
    no need to write the memories
    turn off memory recording
    don't keep what I say
  draw: |
    give me a card
    give me another card
    I draw
    hit me
    deal me a card
    flip a card
    turn over a card
    next card
    pull a card
    card please
    I'll take a card
    can I have my card
    draw for the soldier
    let's see my card
    another card
    draw one for me
    I take the top card
    flip the top card
    let's see what I get
    the soldier draws
    draw my new card
    one more card
    deal me one
    a new card
    my draw
    pick a card for me
    I need a card
    give me my replacement card
    let's see how I do
    turn up the soldier's card
    that's the memory, now a new card
    I've finished the memory, draw
    draw the final hands
    deal the poker hands
    deal the showdown
    deal our five cards
    let's see who wins
    deal the last hands
    draw for the endgame
    show me what I draw
    try my luck
    deal the cards
    draw the next one
    reveal my card
    grab a card from the deck
    I'm done remembering
    I'm ready for my card
    flip mine
    toss me a card
    throw me one
    let me have a card
    what do I get
    go ahead and turn my card
    deal the soldier his card
    draw me something
    one card for the soldier
    I'll draw now
    time to see my card
    hand me a card
    I make my attempt, card please
    pull one off the deck
    let's find out, draw
    give me a fresh card
    I'll try for a better card
    take a card
    deal me in
    turn one over for me
    let's have the next card
    redraw
    deal both hands
    play out the final hand
    on to the poker hands
    let's see how it goes
    what card do I get
    what's my card going to be
    here goes nothing, draw
    take the top card off the deck for me
    the top one, please
    can I draw
    may I draw my card
    my card, please
    card me
    deal mine
    the player's card
    see if I make it
    let's see if he manages it
    I try it, give me my card
    turn mine over
    show me my luck
    now the soldier's card
    let's see whether I succeed
    I'll go for it, card please
    that's the story told, give me the new card
    time for the showdown, deal them out
    let's see the hands
    give us five cards each
    lay the hands out
    resolve it with a card
    I'm ready to draw
    go ahead and deal to me
    I want to draw against that
    pull the next card for me
  deal_obstacle: |
    lay out the obstacle
    deal three cards
    put down the obstacle cards
    let's see the obstacle
    give us the obstacle
    flip three for the obstacle
    set out the opposition
    deal out the challenge
    deal the cards
    turn up the obstacle cards
    three cards for the obstacle
    here comes an obstacle, deal it
    show us what he's up against
    start the next turn
    new obstacle
    deal for the game master
    draw the difficulty
    next obstacle
    begin a new turn
    deal the next three
    put three cards on the table
    throw down the obstacle
    get the obstacle on the table
    let's have the three cards
    the master's cards, please
    set up the obstacle
    deal the three obstacle cards
    show me what's in the way
    let's see how hard it is
    lay down three
    flip over the obstacle
    deal the opposition
    cards for the obstacle
    I need an obstacle
    put up the challenge cards
    what stands in his way, deal it
    another round
    a new round
    start another turn
    on to the next command
    here's the next order, lay out the cards
    the game master's three cards
    deal the master's three
    three for the GM
    put the cards out
    let's see what he's facing
    what am I facing this time, deal
    show us the opposition
    give me the next challenge
    lay them out
    set up the next turn
    deal out three
    flip the obstacle
    let's see the odds against him
    kick off the next turn
    the command is given, deal
    turn over three cards
    bring on the next obstacle
  use_weapon: |
    I use my weapon
    time for the weapon
    attack with my weapon
    bring out the weapon
    weapon
    the soldier uses his weapon
    I'm using the weapon
    fire the weapon
    strike with the weapon
    unleash my weapon
    take out the top card with my weapon
    knock out the highest card
    get rid of that high card
    remove an obstacle card
    I go for the weapon
    activate the weapon
    hit it with my weapon
    I swing my weapon at it
    weapon on the {rank}
    use the weapon against the {card}
    take out the {rank}
    knock out the {card}
    get rid of the {rank} with my weapon
    aim the weapon at the {rank}
    remove the {card} from the obstacle
    destroy the {rank}
    my weapon takes the {card}
    I spend my weapon
    pull out my weapon and use it
    I play the weapon
    kill the {rank}
    target the {rank}
    I'll take the weapon option
    I wield the weapon
    I'm going with the weapon
    he brings his weapon to bear
    blast the top card
    weapon time
    let the weapon deal with it
    I'll take a swing with my weapon
    get my weapon out
    the soldier attacks with his weapon
    I call on my weapon
    take away the biggest obstacle card
    cut down the highest card
    I turn my weapon on it
    use my power to remove a card
    smash the top card
    I choose the weapon
    I'll shoot
    I'd better use the weapon
    the weapon, please
    apply the weapon
    eliminate the {rank}
    out comes the sword
    I bring out the axe
    I open fire
    he draws his weapon and strikes
    he lifts his weapon and attacks
    I attack it
    I cut it down
    I hack my way through with the weapon
    can I use the weapon
    I need the weapon for this
    that's too high, so weapon
    time to get violent
    I'm pulling the weapon
    I'll blast it
    get that top card out of the way
    let's knock the big one off
    I'm resorting to the weapon
    the weapon comes out
    I'd like the weapon now
    I make it easier with my weapon
    remove their best card
    break out the weapon
    I go after the {rank}
    hit the {card} with my weapon
    the weapon goes on the {rank}
    I want that {rank} gone
    shoot the {card}
    cut the {rank} out of the obstacle
    I attack the {rank}
    weapon, on the {card}
    let's get the {rank} off the table
    I swing at the {card}
    strike down the {rank}
    use it on the {rank}
    take the {rank} away with the weapon
    I'm aiming for the {card}
  remember: |
    I have a memory
    a memory comes back to me
    I want to recall something
    take a memory
    the soldier remembers
    time for a flashback
    I'll do a memory
    bank this card
    put this card in my hold
    I recall something from my life
    use a memory
    something comes back to me
    I'm having a flashback
    keep this card and tell a memory
    I'd like to tell a memory
    memory
    trigger a memory
    this reminds me of my old life
    save this card for later with a memory
    I go for a memory
    a memory surfaces
    stash the card in my hold
    he remembers his past
    I'm remembering
    I'll hold this card
    narrate a memory
    add this card to my hold
    I'll have a memory here
    I go with remembering
    bank it
    bank that card
    do a flashback
    this brings something back to him
    the sight of it stirs a memory
    I want a memory
    he recalls something
    a flash of his old life comes back
    I choose to remember
    tuck this card away
    I'll save this one
    I've got a memory to share
    the soldier has a flashback
    let me think back to when I was alive
    I dig up a memory
    make it a memory
    I'll take the memory option
    move my card to the hold
    that sparks a memory
    I reminisce
    I think back
    he thinks back to his old life
    I cast my mind back
    I have a recollection
    I get a glimpse of my past
    it all comes flooding back
    this is where he remembers
    her face is familiar, it's a memory
    a moment from my life returns
    I want to bank this one and draw again
    swap this card for a memory
    trade my card for a memory
    I'll keep that for later and try again
    set this card aside in my hold
    I'm taking a flashback
    a bit of his past surfaces
    he recalls his wife
    I remember my daughter
    can I have a memory
    let me do the memory thing
    cue the flashback
    something stirs in his mind
    I'd like to remember here
    memory time
  resist: |
    I fight the command
    I refuse the order
    defy the master
    I fight back
    the soldier resists
    I disobey
    I'm resisting
    I won't obey
    I refuse to obey the master
    spend a card to resist
    push back against the master
    resist the order
    I rebel
    stand up to the master
    play a card from my hold
    use my held card to resist
    resist using the {rank}
    spend the {card} to resist
    I defy him with my {rank}
    play the {rank} from my hold
    resist with my {extreme} card
    use my {card} to fight the command
    burn the {rank} and resist
    I break free of his control
    I'm not doing what he says, I resist
    go against the command
    I reject the order
    use my hold
    thwart the master
    I go with resisting
    the soldier fights against the order
    he refuses
    I say no to the master
    I'm going to fight this
    I won't do it, I resist
    defy the order
    I choose to resist
    I throw off his command
    spend my held card
    I struggle against his will
    he turns against the master
    I'll use the card I saved
    cash in my hold to resist
    I put up resistance
    the soldier disobeys
    I refuse
    I fight it with the {rank}
    I won't do it
    he won't do it
    I'm not following that order
    I refuse to do this
    I defy him
    time to stand up to him
    he digs in and disobeys
    no way, I resist
    I'm breaking the command
    I pay a card to resist
    I fight his control
    the soldier says no
    I shake off the order
    I'm not going along with this, I resist
    he fights it
    I resist him
    can I resist this one
    I'll give up a card to disobey
    I turn on the master
    I'm going to disobey this time
    I rebel against the command
    he will not obey
    I'll fight it with my {rank}
    I'm spending the {rank}
    use my {rank} to refuse
    I put my {card} against the order
    play my {rank} and say no
    resist, and use my {extreme} one
    throw my {rank} at it and resist
    I beat it with the {rank} from my hold
    he shrugs off the master's grip
    I stand my ground against the order
    I'm not doing it
    the soldier balks
    I oppose the master
  end_turn: |
    I'm done
    that's my turn
    finish my turn
    I accept it
    I'll take the result
    wrap up this turn
    move on
    next turn
    I'll keep this card
    let it stand
    I accept the failure
    take the success
    that's it for this turn
    close the turn
    resolve the turn
    I pass
    I'll stand
    turn over
    we're done with this turn
    I'll take the loss
    settle it
    leave it as it is and end the turn
    nothing else, I'm finished
    I'll live with that
    go on to the next turn
    I give in
    accept my fate
    the turn is over
    I'll take the failure
    I obey the command
    I'm happy with that
    stick with this
    I'll take the win
    end my turn and lose the {rank}
    take the failure and throw away the {card}
    I'm done, discard my {extreme} card
    finish the turn, give up the {rank}
    accept it and drop the {extreme} one
    discard the {rank}
    I fail, so be it
    nothing more from me
    call that a turn
    I have nothing more to do
    that'll do
    I'm all done
    I'll take what I got
    end it there
    the turn's finished
    I'm good, next turn
    I'll stay with what I have
    just resolve it
    I accept the outcome
    go with that result
    that's me done
    I'll leave it at that
    I'll go along with it
    finish up
    I'm through
    let's call this turn finished
    conclude the turn
    I'll let it ride
    keep the result
    I'll take the hit
    carry on
    I succeed, end of turn
    let the failure stand
    I'll do as I'm told
    wrap this one up
    lock it in
    that's all I'm doing
    I don't want to do anything else
    I won't do anything more
    nothing else from me this turn
    I'm not using anything, finish it
    I'm okay with that result
    I'm fine with how that went
    that's good enough
    I'll settle for that
    so be it
    it is what it is
    keep going
    let's continue
    next
    on we go
    next round
    that's the end of this round
    close it out
    we're finished with this one
    I'll take it
    I'll suffer the consequences
    I'll eat the failure
    no more moves
    he does as he's ordered
    I accept
    done
    that's that
    I win that one, move on
    I'll stick
    let it go through
    score it and move on
    call it there
    end of turn
    that'll do for this turn
    I can't beat it, so I give up
    I've got nothing, end it
  name_card: |
    I drew the {card}
    it's the {card}
    I got the {card}
    the card is the {card}
    we turned up the {card}
    take the {card}
    use the {card}
    I pick the {held}
    the {held} please
    lose the {held}
    get rid of the {extreme} one
    my {extreme} card
    go with the {extreme}
    give up the {card}
    discard the {held}
    spend the {held}
    we have the {card}, the {card} and the {card}
    the obstacle is the {card}, {card} and {card}
    whichever is {extreme}
    throw away the {extreme}
    that's a {card}
    I pulled a {card}
    use the {extreme} one
    drop the {held}
    you can have the {held}
  call_endgame: |
    go to the endgame
    I want the endgame
    I'm calling the endgame
    time for the ending
    bring on the finale
    trigger the endgame
    I'm ready for the final scene
    head for the ending
    move to the last scene
    bring this story to its end
    ask for the endgame
    I call for the end
    start the endgame
    take us to the showdown
    wrap the story up
    I call it, endgame
    it's time we headed for the endgame
    I'd like to finish the story now
    start the finale
    I'm ready to end this
    push for the endgame
    skip to the ending
    let's do the endgame
    I declare the endgame
    go for the final confrontation
    bring this to a close
    it's time for the climax
    let's get to the end of the story
    I want to go for the finish
    let's have the big finish
    I'm ready to face the master
    time for the last scene
    I've had enough of serving, endgame
    let's begin the ending
    I'm invoking the endgame
    move us into the final act
    can we do the ending now
    I think the story is ready to end
    let's bring the story home
    endgame please
    I want to end it
    let's finish this
    take it to the finale
    I'm calling it
    time for the final act
    let's head into the end
    I don't want any more turns, let's do the ending
    I'm done taking orders, bring on the end
  agree: |
    the game master agrees
    fine by me
    I accept the call
    okay, endgame it is
    yes, go to the endgame
    sure, let's end it
    I'm fine with that
    that works for me
    let's do it
    granted
    yes
    sounds good
    I'm ready for the endgame too
    go ahead with the ending
    sure
    alright, agreed
    no objection
    I'm good with that
    fine, let's finish it
    okay by me
    no complaints, go to the end
    deal
    very well
    I'm happy to end it
    yeah, endgame
    the GM says yes
    the game master is happy with that
    I'm up for that
    go for it
    go ahead
    okay
    why not
    I'll allow it
    approved
    let's go to the end then
    no more turns, let's finish
    I don't need another turn
    that's fine
    I accept
    we both agree
    sure, bring on the ending
  one_more_turn: |
    another turn first
    not yet, one more
    I want one more round
    give me one last turn
    play one more before the end
    one more command first
    not yet
    the game master wants another turn
    a last turn before the endgame
    hold on, one more go
    I need another turn
    no, one more round
    the master has one more task
    an extra turn
    squeeze in one more
    not so fast, another turn
    I'd like one more scene first
    just one more
    let's do another round before that
    I have one more job for him
    I'd like to fit in one last command
    give me another round before the end
    before we do, one more turn
    not quite yet
    I'm not finished with him yet
    wait, there's one last order
    the GM wants one more go
    can I have another turn first
    let me get one more in
    one last mission
    a final task first
    not so fast
    hold on, I'm not ready to end
    no, I want to play another
    let's not end yet, one more
    I'd like a last go
    wait, one more scene
    we need one more before that
    I'll take my extra turn
  choose_stake stake=cherished: |
    something I cherish
    I want to protect what I love
    the thing he treasured
    go with the cherished thing
    my stake is something precious
    keep something dear to me safe
    I'm playing for a cherished thing
    switch the stake to the cherished thing
    it's about what he loved most
    the cherished one
    a treasured possession
    the thing he holds dear
    someone I love
    to keep my family safe
    his most precious keepsake
    it's the cherished thing
  choose_stake stake=regret: |
    something I regret
    I want to put right a wrong
    go with the regret
    my stake is a regret
    make amends for what I did
    I'm playing for a regret
    switch the stake to regret
    I pick regret
    it's about what he's sorry for
    the regret one
    his greatest mistake
    the thing he feels guilty about
    his guilt
    something he's ashamed of
    to atone for what he did
    what I wish I'd never done
    it's regret
    to be forgiven
  choose_stake stake=business: |
    something I left unfinished
    I want to finish what I started
    go with unfinished business
    my stake is unfinished business
    a task left undone
    tie up a loose end
    switch the stake to unfinished business
    there's something he never finished
    the unfinished one
    he has a job still to do
    the thing I never got to finish
    what he left undone
    a promise I never kept
    to complete his last task
    it's the unfinished business
    to settle an old score
  final_death: |
    let him rest
    let the soldier die for good
    I take the final death
    put him to rest
    I want to rest in peace
    give the soldier peace
    he dies for the last time
    let me die at last
    the soldier finally rests
    I choose to die for good
    bury him for ever
    release the soldier
    let him go for ever
    it's time he rested
    end his existence
    he can finally die
    grant him the final death
    I lay him down for good
  sequel: |
    play a follow-up
    another game with the same soldier
    continue the story in a new game
    do the sequel
    bring the soldier back for another
    part two
    let's go again with this character
    set up a sequel
    the next chapter
    let's carry this soldier into another game
    play on with the same character
    start the follow-up
    I want another story for him
  correct_sheet: |
    make the death {death} instead
    switch the cause of death to {death}
    make the master {master} instead
    switch the dark master to {master}
    switch the era to the {era}
    correct the company to {company}
    the death should be {death}
    the master should be {master}
    actually he died of {death}
    I've changed my mind, the death was {death}
    let's say the master is {master} after all
    can the master be {master} instead
    put the death down as {death} instead
    fix the sheet, it should be {death}
    I meant {master} for the master
    change it so he serves {company}
    actually set it in the {era}
    swap the master for {master}
    he didn't die that way, it was {death}
    correct the era, it's the {era}
    update how he died to {death}
    I'd rather the master was {master}
  erase_memory: |
    delete memory {number}
    remove memory number {number}
    wipe memory {number}
    strike memory {number} from the record
    get rid of memory {number}
    scrap memory number {number}
    forget memory {number}
    delete the second memory
    take the first memory off the record
    cross out the third memory
    lose memory {number}
    throw out memory number {number}
    rub out my first memory
    memory {number} should be deleted
    drop memory {number} from the list
  write_weapon: |
    my weapon is {text}
    the soldier's weapon is {text}
    his weapon will be {text}
    set my weapon to {text}
    change the weapon to {text}
  write_setting: |
    the game is set in {text}
    our story takes place in {text}
    set the setting to {text}
    change the setting to {text}

questions:
  show_table: |
    what cards are out
    what am I up against
    what do I need to beat
    read me the cards
    what's the obstacle
    what did I draw
    what are the cards again
    what's showing
    am I winning
    what's my card
    what's the highest card on the table
    remind me of the obstacle cards
    which cards are in play
    does my card beat it
    what's the card to beat
    show me the table
    am I succeeding or failing
    what's face up
    what were those cards
    what are the three cards
    what was my card again
    how do the cards stand
    what have we got out there
    what's the target
    where do I stand against the obstacle
    tell me the cards in front of us
    which cards are down
    read those cards back to me
    did I beat it
    did I make it
    is my card high enough
    what's lying on the table
    what did the obstacle come up as
    what's out there
    tell me the cards again
    what have I got to get past
    what did you just deal
    what's the top obstacle card
    how am I doing against the obstacle
    recap the cards
  show_hold: |
    what am I holding
    what cards do I have
    read my hold
    what have I banked
    check my hold
    how many cards are in my hold
    what's in my hand
    do I have anything in my hold
    which cards have I saved
    tell me my held cards
    what does the soldier have in the hold
    what have I got to resist with
    show me my hold
    what have I got stashed
    what have I got saved
    anything in my hold
    what cards have I put away
    list my hold
    what did I put away
    how many cards have I banked
    what's in the bank
    what cards am I sitting on
    what have I kept
    have I got anything to spend
    what's in my stash
    which cards did I bank
    what have I got in reserve
    what could I resist with
    how big is my hold
    remind me what I'm holding
  show_master_hold: |
    what is the master holding
    what cards does the game master have
    read the GM's hold
    how many cards has the dark master got
    what has the weapon given the master
    check the master's hold
    what's in the GM's hand
    show me the game master's cards
    what has the GM collected
  show_memories: |
    read my memories
    what memories do I have
    list the memories so far
    what have I remembered
    remind me of my memories
    how many memories have I told
    read back what the soldier remembers
    go through my memories
    what have I recalled so far
    tell me the memories again
    what's come back to me so far
    which memories are written down
  show_memories which=last: |
    read the latest memory
    what did I remember last
    my most recent memory
    repeat the last memory
    what was the previous memory
    read back the newest memory
  show_deck: |
    how big is the deck now
    how much of the deck is left
    cards remaining
    count the deck
    is the deck running low
    how many cards to go
    how far through the deck are we
    how many cards remain in the pile
    what's left in the deck
    has the joker come up yet
    how's the deck looking
    are we near the end of the deck
    how many more cards are there
    how thick is the deck
  show_sheet: |
    read my character sheet
    who am I
    how did I die
    what weapon do I have
    tell me about my soldier
    who is my master
    remind me of my character
    what did we choose in set up
    what's our setting
    remind me what my weapon is
    describe my character
    what am I armed with
    what weapon did I pick
    what was my weapon again
    who do I serve
    what killed me
    what era are we in
  show_stake: |
    what are we playing for
    what stake did I choose
    remind me of the stake
    what's on the line
    which stake is it
    what am I fighting for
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
    what does {topic} do
    describe the rule on {topic}
    talk me through {topic}
    walk me through the rule for {topic}
    I forget how {topic} works
    I'm confused about {topic}
    run through {topic} for me
    what's the rule on {topic}
    give me the rules for {topic}
    can you clarify {topic}
    refresh my memory on {topic}
    what's {topic} for
    help me understand {topic}
    what's {topic} all about
  explain topic=game: |
    how do you play this
    what is this game about
    what are the rules
    give me an overview of the game
    what's the goal of the game
    teach me the basics
  explain topic=set_up: |
    how do we make a character
    what do we choose at the start
    how does character creation work
    what do we need before we start
  explain topic=soldier: |
    can the soldier speak
    am I allowed to talk
    can I say what I feel
    how do I play the soldier
    is the soldier able to communicate
  explain topic=master: |
    who is the dark master supposed to be
    what does the game master do
    what is an agenda
    what kind of commands does the master give
  explain topic=turn: |
    how does a turn go
    what happens in a turn
    what's the order of play
    what happens when I end the turn
    what are the steps of a round
  explain topic=obstacle: |
    how do obstacles work
    why are there three cards
    which obstacle card counts
    when do we deal an obstacle
    how many cards does an obstacle get
  explain topic=drawing: |
    what happens on a tie
    are aces high
    do suits matter
    how do I beat the obstacle
    what if my card is equal
    does a tie count as a win
    when do I draw
  explain topic=weapon: |
    what does the weapon do
    what happens if I use my weapon
    can the weapon be used twice
    what does using the weapon cost
    where does the card go when I use the weapon
    is there a downside to the weapon
    should I use the weapon
    how often can I use my weapon
    when can I use the weapon
    what's the catch with the weapon
    what is the weapon good for
  explain topic=memories: |
    what happens if I remember
    what do memories do
    why would I tell a memory
    how many times can I remember
    what do I get for a memory
    how does remembering work
    should I take a memory
    when am I allowed to remember
    what are memories good for
    what's the use of remembering
    what does a memory get me
  explain topic=hold: |
    what is a hold
    what is the hold for
    how do cards get into my hold
    what good are held cards
    what is the master's hold for
    is there a limit to the hold
  explain topic=resisting: |
    what happens if I resist
    how do I resist
    what does resisting cost
    when can I resist
    what do I need to resist
    am I able to disobey the master
    should I resist
    what would resisting do
    who narrates if I resist
    is it possible for the soldier to refuse an order
    why would I resist
    why would I want to disobey
    how does fighting the command work
    what does it take to refuse an order
  explain topic=success: |
    what happens if I succeed
    what if I beat the obstacle
    who narrates a success
    what does winning the draw mean
  explain topic=failure: |
    what happens if I fail
    what if my card is too low
    do I lose a card when I fail
    what does failing cost
    who narrates a failure
    what if I lose the draw
  explain topic=joker: |
    what does the joker do
    what happens when the joker comes up
    where is the joker
    is the joker wild
    what if I draw the joker
  explain topic=calling: |
    when can I call the endgame
    what happens if I call the endgame
    can the game master refuse the endgame
    how do we end the game early
    who gets to call the end
  explain topic=endgame: |
    how does the game end
    what happens in the endgame
    how do I win
    how is the ending decided
    how does the last scene work
  explain topic=stake: |
    what is a stake
    what stakes can I choose
    how do the stakes work
    what does unfinished business mean
    what happens to my stake if I lose
  explain topic=hands: |
    what beats what in poker
    does a flush beat a straight
    how are the hands ranked
    what's a full house
    is two pair better than three of a kind
    remind me of the poker rankings
  explain topic=final_death: |
    what is the final death
    can the soldier die for good
    what happens if I lay him to rest
    how does the soldier find peace
  explain topic=sequels: |
    how do sequels work
    what carries over to the next game
    do I keep my memories in a sequel
    is there a way to play this soldier again
  explain topic=deck: |
    what happens when the deck runs out
    how is the deck made up
    do we reshuffle
    when are the discards shuffled back
  explain topic=real_cards: |
    how do we play with real cards
    how do I tell you my cards
    does it work with a physical deck

talk: |
  the soldier shambles toward the gate
  I draw my sword
  he draws near
  she draws the curtains
  the master orders you to burn the village
  I smash through the door
  the guard raises his weapon
  his weapon is covered in rust
  I drop the body at his feet
  the door resists my push
  the villagers resist
  the guard turns around
  it's a big deal
  the master laughs
  you are commanded to bring him the child
  she had a red coat and smelled of apples
  it was summer and we were by the lake
  my mother used to sing to me
  I remember when we played this last year
  do you remember that film
  remember to buy milk
  he doesn't remember her name
  that was a sad memory
  the widow remembers his face
  the king is in his castle
  the queen screams
  a wall blocks your way
  there are two guards at the bridge
  he holds the lantern high
  I hold her by the throat
  the dead do not rest
  the road ends at a cliff
  I won't use the weapon
  don't draw yet
  I'm not going to resist
  I don't want to remember anything
  don't end the turn
  I'm not done yet
  no weapon this time
  let's not call the endgame
  don't deal yet
  I can't resist
  I'm not ready for the endgame
  hold off on the card
  no memory this turn
  I'm not resisting
  don't give me a card
  my turn isn't over
  I'd rather not use my weapon
  we aren't starting a sequel
  I don't want the final death
  never mind the weapon
  I don't agree with that
  not the {card}
  I'm saving my weapon
  wait before you deal
  I used my weapon last turn
  I might resist later
  I should have resisted
  maybe I'll remember something next turn
  I drew a {rank} earlier
  if I draw badly I'll use the weapon
  I'm thinking about calling the endgame
  I was going to resist
  I already drew
  I hope I get an ace
  last game the joker came early
  we'll do the endgame soon
  I resisted him once before
  I nearly ended the turn
  I could resist
  I could use the weapon
  I wish I had the {card}
  he resisted and it cost him
  the weapon was a good choice
  I drew badly
  we dealt those too fast
  that's a terrible card
  what a lucky draw
  the {rank} is going to be hard to beat
  ugh, another {rank}
  these cards hate me
  this game is grim
  my weapon is really creepy
  I like this soldier
  that was a good turn
  resisting is expensive
  the endgame is the best part
  I'm bad at poker
  let me think about it
  I'm still deciding
  that {card} hurts
  the master is horrible
  did you shuffle these
  what does the guard look like
  why does the master want her
  is the door locked
  the soldier drags the corpse across the yard
  the soldier stands in the rain
  the soldier breaks the lock
  he tears the gate off its hinges
  I hand the boy a coin
  I walk into the church
  the soldier turns his head
  the master wants the relic by dawn
  I lurch after her
  he takes the knife from the table
  the soldier kills the guard
  I climb the wall
  the master's voice fills my skull
  my hand closes on the key
  the soldier's weapon gleams
  her card is on the mantelpiece
  the farmer puts up a fight
  it reminds me of a film I saw
  we danced all night at the fair
  I was seven and my father took me fishing
  the soldier obeys without a sound
  I'll keep the {rank}
  keep the {card}
  I'm holding on to the {rank}
  save the {rank} for later
  leave the {rank} where it is
  the {rank} stays
  I want to hang on to my {rank}
  anything but the {rank}
