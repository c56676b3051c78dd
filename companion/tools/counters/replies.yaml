tally.ours: the {name}
tally.theirs: "{owner}'s {name}"
tally.clock_started: "{title} is a clock of {parts} parts."
tally.clock_at: "{title} is at {number} of {most}."
tally.clock_full: "{title} is full: {number} of {most}."
tally.at: "{name}: {number}."
tally.at_of: "{name}: {number} of {most}."
tally.has: "{owner}'s {name}: {number}."
tally.has_of: "{owner}'s {name}: {number} of {most}."
tally.is_down: "{owner}'s {name}: {number} lost in all."
tally.up:
  say: Up {number}.
  brief: ""
tally.down:
  say: Down {number}.
  brief: ""
tally.removed: "Removed: {title}."

tally.which: "Say which: {names}."
tally.no_such: There is no clock or counter called {name}.
tally.none_such: There is no such clock or counter.
tally.none: There are no clocks or counters.
tally.taken: There is one called {name} already.
tally.too_many: There are {count} clocks and counters already.
tally.parts: A clock has from 2 to {count} parts.
tally.out_of_range: That does not fit between 0 and {count}.
tally.no_change: That would change nothing.
tally.stays: "No change. {standing}"

# The names of the moves.
tally.start_clock: start {title}, a clock of {parts} parts
tally.start: start counting {title}
tally.put: put {title} at {number}
tally.clock_up: tick {title} by {number}
tally.clock_down: untick {title} by {number}
tally.owned_up: "{owner} gains {number} {name}"
tally.owned_down: "{owner} loses {number} {name}"
tally.shared_up: "{title} goes up by {number}"
tally.shared_down: "{title} goes down by {number}"
tally.hide: hide {title}
tally.reveal: reveal {title}
tally.rename: rename {title} to {name}
tally.remove: remove {title}
