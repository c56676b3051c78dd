intents:
  new_clock:
    data:
      - sentences: ["start a {figure:parts} part clock called {label:name}", "start a clock called {label:name}"]
        metadata: {typed: true}
      - sentences: ["start a hidden {figure:parts} part clock called {label:name}", "start a hidden clock called {label:name}"]
        slots: {hidden: 1}
        metadata: {typed: true}
  tick_clock:
    data:
      - sentences: ["tick the {label:name} [by {figure:amount}]", tick the clock]
        metadata: {typed: true}
  untick_clock:
    data:
      - sentences: ["untick the {label:name} [by {figure:amount}]", untick the clock]
        metadata: {typed: true}
  new_counter:
    data:
      - sentences: ["start a counter called {label:name} [at {figure:value}]"]
        metadata: {typed: true}
      - sentences: ["start a hidden counter called {label:name} [at {figure:value}]"]
        slots: {hidden: 1}
        metadata: {typed: true}
  put_counter:
    data:
      - sentences:
          - "{name:owner} has {figure:value} {label:name}"
          - "{name:owner} has {figure:value} [out] of {figure:most} {label:name}"
          - "{name:owner} has at most {figure:most} {label:name}"
          - "put the {label:name} at {figure:value}"
          - "put {name:owner} at {figure:value} hit points"
        metadata: {typed: true}
  gain:
    data:
      - sentences: ["{name:owner} gains {figure:amount} [{label:name}]", "the {label:name} (goes|go) up [by {figure:amount}]"]
        metadata: {typed: true}
      - sentences: ["{name:owner} heals ({figure:amount}|{dice}) [hit points]", "{name:owner} gain {figure:amount} [{label:name}]"]
        metadata: {typed: true}
  lose:
    data:
      - sentences: ["{name:owner} loses {figure:amount} [{label:name}]", "the {label:name} (goes|go) down [by {figure:amount}]"]
        metadata: {typed: true}
      - sentences: ["{name:owner} takes ({figure:amount}|{dice}) [damage]", "{name:owner} (lose|take) {figure:amount} [hit points|damage]"]
        metadata: {typed: true}
      - sentences: ["{name:owner} takes half of {figure:amount} [damage]"]
        slots: {half: 1}
        metadata: {typed: true}
  restore:
    data:
      - sentences: ["{name:owner} (is|are) back to full [{label:name}]"]
        metadata: {typed: true}
  rest:
    data:
      - sentences: ["everyone (rests|takes a [long] rest)", "a [long] rest for everyone"]
        metadata: {typed: true}
  fell:
    data:
      - sentences: ["{name:owner} (is|are) (down|dead)"]
        metadata: {typed: true}
  pay:
    data:
      - sentences:
          - "{name:owner} pays {name:to} {figure:amount} {label:name}"
          - "{name:owner} pays {figure:amount} {label:name} [to {name:to}]"
        metadata: {typed: true}
  split:
    data:
      - sentences:
          - "split {figure:amount} {label:name} [(among|between) the players]"
          - "split {figure:amount} {label:name} (among|between) {names:owner}"
          - split the purse
        metadata: {typed: true}
  ask_party:
    data:
      - sentences: ["how is everyone [doing]"]
        metadata: {typed: true}
  ask_counter:
    data:
      - sentences: ["how (many|much) {label:name} does {name:owner} have", "how is {name:owner} doing", "where does the {label:name} stand"]
        metadata: {typed: true}
  list_counters:
    data:
      - sentences: [read the clocks]
        metadata: {addressed: true}
  hide_counter:
    data:
      - sentences: ["hide the {label:name} [of {name:owner}]"]
        slots: {hidden: 1}
        metadata: {typed: true}
      - sentences: ["reveal the {label:name} [of {name:owner}]"]
        slots: {hidden: 0}
        metadata: {typed: true}
  remove_counter:
    data:
      - sentences: ["remove the {label:name} (clock|counter) [of {name:owner}]"]
        metadata: {typed: true}

lists:
  dice: {wildcard: true}
