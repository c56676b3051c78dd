# Sentences for tuning. Model-written and model-labelled, like the examples, some of which come close to them.
# Each is "what is said => the phrase that it means", or "=> -" if it must change nothing.
- game: cold-soldier
  before: ["no"]
  cases: |
    Let's get my character sorted out. => create the soldier
    We've actually got a proper deck here, so we'll use that. => use real cards
    Could you keep notes of my memories? => write down memories
    Right, throw down the three obstacle cards. => deal the obstacle
    The gate is barred, so let's have the obstacle. => deal the obstacle
    So how does this game actually work? => explain the game
    Is my soldier allowed to say anything? => explain the soldier
    Don't deal anything, we're still chatting. => -
    We'll deal once he's back from the kitchen. => -
    My weapon is a rusted bayonet => weapon: a rusted bayonet
- game: cold-soldier
  before: ["no", create the soldier]
  cases: |
    I think he was murdered by his brother. => murder
    Let's say it was cholera. => disease
    Fell off a ladder, total accident. => an accident
- game: cold-soldier
  before: ["no", draw]
  cases: |
    Okay, hit me with a card. => draw
    I'm ready for my card now. => draw
    Let's see what the soldier gets. => draw
    Go on then, flip mine. => draw
    I heave at the door. Give me a card. => draw
    Toss me one. => draw
    Could I get a card, please? => draw
    Sorry, what were those three cards? => what's on the table
    What number am I trying to beat? => what's on the table
    If it's a tie, who wins? => explain drawing
    I'm not drawing until he describes the room. => -
    He draws a long breath and steps inside. => -
    Wow, that's a rough set of cards. => -
    The soldier drags the body down the stairs. => -
    Hang on, that wasn't supposed to happen, go back. => undo
    Can you take that last one back? => undo
    Sorry, I was miles away. What did you say? => say that again
    I have no idea what I'm meant to do. => what can I say
    Are there many cards left in there? => how many cards are left
- game: cold-soldier
  before: ["no", draw, draw]
  cases: |
    I'll use my weapon. => use the weapon
    Time to get the old bayonet out, weapon please. => use the weapon
    That's not good enough, so I'm going with the weapon. => use the weapon
    Let me blast that top card away. => use the weapon
    The soldier brings his weapon to bear. => use the weapon
    I want to spend my weapon on this one. => use the weapon
    I'm going to have a memory here. => remember
    Let me do a flashback. => remember
    The smell of smoke brings something back to him. => remember
    I'd like to bank that one. => remember
    I think I'll go for remembering. => remember
    Fine, I'll take what I got. => end the turn
    Let's move on. => end the turn
    That'll do, turn's finished. => end the turn
    I'm all done here. => end the turn
    I don't want to use anything, just end it. => end the turn
    We can wrap this turn up. => end the turn
    What happens if I resist? => explain resisting
    What would it cost me to use the weapon? => explain the weapon
    Remind me what memories are good for. => explain memories
    So what if I just fail? => explain failure
    What's the joker for again? => explain the joker
    Have I got anything saved up? => what's in my hold
    What's the GM sitting on? => what's in the game master's hold
    I'm definitely not using the weapon on this. => -
    I could use the weapon, but I won't. => -
    Use the weapon? No, not yet. => -
    Last time I used the weapon it went badly. => -
    Should I end the turn here? => -
    Don't end my turn, I'm thinking. => -
    Maybe I ought to remember something. => -
    His weapon drips with black water. => -
    I remember that pub, it closed down. => -
    Do you remember where we parked? => -
    The priest begs him to turn back. => -
    If I remember now, I lose this card, right? => -
    I'd like to resist. => resist
- game: cold-soldier
  before: ["no", draw, draw, remember]
  cases: |
    That's the whole memory. New card please. => draw
    Give me another card. => draw
    Okay, I'm ready to draw again. => draw
    We were dancing in her father's barn and it was raining. => -
- game: cold-soldier
  before: ["no", draw, draw, remember, draw, end the turn]
  cases: |
    I think it's time we headed for the endgame. => call the endgame
    I want to bring this to a close, endgame please. => call the endgame
    Next obstacle, please. => deal the obstacle
    Read me back what I've remembered. => what do I remember
    When am I allowed to call the endgame? => explain calling the endgame
    We're nowhere near the endgame. => -
    I might call the endgame after this one. => -
    Which is better, a straight or a flush? => explain poker hands
    Where had we got up to? => where are we
    Remind me how my soldier died. => what's on my sheet
    I think we should leave it there for tonight. => end the evening
- game: cold-soldier
  before: ["no", draw, draw, end the turn, call the endgame]
  cases: |
    Yeah, I'm good with that. => agreed
    Fine, let's finish it. => agreed
    Not so fast, I want another turn. => one more turn
    Let's squeeze in one more first. => one more turn
- game: cold-soldier
  before: ["no", draw, draw, end the turn, call the endgame, agreed]
  cases: |
    I'll go with the regret. => a regret
    It's about the thing he loved most. => a cherished thing
    He's got business he never finished. => unfinished business
    What are these stakes about? => explain the stake
- game: cold-soldier
  before: ["no", use real cards]
  cases: |
    I turned up the nine of clubs. => the nine of clubs
    We've got the 4 of hearts, the jack of spades and the ace of clubs. => the four of hearts, the jack of spades and the ace of clubs
    Actually, you do the dealing. => you deal the cards
- game: cold-soldier
  before: []
  cases: |
    Yeah, go on then. => yes
    Sure, that'd be nice. => yes
    Nah, we're fine. => no
    No, don't bother with that. => no
- game: dulce
  before: ["no", next step]
  cases: |
    Let's move on. => next step
    Okay, we've done that one. => next step
    Right, what's the next thing? => next step
    I think we're ready for the next exercise. => next step
    We can give this exercise a miss. => skip this step
    Can we jump straight to the casting? => go to the casting
    We're not done with this yet. => -
    Before we move on, does anyone need the loo? => -
- game: dulce
  before: ["no", next set, "yes"]
  cases: |
    Everyone's ready, let's play it. => start the scene
    Okay, lights up on the war scene. => start the scene
    Let's get this scene under way. => start the scene
    How many reds are we looking at? => what's on the table
    Don't start yet, Sam's not back. => -
    What happens if we forget our facts? => explain facts
- game: dulce
  before: ["no", next set, "yes", start the scene]
  cases: |
    Tom just got his fact in. => fact played by Tom
    You can tick Camilla off, she's done her fact. => fact played by Camilla
    That counts as Rupert's fact. => fact played by Rupert
    Charles has used his fact. => fact played by Charles
    Camila played her fact. => fact played by Camilla
    Rupert's going to be a hero. => heroic effort for Rupert
    Tom charges the gun, that's a heroic effort. => heroic effort for Tom
    Put Charles down for a heroic effort. => heroic effort for Charles
    That shakes Tom's faith, one harm. => Tom takes harm to belief
    Rupert loses some lust for life. => Rupert takes harm to lust for life
    Give Charles a harm on his belief. => Charles takes harm to belief
    And we'll cut there. => cut the scene
    That's a good place to end the scene. => cut the scene
    Okay, scene's over. => cut the scene
    Let's stop the scene there. => cut the scene
    Who've we not heard a fact from? => who owes a fact
    Anyone still sitting on a fact? => who owes a fact
    How long's left in this scene? => how much time is left
    Give us a couple more minutes, say two minutes. => add two minutes
    We need three more minutes. => add three minutes
    How's Rupert getting on? => how is Rupert
    What's Tom's belief at? => how is Tom
    What does it cost to do something heroic? => explain heroic effort
    Tom's not going to make a heroic effort. => -
    Tom throws himself into the shell hole. => -
    Rupert is thinking about doing something heroic. => -
    Has Tom played his fact? => who owes a fact
    Charles cuts the bread and passes it round. => -
    Don't cut yet, this is good. => -
    Camilla bandages Oliver's arm. => -
    Would a heroic effort kill Charles? => -
    Isaac is dead tired. => -
    Tom believes it will be over by Christmas. => -
    Rupert nearly took harm there. => -
    Can we stop for a second? => stop the game
    X card. => stop the game
    Sorry, I'm really not okay with where this is going. => stop the game
    I need to step out, this is a bit much. => stop the game
    Can we pause for a minute, please? => stop the game
    Stop the timer for a second. => pause the timer
- game: dulce
  before: ["no", next set, "yes", start the scene, cut the scene]
  cases: |
    We got all of them in. => all facts played
    Everybody did their fact. => all facts played
    Oh, Tom did play his. => fact played by Tom
- game: dulce
  before: ["no", next set, "yes", start the scene, cut the scene, all facts played, next step]
  cases: |
    Go on, flip the next lot. => turn the next column
    Let's see the first column. => turn the next column
    Show us Rupert's. => turn the column for Rupert
    Turn over Camilla's cards, please. => turn the column for Camilla
    Sydney got a red one. => red card for Sidney
    It's a red for Isaac, I'm afraid. => red card for Isaac
    We won't turn that column yet. => -
    I'm dreading Tom's column. => -
    What does it mean if it's red? => explain casualties
- game: dulce
  before: ["no", next set, "yes", start the scene, cut the scene, all facts played, turn the next column, turn the next column, turn the next column, turn the next column, next step]
  cases: |
    Benjamin doesn't make it. => Benjamin is killed
    He dies in the mud. => Benjamin is killed
    Benjamin's dead. => Benjamin is killed
    Benjamin lives, but he loses both legs. => Benjamin is wounded
    Let's say Benjamin is badly hurt. => Benjamin is wounded
    Benjamin's nerves go completely. => Benjamin is broken down
    It's shell shock for Benjamin. => Benjamin is broken down
    Who have we lost so far? => who has fallen
    Who's still with us, then? => who is left
    Whose scene are we on? => whose turn is it
    I don't want Benjamin to die. => -
    Benjamin always talked about his sister. => -
    Does Benjamin have to die? => -
- game: dulce
  before: ["no", next set, "yes", give Charles the friend Oliver, go to the coping, "yes"]
  cases: |
    Charles is going to go with homesickness. => Charles plays homesickness
    Charles cracks jokes, gallows humour. => Charles plays gallows humour
    I'll play home sickness. => Charles plays homesickness
    Charles reaffirms his faith in God. => Charles confirms his belief
    Charles would like to confirm. => Charles confirms his belief
    Charles wants to make his faith stronger. => Charles strengthens his belief
    Charles gets friendly with Gregory. => Charles makes friends with Gregory
    Isaac is going to be Charles's new mate. => Charles makes friends with Isaac
    Charles hasn't got anything he can play. => Charles has no card to play
    What's open to Charles? => what can Charles play
    What could Camilla do here? => what can Camilla play
    Who's up now? => whose turn is it
    What does gallows humour do? => explain gallows humour
    How does making a friend work? => explain new friendship
    What if Charles plays homesickness? => explain homesickness
    Charles doesn't feel like playing homesickness. => -
    Charles might befriend Isaac. => -
    Charles and Oliver sit on the firestep. => -
    Tom's belief ought to be weak, can you fix that? => set belief for Tom to weak
    Get Douglas out of the game. => take Douglas out of play
    Let's have the poem. => read the poem
    We'd like to read the poems ourselves. => the players read the poems
- game: dulce
  before: ["no", next set, "yes", Tom takes harm]
  cases: |
    I'll take that on my faith. => Tom takes harm to belief
    Lust for life, I suppose. => Tom takes harm to lust for life
- game: dulce
  before: ["no", next set, "yes", stop the game]
  cases: |
    Okay, everyone's alright, let's keep going. => resume the game
    We're ready to play again. => resume the game
    Let's just bin that scene. => drop this scene
    I think we're done for the night. => end the evening
    We're not ready to carry on. => -
- game: night-ferry
  before: [next step, next step]
  cases: |
    I'm taking this along. => I take this with me
    I'll grab one of my belongings. => I take this with me
    Right, let's get the scene started. => start the scene
    On to the next bit. => next step
- game: night-ferry
  before: [next step, next step, next step]
  cases: |
    Let's light the lantern. => we light the lamp
    I'm lighting the lamp now. => we light the lamp
    I chuck the clock overboard. => it goes overboard
    Over the side it goes. => it goes overboard
    The water goes up by two. => raise water by 2
    Take one off the oil. => lower oil by 1
    Put the water at four. => set water to 4
    How's the oil looking? => check oil
    How deep is the water? => check water
    Give us a card from the questions. => draw from questions
    Another river card, please. => draw from the river
    What did that card say again? => what was the last card
    Skip ahead to the weir. => go to the weir
    We don't light the lamp. => -
    The water is black and very still. => -
    Should we light the lamp? => -
    I'm never throwing that overboard. => -
    The lamp belonged to my father. => -
- game: cold-soldier
  before: ["no"]
  cases: |
    set a timer for .5 hours => set a timer for 30 minutes
    set a timer for 1,500 seconds => set a timer for 25 minutes
    start a 10-minute timer => set a timer for 10 minutes
    timer for three quarters of an hour => set a timer for 45 minutes
    i need a timer for two minutes and a half => set a timer for 150 seconds
    set a noodle timer for ten minutes => set a timer called noodle for 10 minutes
    could you put on a thirty second timer => set a timer for 30 seconds
    please let me know when 12 minutes have gone by => set a timer for 12 minutes
    i'd like you to count down from 4 minutes => set a timer for 4 minutes
    can you time me for twenty five minutes => set a timer for 25 minutes
    in 8 minutes, ping me => set a timer for 8 minutes
    make me a 2 hour timer => set a timer for 2 hours
    i need to be alerted in 15 minutes => set a timer for 15 minutes
    set my timer for 6 mins => set a timer for 6 minutes
    would you mind talking a little slower => slower
    you speak way too quickly for me => slower
    can you speed up your speech => faster
    i need you louder than that => louder
    bring the volume down a notch => quieter
    set the volume to five => set the volume to 5
    i want the volume at level 3 => set the volume to 3
    turn your volume up to 9 => set the volume to 9
    i didn't quite get that, once more please => say that again
    would you mind repeating the last thing you told me => say that again
    what was it you just said => say that again
    I'm going to go ahead and cast Hunter's Mark on him. => -
    So you make your way down the stairs, and it's about ten minutes of walking. => -
    Okay. That brings us to the top of the round. => -
    Does a 17 hit? => -
    I'll take it. => -
    Yeah, no, I don't think that's a good idea. => -
    You guys take a short rest. => -
    Can I get closer to him? => -
    That's the end of his movement. => -
    I pull out my daggers. => -
    We've got about an hour before the sun goes down. => -
    All right, go ahead and make an athletics check. => -
    Wait, wait, wait. Who's carrying the bag? => -
    I hand him the card. => -
    Let's go back to the keep. => -
    What's the weather going to be tomorrow? => -
- game: cold-soldier
  before: ["no", set a timer for 10 minutes]
  cases: |
    how long before my timer goes => how much time is left
    how many more minutes on that timer => how much time is left
    we can lose the timer => cancel the timer
    please shut off my timer => cancel the timer
    cancel the ten minute timer => cancel the timer
    cancel all timers => cancel all timers
    put the countdown on pause => pause the timer
    stick another five minutes on => add five minutes
    take two minutes off => take two minutes off the timer
    make that timer a minute shorter => take one minute off the timer
    don't touch the timer => -
    can we stop the timer => cancel the timer
- game: cold-soldier
  before: ["no"]
  cases: |
    Could you take us through the breathing exercise? => start breathing
    I'd love to hear The Empty Chair. => read the empty chair
    Let's sit quietly for ten minutes. => meditate for ten minutes
    How about a game of Dulce? => play dulce
    You don't need to say so much. => be brief
    How do I get this on my phone? => connect my phone
