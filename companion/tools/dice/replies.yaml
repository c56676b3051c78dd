dice.bad: "I cannot roll that: {cause}."
dice.too_often: I can roll or flip up to {count} times at once.
dice.by: "For {name}."
dice.total:
  say: "{dice}: {total}."
  brief: "{total}."
dice.faces_and_total:
  say: "{dice}: {faces}. Total {total}."
  brief: "{total}."
dice.faces_and_highest:
  say: "{dice}: {faces}. Highest {total}."
  brief: "{total}."
dice.faces_and_lowest:
  say: "{dice}: {faces}. Lowest {total}."
  brief: "{total}."
dice.faces_and_successes:
  say: "{dice}: {faces}. {total}."
  brief: "{total}."
dice.successes: "{count:success|successes}"
dice.success: success
dice.failure: failure
dice.came_up: "{what}."
dice.heads: heads
dice.tails: tails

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
dice.against: "{dice}, against {number}"
dice.repeated: "{dice}, {count} times"
dice.twice: "{dice}, twice"
dice.plus: "{dice}, plus {more}"
dice.minus: "{dice}, minus {more}"
dice.times: "{dice} times {number}"

# The names of the moves.
dice.roll: roll {dice}
dice.roll_for: roll {dice} for {name}
dice.flip: flip a coin
dice.pick: pick a player
