order.players: "At the table: {names}."
order.is: "The order is {names}."
order.score: "{name} {number}"
order.scores: "Initiative: {scores}."
order.first: "{name} goes first."
order.turn:
  say: "{name}'s turn."
  brief: "{name}."
order.round_and_turn: "Round {round}. {name}'s turn."
order.removed: "{name} is out of the order."
order.renamed: "{old} is now {name}."
order.ended: "That is over, after {count:round|rounds}."
order.timed: "Each turn has {length}."
order.untimed: Turns have no time limit.

order.nobody: "I know no players yet. Say: the players are, and their names."
order.no_such: There is nobody called {name} in the order.
order.already_in: "I have {names} already."
order.name_taken: There is a {name} already.
order.full: The order holds at most {count}.
order.not_begun: Turns have not begun.

# The names of the moves.
order.add: add {names}
order.remove: remove {name} from the order
order.rename: rename {old} to {name}
order.move: move {name} in the order
order.set: the order is {names}
order.initiative: "initiative: {scores}"
order.roll: roll initiative
order.next: next player
order.give: give the turn to {name}
order.end: end the fight
order.time: give each turn {length}
order.untime: no limit on turns
