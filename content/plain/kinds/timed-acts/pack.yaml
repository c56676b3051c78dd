# A story in three timed acts, for a game master and three to five players. It takes about an hour.
# Change it into yours, and run `companion pack check` as you go.
# Indent with spaces. Put "straight quotes" round any text that holds a colon or a #.
format: 2
title: My Game

steps:
  # This step waits for "next step", so that the table can take its time.
  - title: Before the story
    read: the-waiting-room      # the file readings/the-waiting-room.md
    say: "When everyone has a name and a reason, say: next step."
    notes: Teach the safety phrase. Notes are for the game master, and are never spoken.

  - title: Act one
    by_itself: yes              # the timer starts after the words, and act two follows when it ends
    sound: rain                 # in the background, until a step says otherwise
    say: It is ten at night. The board says that the last train is delayed.
    timer: 15m
    warning: 13m
    cues:                       # counted from the start of the timer
      - at: 5m
        say: The telephone in the ticket office rings. [pause 2s] Nobody is there to answer it.
      - at: 10m
        notes: Ask whoever has said least what is in their bag.   # shown on your page, in silence

  - title: Act two
    by_itself: yes
    sound: storm
    say: It is midnight. The lights go out.
    timer: 20m
    warning: 18m
    handout: the-ticket         # a private text, to show one player
    cues:
      - at: 3m
        notes: Show the ticket to the player whose character most wants to leave.
      - at: 10m
        draw: interruptions     # a different one each time that you play

  - title: Act three
    by_itself: yes
    sound: train
    say: The train comes in. It has room for all of you but one.
    timer: 10m
    warning: 8m
    cues:
      - at: 9m
        say: The guard is closing the doors.

  - title: Afterwards
    sound: none
    say: The train has gone. Each of you, tell us in one sentence where you are by morning.

decks:
  interruptions:
    cards:
      - Someone knocks at the window, and asks for one of you by name.
      - The loudspeaker reads out a description. It fits one of you.
      - A suitcase that belongs to none of you falls open.
