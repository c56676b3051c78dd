# Looser sentences for tuning, in the form of wordings.yaml. Model-written and model-labelled.
- game: cold-soldier
  before: ["no", draw]
  cases: |
    Alright, moment of truth, what's my card going to be => draw
    go on and pull mine => draw
    I shoulder the door open so let's see how that goes => draw
    one for me => draw
    time for me to draw I think => draw
    would you mind dealing mine => draw
    can I draw now => draw
    let's flip and see => draw
    player's card please => draw
    take the top one off for me => draw
    sorry I zoned out, which cards are down => what's on the table
    read those back to me => what's on the table
    how's the deck looking => how many cards are left
    are we near the bottom of the deck => how many cards are left
    have I got any cards tucked away => what's in my hold
    does the GM have anything banked => what's in the master's hold
    what am I armed with again => what's my weapon
    I'm lost, what am I meant to be doing => help
    what's this business with the joker => explain the joker
    he draws the bolt and lets you in => -
    I'll draw after I've finished my sandwich => -
    nobody draw anything yet => -
- game: cold-soldier
  before: ["no", draw, draw]
  cases: |
    that's not good enough, out comes the axe => use the weapon
    okay I'm breaking out the weapon on this one => use the weapon
    I'd like to take a card off with my weapon => use the weapon
    he raises his weapon and fires => use the weapon
    I guess it's weapon time => use the weapon
    can I use my weapon here => use the weapon
    something about her face is familiar, I want a memory => remember
    I think this is where I remember something => remember
    let's have a flashback => remember
    put that card away for a memory and let me try again => remember
    the soldier has a memory here => remember
    I'm going to reminisce => remember
    fine, I'll just take it => end the turn
    we can wrap this one up => end the turn
    I'm okay with how that went, let's keep going => end the turn
    that's all I'm doing this round => end the turn
    lock it in => end the turn
    no tricks, just finish the turn => end the turn
    I don't want to do anything else => end the turn
    on to the next command => end the turn
    I'm not going to use anything, end it => end the turn
    hang on, I didn't want that card drawn => undo
    back up a sec => undo
    can we go back to before that draw => undo
    how come I'd ever want to resist => explain resisting
    talk me through the weapon rule => explain the weapon
    remind me what remembering gets me => explain memories
    I forget how the hold works => explain the hold
    so did I beat it or not => what's on the table
    I keep forgetting I have a weapon => -
    my sister always resists in this game => -
    the weapon stays in its sheath => -
- game: cold-soldier
  before: ["no", draw, draw, end the turn]
  cases: |
    right, new command, put the cards out => deal the obstacle
    let's see what stands in his way => deal the obstacle
    another round => deal the obstacle
    GM's three please => deal the obstacle
    set up the next challenge => deal the obstacle
    I reckon it's time to bring this to a close => call the endgame
    can we go into the final scene now => call the endgame
    I'd like to trigger the ending => call the endgame
    let's wrap up the story and do the showdown => call the endgame
    I've had enough of serving him, endgame => call the endgame
    we've got ten minutes before the pizza, put that on a timer => set a timer for 10 minutes
    I need to tap out for a bit => stop the game
    whoa, hold up, this isn't okay => stop the game
    let's knock it on the head for tonight => end the evening
- game: cold-soldier
  before: ["no", draw, draw, end the turn, call the endgame]
  cases: |
    yeah I'm up for that => agreed
    the GM says yes => agreed
    go for it => agreed
    not just yet, I have one more job for him => one more turn
    I'd like to fit in a final command => one more turn
    hmm, give me another round before we do => one more turn
- game: cold-soldier
  before: ["no", draw, draw, end the turn, call the endgame, agreed]
  cases: |
    I want it to be the thing I never got to finish => unfinished business
    let's go with the thing he feels guilty about => a regret
    I'm fighting for my daughter's locket, the cherished thing => a cherished thing
    regret, I think => a regret
- game: dulce
  before: ["no", next step]
  cases: |
    okay everybody's had their say => next step
    right, what have you got for us next => next step
    we're all finished with that bit so take us onwards => next step
    let's crack on => next step
    I think we can leave this one out tonight => skip this step
    oops we weren't finished, go back to the last part => go back a step
    could we jump straight to the train bit => go to the train
    let's cut to the station => go to the station
    remind me what we're doing => where are we
- game: dulce
  before: ["no", next set, "yes"]
  cases: |
    okay we're in position, go => start the scene
    let's get stuck into the war scene => start the scene
    everyone has read their facts so we can play => start the scene
    start the fighting => start the scene
- game: dulce
  before: ["no", next set, "yes", start the scene]
  cases: |
    Rupert just did his => fact played by Rupert
    that bit about the lice was Camilla's fact => fact played by Camilla
    Tom's covered his card => fact played by Tom
    you can cross Charles off the list => fact played by Charles
    nice, Tom slipped his fact in there => fact played by Tom
    Charles has said his fact now => fact played by Charles
    that's everybody's facts out of the way => all facts played
    anyone still sitting on a fact => who owes a fact
    who are we still waiting on for facts => who owes a fact
    Rupert charges the gun, that's a heroic effort => heroic effort for Rupert
    Tom wants to be the hero here => heroic effort for Tom
    let's give Charles a heroic for that => heroic effort for Charles
    Camilla is going to sacrifice herself to save them => heroic effort for Camilla
    I think that's a natural ending => cut the scene
    and we'll leave it there => cut the scene
    okay, scene's over, everyone => cut the scene
    let's fade out on that => cut the scene
    that rattles Tom's faith, mark it => Tom takes harm to belief
    ding Rupert's lust for life => Rupert takes harm to lust for life
    Charles is going to lose a point of belief for that => Charles takes harm to belief
    one off Camilla's will to live => Camilla takes harm to lust for life
    Tom should take a harm => Tom takes harm
    how's old Rupert faring => how is Rupert
    what's Charles got left => how is Charles
    is Tom in a bad way => how is Tom
    how long's left of this => how much time is left
    we could do with a couple more minutes, make it two => add 2 minutes
    Tom is no hero => -
    Rupert's boots are full of water => -
    Charles throws a grenade into the dugout => -
    that's a fact, actually => -
- game: dulce
  before: ["no", next set, "yes", start the scene, cut the scene, all facts played, next step]
  cases: |
    okay let's see the damage => turn the next column
    go ahead and show us the first lot => turn the next column
    who's next on the chopping block, turn them => turn the next column
    let's find out who gets hit => turn the next column
    do Rupert's next => turn the column for Rupert
    I want to see Camilla's cards => turn the column for Camilla
    flip over the ones under Charles => turn the column for Charles
    how many reds are in there => what's on the table
    what does it mean if it's red => explain casualties
    I can't bear to look at the next column => -
- game: dulce
  before: ["no", next set, "yes", give Charles the friend Oliver, go to the coping, "yes"]
  cases: |
    I think Charles will go for the homesick one => Charles plays homesickness
    Charles reaffirms what he's fighting for => Charles confirms belief
    what's Tom got to choose from => what can Tom play
    remind me which cards Camilla's allowed => what can Camilla play
    who's going first => whose turn is it
    who haven't we lost yet => who is left
    read out everybody we've lost => who has fallen
    what's the homesickness one about => explain homesickness
    Tom hates the sergeant's guts but says nothing => -
    Rupert is thinking about homesickness => -
- game: dulce
  before: ["no", next set, "yes", Tom takes harm]
  cases: |
    he'll take it on his faith => belief
    better make it the lust for life => lust for life
    um, belief I suppose => belief
- game: dulce
  before: ["no", next set, "yes", stop the game]
  cases: |
    okay, we've had a chat and we're all right => resume the game
    thanks everyone, I'm good to keep going => resume the game
    let's just lose that scene => drop this scene
    I think we should stop there for tonight => end the evening
- game: cold-soldier
  before: ["no", draw]
  cases: |
    i need you to be a lot louder than that => louder
    your volume is too low please fix it => louder
    can the volume go up some => louder
    bump up your speaker volume => louder
    max out the sound => louder
    could you talk a little less loudly => quieter
    the volume needs to come down => quieter
    i missed what you just said there => say that again
    what was it that you just told me again => say that again
    please go over that one more time for me => say that again
    i'd like to hear your last answer again => say that again
    mind repeating that => say that again
    can you say that again but slower => say that again
    you broke up, what was the end of that => say that again
    i need a timer set up for twelve minutes from now => set a timer for 12 minutes
    let me know once 45 seconds has gone by => set a timer for 45 seconds
    for the eggs i need a 6 minute timer => set a eggs timer for 6 minutes
    i have to decide something so toss a coin for me => flip a coin
    flip a coin and i'll take tails => flip a coin
    do you mind flipping a coin => flip a coin
    can you do a heads or tails for me => flip a coin
    i've got tails, throw the coin => flip a coin
    find a coin and flip it => flip a coin
    what would the result be if you flipped a coin => flip a coin
    i'm torn between two things, can you flip a coin to help => flip a coin
    roll a pair of eight sided dice => roll 2d8
    please roll one die that has twelve sides => roll 1d12
    i need 4 dice rolled, each with 10 sides => roll 4d10
    can you roll a 20-sided die for my board game => roll 1d20
    take three six sided dice and roll them => roll 3d6
    i want to know what a 4 sided dice rolls => roll 1d4
    roll a virtual d100 => roll 1d100
    give me the number from a ten sided die roll => roll 1d10
    I need to roll a die with 8 sides, can you do it => roll 1d8
