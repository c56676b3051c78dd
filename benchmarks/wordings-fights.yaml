# Sentences from a fight, in the form of wordings.yaml. " ; " parts the phrases of one sentence.
# Model-written and model-labelled, apart from the tagger's patterns.
- game: any-game
  before:
    - the players are Nadia, Brom, Tess and Jorah
    - Nadia has 30 of 34 hit points
    - Brom has 41 of 52 hit points
    - Tess has 19 of 26 hit points
    - Jorah has 33 of 33 hit points
    - add 3 goblins with 9 hit points
    - the troll has initiative 11
    - the troll has 84 hit points
    - Nadia has 40 gold
    - Brom has 12 gold
    - Tess has 3 stress
    - Tess has 4 spell slots
    - Jorah is poisoned
    - start a 6 part clock called alarm
    - start a hidden 4 part clock called doom
    - note that the ferry leaves at dawn
  cases: |
    Brom, the club catches you square in the ribs for 14 points of bludgeoning damage. => Brom loses 14 hit points
    That's going to be 9 points of necrotic damage for you, Tess. => Tess loses 9 hit points
    Nadia eats 6 from the arrow => Nadia loses 6 hit points
    Okay, the troll rakes Jorah across the back, eleven slashing. => Jorah loses 11 hit points
    Tess, you manage to roll with it, but you still take 4 points of falling damage. => Tess loses 4 hit points
    So 22, halved to 11 because you're raging, Brom. => Brom loses 11 hit points
    You both take 8 points of fire damage, Nadia and Tess. => Nadia loses 8 hit points ; Tess loses 8 hit points
    Jorah puts an arrow in the troll for 13 => the troll loses 13 hit points
    17 to hit, and that's 7 piercing on Nadia => Nadia loses 7 hit points
    the second goblin takes five => goblin 2 loses 5 hit points
    goblins one and three each take 4 => goblin 1 loses 4 hit points ; goblin 3 loses 4 hit points
    all the goblins take six thunder damage => goblin 1 loses 6 hit points ; goblin 2 loses 6 hit points ; goblin 3 loses 6 hit points
    everybody but Jorah takes 3 => Nadia loses 3 hit points ; Brom loses 3 hit points ; Tess loses 3 hit points
    Brom takes 12 and Tess takes half of that => Brom loses 12 hit points ; Tess loses 6 hit points
    the troll takes 9 slashing and 4 fire => the troll loses 13 hit points
    Brom takes half of nineteen => Brom loses 9 hit points
    Nadia takes five, sorry, fifteen => Nadia loses 15 hit points
    dock Jorah two hit points => Jorah loses 2 hit points
    Tess takes 22 points of cold damage => Tess loses 22 hit points
    Jorah, as the ice closes over your arm, you suffer 16 points of cold damage. => Jorah loses 16 hit points
    And Brom, that's another 5 points of acid damage at the start of your turn. => Brom loses 5 hit points
    The troll bites Brom for 10 and knocks him prone. => Brom loses 10 hit points ; Brom is prone
    Nadia takes 7 and is grappled => Nadia loses 7 hit points ; Nadia is grappled
    5 to Nadia, 8 to Brom and 2 to Tess => Nadia loses 5 hit points ; Brom loses 8 hit points ; Tess loses 2 hit points
    Tess heals Brom for 9 and spends a spell slot => Brom gains 9 hit points ; Tess loses 1 spell slots
    Brom, you feel the wounds knit, you get 8 hit points back. => Brom gains 8 hit points
    That heals you for 6, Tess. => Tess gains 6 hit points
    the troll regenerates ten => the troll gains 10 hit points
    I lay hands on Brom for five points. => Brom gains 5 hit points
    potion for Nadia, that's 4 hit points => Nadia gains 4 hit points
    Brom's down to 20 => Brom has 20 hit points
    that leaves the troll on 60 => the troll has 60 hit points
    Tess gets 5 temp hp => Tess has 5 temporary hit points
    Nadia is now level 4 => Nadia has 4 level
    Brom's armour class is 18 => Brom has 18 armour class
    Nadia's got three second level spell slots => Nadia has 3 second level spell slots
    Tess burns a spell slot => Tess loses 1 spell slots
    Tess marks two stress => Tess gains 2 stress
    Tess clears one stress => Tess loses 1 stress
    Nadia hands Brom 15 gold => Nadia pays Brom 15 gold
    Brom blows 5 gold on ale => Brom loses 5 gold
    Nadia finds another 12 gold => Nadia gains 12 gold
    Brom's back at full health => Brom is back to full
    goblin 1 is dead => goblin 1 has 0 hit points
    the troll is stunned for two rounds => the troll is stunned for 2 rounds
    Brom gets knocked prone => Brom is prone
    Nadia and Tess are frightened => Nadia is frightened ; Tess is frightened
    Jorah isn't poisoned any more => Jorah is no longer poisoned
    Jorah shakes off the poison => Jorah is no longer poisoned
    two wolves join the fight, 11 hit points each => add 2 wolves with 11 hit points
    bring in five skeletons with thirteen hp => add 5 skeletons with 13 hit points
    Nadia rolled minus one for initiative => Nadia has initiative -1
    initiative: Nadia 18, Brom 7, Tess 12 => Nadia has initiative 18 ; Brom has initiative 7 ; Tess has initiative 12
    when it's Brom's turn remind me that the rope is fraying => on Brom's turn remind me that the rope is fraying
    two ticks on the alarm and Tess takes a stress => tick the alarm by 2 ; Tess gains 1 stress
    how's Brom holding up => how is Brom doing
    what's Tess at => how is Tess doing
    how's the party looking => how is everyone
    GM note: the miller is a werewolf => private note: the miller is a werewolf
    jot down for my eyes only that the mayor took the bribe => private note: the mayor took the bribe
    write down that the bridge is out => note that the bridge is out
    make that note private => make the last note private
    actually the players shouldn't see that last note => make the last note private
    get rid of that last note => delete the last note
    let the players see the doom clock => reveal the doom
    keep the alarm clock hidden from them => hide the alarm
    roll a d20 but keep it to yourself => roll d20 in secret
    roll 2d6 where they can't see => roll 2d6 in secret
    keep that note => -
    show me the doom clock => -
    what does the doom clock say => -
    don't reveal the doom clock => -
    I like that note => -
    Nadia would have taken 12 => -
    if Brom fails he takes 20 => -
    Tess doesn't take the 6 damage => -
    Brom deals 15 points of damage. => -
    Nadia, that's 12 damage from your sneak attack? => -
    Jorah moves thirty feet => -
    Tess rolled a 14 to hit => -
    Brom took 9 last round => -
    does Nadia take 5 as well => -
    Nadia, roll 3d6 for the fire damage if it hits => -
    Brom takes double damage, so whatever twice 9 is => -
    Nadia takes 4 every round => -
    Brom takes 5 and play the rain => -
    Tess takes 3 and Jorah goes up to the 4th floor => -
    the door is locked => -
    the goblins look nervous => -
    Brom has a plan => -
    Jorah takes the stairs two at a time => -
    How many points of damage was that, Tess? => -
    You take 12 points of damage. => -
