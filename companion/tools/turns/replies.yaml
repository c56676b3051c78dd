order.players: "At the table: {names}."
order.is: "The order is {names}."
order.score: "{name} {number}"
order.group_score: "{name} on {number}"
order.scores: "Initiative: {scores}."
order.first: "{name} goes first."
order.turn:
  say: "{name}'s turn."
  brief: "{name}."
order.turn_with:
  say: "{name}'s turn: {conditions}."
  brief: "{name}: {conditions}."
order.round: "Round {round}. {turn}"
order.run: "{first} to {last}"
order.band: "{name} times {number}"
order.joined: "{names} joins."
order.joined.several: "{names} join."
order.from_book: Hit points are from the book.
order.from_book.armour: Hit points and armour class are from the book.
order.hit_points: "{number} hit points."
order.hit_points.several: "{number} hit points each."
order.hidden: "{names} is hidden."
order.hidden.several: "{names} are hidden."
order.lurking: "First, unseen: {names}."
order.delayed: "{names} waits for {after}."
order.delayed.several: "{names} wait for {after}."
order.removed: "{names} is out of the order."
order.removed.several: "{names} are out of the order."
order.cleared: "Cleared: {names}."
order.renamed: "{old} is now {name}."
order.ended: "That is over, after {count:round|rounds}."
order.timed: "Each turn has {length}."
order.untimed: Turns have no time limit.

order.nobody: "I know no players yet. Say: the players are, and their names."
order.no_such: There is nobody called {name} in the order.
order.already_in: "I have {names} already."
order.name_taken: There is a {name} already.
order.full: The order holds at most {count}.
order.no_monsters: There are no monsters.
order.nobody_left: That leaves nobody.
order.all_down: Nobody is left standing.
order.last_already: "{name} is last already. Say after whom."
order.reveal_first: Reveal {name} first.
order.in_its_turn: "{name} cannot be hidden in its own turn."
order.no_hit_points: A monster needs at least one hit point.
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
order.delay: delay {name}
order.end: end the fight
order.time: give each turn {length}
order.untime: no limit on turns

view.hidden_in_order: Hidden monsters and initiative
