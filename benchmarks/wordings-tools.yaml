# Sentences for tuning the table's tools, in the form of wordings.yaml. Model-written and model-labelled.
- game: any-game
  before: []
  cases: |
    We've got Ann, Bob and Zoë playing tonight. => the players are Ann, Bob and Zoë
    the players tonight are ann bob and cara => the players are ann, bob and cara
    Could you add Mary Jane as a player? => add the player Mary Jane
    Dev is joining the game. => add the player Dev
    Roll three d six. => roll 3d6
    Give me a D20 plus five. => roll 1d20+5
    2d6+1 => roll 2d6+1
    Can you roll 1d8 + 2d6 - 1? => roll 1d8+2d6-1
    Roll with advantage. => roll 2d20kh1
    I need a d20 at disadvantage, plus 3. => roll 2d20kl1+3
    Roll four d6 and drop the lowest. => roll 4d6dl1
    Throw five dice and keep the best two. => roll 5d6kh2
    Three exploding d10s, please. => roll 3d10!
    Roll six d10, successes on eight or more. => roll 6d10>=8
    Roll eight dice and count the sixes. => roll 8d6>=6
    Roll the Fate dice plus two. => roll 4dF+2
    Percentile roll, please. => roll 1d100
    Give me a random number between one and fifty. => roll 1d50
    Attack roll, d twenty plus seven. => roll 1d20+7
    Fireball! Eight d six. => roll 8d6
    Toss a coin, would you? => flip a coin
    Make a clock with four segments called reinforcements. => start a 4 part clock called reinforcements
    Start a six-part clock called alarm. => start a 6 part clock called alarm
    I want an eight segment clock for the ritual. => start a 8 part clock called ritual
    Set up a suspicion clock, six parts. => start a 6 part clock called suspicion
    Keep track of torches, we start with five. => start a counter called torches at 5
    Make a note that the innkeeper is called Orla. => note that the innkeeper is called Orla.
    Could you write down that we owe Brannock 40 gold? => note that we owe Brannock 40 gold
    Remember that the bridge is out. => note that the bridge is out.
    The password is swordfish, write that down. => note that The password is swordfish
    So what did we get up to last session? => what happened last time
    Don't roll anything yet. => -
    I rolled a natural twenty last week. => -
    What happens if I roll with advantage? => -
    The innkeeper is called Orla. => -
    The players are tired. => -
    Add salt. => -
    Pass me those dice. => -
    We're all going to die. => -
    The guard has two swords. => -
- game: any-game
  before: ["the players are Ann, Bob and Will", Ann has 20 hit points, Bob has 14 hit points, Bob has 9 gold, start a 6 part clock called alarm, tick the alarm by 2, start a counter called torches at 5, next player]
  cases: |
    Okay, who's next? => whose turn is it
    Whose go is it now? => whose turn is it
    Right, that's me done. => next player
    Next. => next player
    Let's move on to the next person. => next player
    Bob's finished, who's after him? => next player
    It's Ann's go. => give the turn to Ann
    Hand it over to Will. => give the turn to Will
    Remind me who's in what order. => what is the order
    Let's go Will, then Bob, then Ann, in that order. => the order is Will, Bob, Ann
    Ann got a 17 for initiative. => Ann has initiative 17
    Put the ogre in at initiative nine. => ogre has initiative 9
    Initiative: Ann 15, Bob 12, the goblin 9. => initiative is Ann 15, Bob 12, goblin 9
    Everybody roll for initiative! => roll initiative
    Okay, combat is done. => end the fight
    Everyone gets thirty seconds a turn. => give each turn 30 seconds
    Choose one of us at random. => pick a player
    Ann loses three hit points. => Ann loses 3 hit points
    Anne takes seven damage. => Ann loses 7 hit points
    Will takes 4 points of damage. => Will loses 4 hit points
    That's six slashing damage to Bob. => Bob loses 6 hit points
    The goblin takes five damage. => goblin loses 5 hit points
    Knock two HP off Ann. => Ann loses 2 hit points
    Bob gets healed for eight. => Bob gains 8 hit points
    Give Ann four hit points back. => Ann gains 4 hit points
    Bob spends three gold. => Bob loses 3 gold
    Give Bob 1,500 gold. => Bob gains 1500 gold
    Ann loses a hit point. => Ann loses 1 hit points
    The ogre has 59 hit points. => ogre has 59 hit points
    Set Bob's health to ten. => Bob has 10 hit points
    We burn one torch. => the torches goes down by 1
    Add three torches. => the torches goes up by 3
    Advance the alarm. => tick the alarm
    That's two ticks on the alarm. => tick the alarm by 2
    Tick the alarm clock twice. => tick the alarm by 2
    Wind the alarm back one. => untick the alarm by 1
    How many hit points has Ann got left? => how many hit points does Ann have
    How much gold has Bob got? => how many gold does Bob have
    How close is the alarm to going off? => where does the alarm stand
    What clocks are going? => read the clocks
    We can get rid of the alarm clock. => remove the alarm clock
    Roll a d20 for Ann, plus two. => roll 1d20+2 for Ann
    Set an alarm for ten minutes. => set a timer for 10 minutes
    What if Ann loses three hit points? => -
    Ann doesn't take any damage. => -
    Bob took ten damage last session. => -
    Ann walks thirty feet. => -
    Bob opens the door. => -
    The alarm bell is made of brass. => -
    Don't tick the alarm. => -
    Ann gives Bob a dirty look. => -
    Will you stop humming, Bob? => -
    There are three goblins on the bridge. => -
- game: dulce
  before: ["no", "the players are Ann, Bob and Cara", next set, "yes", start the scene]
  cases: |
    Tom loses one belief. => Tom takes harm to belief
    How is Rupert doing? => how is Rupert
    Charles takes a point of harm. => Charles takes harm
    Roll two dice for us. => roll 2d6
- game: cold-soldier
  before: ["no", "the players are Ann and Bob", draw, draw]
  cases: |
    My turn is over. => end the turn
    Next turn. => end the turn
    Roll that back. => undo
    Make a note that the widow saw him. => note that the widow saw him.
- game: night-ferry
  before: ["the players are Ann and Bob", next step, next step]
  cases: |
    Next. => next step
    The water goes up by two. => raise water by 2
    We lose one oil. => lower oil by 1
    On to the next player. => next player
- game: any-game
  before: ["the players are Ann, Bob and Cara", Ann has 20 hit points, Bob has 14 hit points, Bob has 9 gold, start an 8 part clock called doom, tick the doom by 3, start a counter called rations at 6, Ann has initiative 17, Bob has initiative 9, next player, set a tea timer for 4 minutes]
  cases: |
    Restart the tea timer. => -
    Reset the timer. => -
    Start the timer over. => -
    Don't let the tea timer run out. => -
    The goblin goes on 12. => the goblin has initiative 12
    The orc acts on fourteen. => the orc has initiative 14
    Cara goes at 11. => Cara has initiative 11
    Put the troll in at 5. => the troll has initiative 5
    Reset doom. => put the doom at 0
    Empty the doom clock. => put the doom at 0
    Clear the doom clock. => put the doom at 0
    Fill the doom clock completely. => put the doom at 8
    Bob has left. => remove Bob from the game
    Cara had to go home. => remove Cara from the game
    We've got Dev and Eli tonight. => add the players Dev and Eli
    Say hello to Dev, he's playing too. => add the player Dev
    Give Ann 50 gold. => Ann gains 50 gold
    Bob spends 2 gold. => Bob loses 2 gold
    Bob pays four gold for the room. => Bob loses 4 gold
    Ann drinks a potion and gets 7 back. => Ann gains 7 hit points
    Ann gets hit for six. => Ann loses 6 hit points
    That's eight to Bob. => Bob loses 8 hit points
    Knock Ann down to five. => Ann has 5 hit points
    Ann drops to zero. => Ann has 0 hit points
    Bob's back at 14. => Bob has 14 hit points
    Ann takes half of twelve. => Ann loses 6 hit points
    Ann and Bob take 4 damage. => Ann loses 4 hit points ; Bob loses 4 hit points
    Everyone takes 3 damage. => Ann loses 3 hit points ; Bob loses 3 hit points ; Cara loses 3 hit points
    Ann hits Bob for five. => Bob loses 5 hit points
    Bob heals Ann for three. => Ann gains 3 hit points
    Ann deals 6 damage to the goblin. => the goblin loses 6 hit points
    Bob gives Ann 3 gold. => Bob pays Ann 3 gold
    Ann does 9 damage. => -
    Ann has a 15 in strength. => -
    Bob is 30 feet away. => -
    Ann needs a 12 to hit. => -
    Bob goes up 2 floors. => -
    We eat two rations. => the rations go down by 2
    One more ration. => the rations go up by 1
    How many rations are left? => where does the rations stand
    How's Bob's health? => how many hit points does Bob have
    Is Ann still up? => how is Ann doing
    How close is doom? => where does the doom stand
    Doom gets two ticks. => tick the doom by 2
    Bump doom. => tick the doom
    Take one off doom. => untick the doom by 1
    Bob passes. => next player
    Skip Bob. => next player
    Moving on, who's next? => next player
    Ann's up. => give the turn to Ann
    Back to Ann. => give the turn to Ann
    New round. => -
    Whose turn was it? => whose turn is it
    Combat is done. => end the fight
    Pause the tea. => pause the tea timer
    Freeze the countdown. => pause the timer
    Two more minutes on the tea. => add 2 minutes to the tea timer
    Extend the timer by a minute. => add 1 minute
    Shorten the timer by thirty seconds. => take 30 seconds off
    Knock a minute off. => take 1 minute off
    How long until the tea's ready? => how much time is left on the tea timer
    Cancel that timer. => cancel the timer
    Never mind the tea. => cancel the tea timer
    Ten minute break. => set a break timer for 10 minutes
    Give them sixty seconds to decide. => set a timer for 60 seconds
    Roll a d20 for Ann. => roll 1d20 for Ann
    Ann rolls 2d6. => roll 2d6 for Ann
    Toss a coin. => flip a coin
    Choose someone at random. => pick a player
    Who gets attacked? Pick one of us. => pick a player
    Oops, take that back. => undo
    That was wrong. => undo
    Say that again. => repeat that
    Write down that the bridge is out. => note that the bridge is out
    What do we know so far? => what happened last time
    Previously on. => what happened last time
    Speak up. => louder
    Too loud. => quieter
    Hang on, I need a break. => stop the game
    This is getting a bit much. => stop the game
- game: any-game
  before: ["the players are Ann, Bob and Cara", Ann has 20 hit points, Bob has 14 hit points]
  cases: |
    Ann takes 5 damage, no sorry, 6. => Ann loses 6 hit points
    Ann takes five, no, sorry, six damage. => Ann loses 6 hit points
    Ann takes 5 damage, I mean Bob. => Bob loses 5 hit points
    Ann takes 5 damage. No wait, Bob does. => Bob loses 5 hit points
    Set a timer for 5 minutes, no, 10 minutes. => set a timer for 10 minutes
    Set a timer for 5 minutes, actually make it 10. => set a timer for 10 minutes
    Set a timer for ten, sorry, twenty minutes. => set a timer for 20 minutes
    Roll a d20, no sorry, a d12. => roll 1d12
    Roll 2d6, no wait, 3d6. => roll 3d6
    Roll 2d6, no wait, don't. => -
    Ann takes 5 damage no, sorry, 6. => Ann loses 6 hit points
- game: dulce
  before: ["no", next set, "yes", start the scene]
  cases: |
    Tom takes harm to belief, sorry, I mean Rupert. => Rupert takes harm to belief
    Fact played by Tom, no wait, by Charles. => fact played by Charles
    Tom played his fact. No, Rupert did. => fact played by Rupert
