dice.bad: "I cannot roll that: {cause}."
dice.by: "For {name}."
dice.total:
  say: "{dice}: {total}."
  brief: "{total}."
dice.faces_and_total:
  say: "{dice}: {faces}. Total {total}."
  brief: "{total}."
dice.faces_and_successes:
  say: "{dice}: {faces}. {total}."
  brief: "{total}."
dice.successes: "{count:success|successes}"
dice.heads: Heads.
dice.tails: Tails.
dice.picked: "{name}."

dice.one: D{sides}
dice.several: "{count} D{sides}"
dice.fate: "{count:Fate die|Fate dice}"
dice.fate_minus: minus
dice.fate_blank: blank
dice.fate_plus: plus
dice.exploding: "{dice} exploding"
dice.highest: "{dice}, keeping the highest"
dice.highest_few: "{dice}, keeping the highest {count}"
dice.lowest: "{dice}, keeping the lowest"
dice.lowest_few: "{dice}, keeping the lowest {count}"
dice.at_least: "{dice}, for {number} or more"
dice.at_most: "{dice}, for {number} or less"
dice.plus: "{dice}, plus {more}"
dice.minus: "{dice}, minus {more}"
dice.times: "{dice} times {number}"

# The names of the moves.
dice.roll: roll {dice}
dice.roll_for: roll {dice} for {name}
dice.flip: flip a coin
dice.pick: pick a player
