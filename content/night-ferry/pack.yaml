format: 1
title: The Night Ferry
credit: An original game, written for this program. For a game master and two to four players, in about an hour.

steps:
  - title: Before we begin
    read: how-to-play
    say: "When everyone is ready, say: next step."
    notes:
      - You are the ferry keeper. You steer, describe the river and ask questions. You never decide what is thrown overboard.
      - The game is about losing a home, and touches on drowning and grief. Ask whether that suits everyone, and teach the safety phrase.
      - Give each player two slips of paper and a pen.

  - title: The landing
    read: the-flood
    say: Give your name, and what you did in the town. Then take two belongings, and tell us whose they were. For each, say, "I take this with me".
    timer: 10m
    warning: 8m
    notes:
      - Each player says "I take this with me" twice, and writes each belonging on a slip. With four players, one belonging each makes a harder game.
      - Ask each traveller who is waiting on the far bank, and what they hold against one other person in the boat.

  - title: The drowned streets
    say: You push off between the rooftops. The old boat has already begun to leak.
    draw: the river
    change: {water: +2}
    timer: 8m
    warning: 6m
    notes:
      - Ask what each of them recognises under the water. Make the river's card happen to one traveller in particular.
      - Before moving on, say that the next stretch lets in two more, and that the boat sinks at five.

  - title: The orchards
    say: The town is behind you. Branches scrape along the bottom of the boat.
    draw: the river
    change: {water: +2}
    timer: 8m
    warning: 6m
    handout: the-sluice
    notes:
      - Show the handout to the traveller who has said least, and to nobody else.
      - Before moving on, warn them that the next stretch lets in three. With the water at two or more, the boat will sink.

  - title: The main current
    say: Here is the river itself, a mile wide and moving fast. You cannot see either bank.
    draw: the river
    change: {water: +3}
    timer: 8m
    warning: 6m
    notes:
      - Ask aloud why the flood came so quickly, and let the silence last. Point out who has given up nothing yet.
      - Before moving on, warn them that the last stretch also lets in three. With the water at two or more, the boat will sink.

  - title: The weir
    say: There are lights ahead, very small. Between you and them, you can hear the water falling.
    draw: the river
    change: {water: +3}
    timer: 6m
    warning: 4m
    notes:
      - The boat will make it now, and nothing more has to be given up. Ask whether anyone wants to be rid of something all the same, or has something to say while it is still dark.

  - title: The far bank
    say: It is getting light. In a moment, tell us, each in turn, where you are a year from now, and what you still have. But first, choose who is met. Anyone else must go looking. Each measure of oil that is left lets one of you be seen from the shore.
    say_without:
      oil: It is getting light. With no lamp, nobody saw you coming, and nobody is there to meet you. You must all go looking. Tell us, each in turn, where you are a year from now, and what is left to you.
    notes:
      - If the boat sank, every belonging and all the oil went with it. Everyone reaches the bank, and nobody is met.
      - Nobody remembers what went overboard. The others may remember it for them.

  - title: Morning
    read: morning
    notes:
      - Afterwards, "companion, start stepping out" reads a short meditation for leaving the characters behind.

counters:
  water:
    highest: 5
    at_highest:
      say: The river comes over the side, and the boat goes down, with the lamp and all that you carried. You hold on to one another, and swim.
      change: {oil: -3}
      go_to: The far bank
  oil:
    start: 3
    highest: 3
    at_lowest:
      say: That was the last of the oil. When this flame dies, nobody on the shore will see you coming.

decks:
  belongings:
    reshuffle: yes
    cards:
      - A kitchen clock that has always been ten minutes fast.
      - A bundle of letters, one of them never opened.
      - A wedding coat, worn once, by somebody else.
      - A jar of seeds from a garden that is now under water.
      - A fiddle that you never learned to play.
      - A strip of door frame, marked with the heights of children.
      - The account book of a shop, with every debt in town.
      - A pair of boots, too small for anyone living.
      - A heavy iron key, and you know what it locks.
      - A book of recipes, in three people's handwriting.
      - The hand bell from the school.
      - A painting of the town, so bad that nobody else would have saved it.
  the river:
    cards:
      - A dog is standing on a roof. It knows one of you.
      - Someone is calling from an upstairs window, and does not want to be rescued.
      - Another boat drifts past, empty, with its lamp still burning.
      - Under the water, a bell is ringing.
      - Fog comes down. When it lifts, one of you is holding another's hand.
      - An oar is torn away. Somebody let go of it.
      - A table floats by, still laid for supper. One of you has eaten at it.
      - A swimmer takes hold of the side. It is the person you all liked least.
      - The boat runs onto something soft, and sticks.
      - The rain stops, and every star is out. One of you starts to laugh.
  questions:
    cards:
      - What did you go back for, when you should have been helping someone?
      - Who in this boat have you lied to, and about what?
      - What are you glad to see drowned?
      - Whose door did you not knock on tonight?
      - What did someone in this boat once do for you, that you never thanked them for?
      - Why might the person on the far bank not want to see you?
      - When did you first know that you would leave this town?
      - What do the others believe about you that is no longer true?

phrases:
  I take this with me:
    also: [I take a belonging]
    during: The landing
    draw: belongings
  we light the lamp:
    also: [I light the lamp]
    during: &crossing [The drowned streets, The orchards, The main current, The weir]
    say: You bail by its light. Whoever holds the lamp must answer truly.
    draw: questions
    spend: {oil: 1}
    change: {water: -1}
  it goes overboard:
    also: [I throw it overboard]
    during: *crossing
    say: Tell us the memory that goes with it. Then tear up the slip. You will never think of it again.
    change: {water: -2}
