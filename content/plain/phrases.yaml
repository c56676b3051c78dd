# What can be said in any pack that has no Python. The pack's own phrases are added to these.
language: en

intents:
  next_step:
    data:
      - sentences: [next step]
      - sentences: [move on, begin the game]
        metadata: {addressed: true}
  previous_step:
    data:
      - sentences: ["go back (a|one) step", previous step]
        metadata: {addressed: true}
  go_to_step:
    data:
      - sentences: ["(go|skip) to {step}"]
        metadata: {addressed: true}
  start_scene:
    data:
      - sentences: [start the scene]
  cut_scene:
    data:
      - sentences: [cut the scene]
      - sentences: [end the scene]
        metadata: {addressed: true}
  draw:
    data:
      - sentences: ["draw [a card] from [the] {deck} [deck]", draw a card]
      - sentences: ["draw [[the] {deck}]"]
        metadata: {addressed: true}
  shuffle:
    data:
      - sentences: ["shuffle [the] {deck} [deck]", shuffle the deck]
        metadata: {addressed: true}
  last_card:
    data:
      - sentences: ["what was the last card [from [the] {deck} [deck]]"]
  raise_counter:
    data:
      - sentences: ["raise [the] {counter} [by {amount}]"]
        metadata: {own: true}
  lower_counter:
    data:
      - sentences: ["lower [the] {counter} [by {amount}]"]
        metadata: {own: true}
  set_counter:
    data:
      - sentences: ["set [the] {counter} to {level:amount}"]
        metadata: {addressed: true, own: true}
  check_counter:
    data:
      - sentences: ["check [the] {counter}", "how (much|many) {counter} [is left|are left|do we have]"]
        metadata: {addressed: true, own: true}

lists:
  amount:
    range: {from: 1, to: 100}
  level:
    range: {from: 0, to: 100}
  # Filled in from the pack.
  step: {values: []}
  counter: {values: []}
  deck: {values: []}
