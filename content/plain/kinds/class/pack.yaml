# A class of about twenty minutes that runs itself. Say "next step" once, and sit down with the others.
# Change it into yours, and run `companion pack check` as you go.
# Indent with spaces. Put "straight quotes" round any text that holds a colon or a #.
format: 2
title: My Game

# Each step's timer starts when its words have ended, and the next step follows when the timer has.
by_itself: yes

steps:
  - title: Welcome
    say_title: no               # the title is shown, and not spoken
    read: welcome               # the file readings/welcome.md
    notes: Dim the lights. Notes are for you alone, and are never spoken.

  - title: Breathing
    say_title: no
    sound: rain                 # in the background, until a step says otherwise
    read: breathing             # one of the meditations that come with the companion

  - title: Sitting
    say_title: no
    say: We will sit for ten minutes. [pause 3s] A bell will begin the time, and end it.
    timer: 10m
    bell: yes                   # a soft bell at each end, in place of the buzzer
    cues:                       # counted from the start of the timer
      - at: 4m
        say: If your mind has wandered, that is what minds do. [pause 2s] Come back to this breath.
      - at: 7m
        bell: yes
      - at: 9m
        notes: One minute is left. Bring the lights up slowly.

  - title: Closing
    say_title: no
    sound: none
    say: Move your fingers and your toes. [pause 5s] Open your eyes when you are ready. [pause 5s] Thank you for coming.
