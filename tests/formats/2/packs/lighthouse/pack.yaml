# A game of secret roles for four to twelve players, in about fifteen minutes. Each player takes a seat
# on their own phone, and sees their role there. No role is ever spoken as anyone's.
# Change it into yours, and run `companion pack check` as you go.
# Indent with spaces. Put "straight quotes" round any text that holds a colon or a #.
format: 2
title: Lighthouse

# Roles are called at night in this order, and only those that are in this game.
roles:
  wrecker:
    about: You mean to put out the light. You win if no wrecker is voted out.
    knows: wrecker              # their phone names the others who have this role
    call: Wreckers, open your eyes and find each other. [pause 6s] Wreckers, close your eyes.
  smuggler:
    about: You profit from a wreck, and win if the wreckers do. They do not know you.
    knows: wrecker
  lookout:
    about: You are on the keepers' side, and learn the truth about one player each night.
    call: >
      Lookout, open your eyes and point at one player. The game master will nod if that is a wrecker.
      [pause 8s] Lookout, close your eyes.
  twin:
    about: You are on the keepers' side, and can trust one other.
    knows: twin
    first_night_only: yes
    call: Twins, open your eyes and find each other. [pause 5s] Twins, close your eyes.
  keeper:
    about: You keep the light. You win if a wrecker is voted out.

# How many of each are dealt, by the number of players. If you list more roles than there are players,
# the spare ones are set aside unseen, and are still called at night.
players:
  4-5: {wrecker: 1, lookout: 1, keeper: the rest}
  6-7: {wrecker: 2, lookout: 1, keeper: the rest}
  8-12: {wrecker: 2, smuggler: 1, lookout: 1, twin: 2, keeper: the rest}

steps:
  - title: The deal
    say: You keep a lighthouse, and someone among you wants a ship on the rocks.
    deal_roles: yes
    notes:
      - Name the players first, as in "companion, the players are Ann, Ben, Cara and Dev". Leave yourself out.
      - When everyone has seen their role, say "next step".

  - title: Night
    by_itself: yes              # the day follows when the call has ended
    sound: waves
    say: Everyone, put down your phone and close your eyes. [pause 3s]
    call_roles: yes
    notes: Keep your eyes open. When the lookout points, nod for a wrecker, and shake your head for anyone else.

  - title: Day
    by_itself: yes
    sound: none
    say: Everyone, open your eyes. Somebody has been at the lamp. You have five minutes to find out who.
    timer: 5m
    warning: 4m

  - title: The vote
    say: On the word, point at the one you suspect. [pause 2s] Three. [pause 1s] Two. [pause 1s] One. [pause 1s] Point.
    notes:
      - Whoever has the most votes shows their phone. After a tie, say "another night falls".
      - For new roles, say "we play another round".

# Your own commands. Going back to a step makes it happen afresh.
phrases:
  another night falls:
    during: The vote
    go_to: Night
  we play another round:
    during: The vote
    go_to: The deal
