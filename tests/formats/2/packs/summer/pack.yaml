# A story told by answering cards in turn, for two to six players. It takes about an hour.
# Change it into yours, and run `companion pack check` as you go.
# Indent with spaces. Put "straight quotes" round any text that holds a colon or a #.
format: 2
title: Summer

steps:
  - title: The last summer
    say: >
      You all work at an old hotel by a lake, which has been sold. On your turn, say: draw a card.
      Answer it, or say: pass the card on. If anyone would rather not have a card in the story,
      they say: strike out the card.
    notes: If you name the players, as in "companion, the players are Ann and Ben", each card says whose it is.

  - title: The last night
    say: Each of you answers this one. [pause 2s] What do you take with you, and who do you say goodbye to?

decks:
  questions:
    take_turns: yes             # each card goes to the next player
    sections:                   # one after another, each shuffled by itself
      - in_order: yes           # but not this one
        cards:
          - What is your name, and what is your work at the hotel?
          - Which room do you love best, and why?
          - Who else here were you first afraid of?
      - cards: early-summer.txt # a file in this folder, with one card on each line
        take: 5                 # only five of them, so that no two games are alike
      - cards: late-summer.csv  # or a spreadsheet, saved as CSV, with a column headed "card"
    ending:
      card: The new owner's car is coming up the drive.
      among_the_last: 4         # nobody knows just when it will come
      go_to: The last night
