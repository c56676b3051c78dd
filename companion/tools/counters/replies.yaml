tally.ours: the {name}
tally.theirs: "{owner}'s {name}"
tally.clock_started: "{title} is a clock of {parts} parts."
tally.of_all: the {name} of {names}
tally.of: "{number} of {most}"
tally.lost: "{number} lost in all"
tally.temporary: "{number} temporary"
tally.clock_at: "{title} is at {reading}."
tally.clock_full: "{title} is full: {reading}."
tally.at: "{name}: {reading}."
tally.one_of_all: "{owner} at {reading}"
tally.nothing_of: Nothing is kept for {name}.
tally.rolled: "{dice}: {number}."
tally.monster_up: "{names} gains {number}."
tally.monster_up.several: "{names} gain {number}."
tally.monster_down: "{names} loses {number}."
tally.monster_down.several: "{names} lose {number}."
tally.monster_changed: Done, for {names}.
tally.monster_changed.several: Done, for {names}.
tally.fallen: "{names} is down."
tally.fallen.several: "{names} are down."
tally.unhurt: "{names} is unhurt."
tally.unhurt.several: "{names} are unhurt."
tally.paid: Paid {number}.
tally.shared: "{number} {name} each."
tally.up:
  say: Up {number}.
  brief: ""
tally.down:
  say: Down {number}.
  brief: ""
tally.removed: "Removed: {title}."

tally.which: "Say which: {names}."
tally.which_of_many: Say which, or whose.
tally.no_such: There is no clock or counter called {name}.
tally.none_such: There is no such clock or counter.
tally.none: There are no clocks or counters.
tally.taken: There is one called {name} already.
tally.too_many: There are {count} clocks and counters already.
tally.parts: A clock has from 2 to {count} parts.
tally.out_of_range: That does not fit between {least} and {count}.
tally.too_low: It cannot go below {least}.
tally.no_change: That would change nothing.
tally.unknown: I was never told {title}.
tally.no_full: I do not know {title} at full.
tally.short: "Not enough. {standing}"
tally.no_room: "That would not fit. {standing}"
tally.of_what: Say of what, such as gold.
tally.stays: "No change. {standing}"

# The names of the moves.
tally.start_clock: start {title}, a clock of {parts} parts
tally.start: start counting {title}
tally.put: put {title} at {number}
tally.clock_up: tick {title} by {number}
tally.clock_down: untick {title} by {number}
tally.change: change {title}
tally.owned_up: "{names} gains {number} {name}"
tally.owned_up.several: "{names} gain {number} {name}"
tally.owned_down: "{names} loses {number} {name}"
tally.owned_down.several: "{names} lose {number} {name}"
tally.restore: put {title} back to full
tally.rest: take a rest
tally.fell: "{names} falls"
tally.fell.several: "{names} fall"
tally.pay: pay {number} {name}
tally.split: split {number} {name}
tally.shared_up: "{title} goes up by {number}"
tally.shared_down: "{title} goes down by {number}"
tally.hide: hide {title}
tally.reveal: reveal {title}
tally.rename: rename {title} to {name}
tally.remove: remove {title}
