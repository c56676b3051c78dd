# A game of dice and clocks: couriers carry a parcel through a city under curfew.
# Change it into yours, and run `companion pack check` as you go.
# Indent with spaces. Put "straight quotes" round any text that holds a colon or a #.
format: 2
title: Couriers

steps:
  - title: The job
    say: You are couriers in a city under curfew. Tonight you carry <parcel> to <stranger>.
    notes: Name the players first, as in "companion, the players are Ann and Ben".

  - title: The streets
    say: The gates are shut, and there is <weather>. When you take a risk, roll for action.
    notes:
      - Say "Ann rolls action", or "Ann rolls action plus one" if she has help or the right tool.
      - For someone to meet, say "roll on the stranger table".

  - title: Dawn
    say: The bells ring for morning. Tell us where the parcel is, and what the night has cost you.
    change: {stress: -2}        # with no player named, it changes for each of them

# "Roll for action", "Ann rolls action plus one", "roll for luck with three dice".
rolls:
  action:
    dice: 2d6
    outcomes:
      6 or less:
        say: It goes wrong. <trouble>
        change: {alarm: +1}
      7-9:
        say: <player> does it, at a cost.
        change: {stress: +1, progress: +1}
      10 or more:
        say: <player> does it cleanly.
        change: {progress: +1}
  luck:
    dice: 1d6kh1                # keep the highest one, however many are thrown
    outcomes:
      1-3: Luck is against you.
      4-5: It could be worse.
      6: Luck is with you.

# "Roll on the weather table". A name in <angle brackets> is filled in from that table, or from those dice.
tables:
  weather:                      # with weights, fog comes three times as often as a full moon
    fog on the river: 3
    a thin rain: 2
    a full moon: 1
  stranger:
    - <first name>, <trade>
  first name: [Ilse, Tobin, Marra, Osk, Wren, Davit]
  trade: [a bell ringer, a retired judge, a night baker, a seller of maps]
  parcel: [a sealed letter, a sleeping owl, <2d6> gold teeth, a box that ticks]
  trouble:
    - A patrol of <1d4+1> turns the corner.
    - You are recognised by <trade>.
    - The bridge ahead has been raised.

# A clock is a counter with a highest: "raise the alarm", "companion, tick the progress".
counters:
  progress:
    highest: 6
    at_highest: {say: The parcel is delivered., go_to: Dawn}
  alarm:
    highest: 4
    at_highest: {say: The whole watch is out. Run., go_to: Dawn}
  stress:                       # "Ann takes two stress", "Ann clears one stress"
    each_player: yes
    highest: 5
    at_highest:
      say: <player> is worn out, and will bear a scar.
      change: {stress: -5, scars: +1}
  scars:
    each_player: yes

# Your own commands. Three words or more are heard best.
phrases:
  <player> takes the blame:
    during: The streets
    change: {stress: +2, alarm: -1}
  we take another job:
    during: Dawn
    change: {progress: -6, alarm: -4}
    go_to: The job
