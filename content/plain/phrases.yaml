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
      - sentences:
          - "{pack_player:player} (takes|gains|marks) [{amount}] {pack_counter:counter}"
          - "raise [{pack_player:player}'s|the] {pack_counter:counter} [by {amount}]"
        metadata: {own: true}
      - sentences: ["tick the {counter} [clock] [by {amount}]"]
        metadata: {own: true, addressed: true}
  lower_counter:
    data:
      - sentences: ["lower [the] {counter} [by {amount}]"]
        metadata: {own: true}
      - sentences:
          - "{pack_player:player} (loses|clears|spends) [{amount}] {pack_counter:counter}"
          - "lower [{pack_player:player}'s|the] {pack_counter:counter} [by {amount}]"
        metadata: {own: true}
      - sentences: ["untick the {counter} [clock] [by {amount}]"]
        metadata: {own: true, addressed: true}
  set_counter:
    data:
      - sentences: ["set [the] {counter} to {level:amount}"]
        metadata: {addressed: true, own: true}
      - sentences:
          - "set {pack_player:player}'s {pack_counter:counter} to {level:amount}"
          - "{pack_player:player} has {level:amount} {pack_counter:counter}"
        metadata: {own: true, addressed: true}
  check_counter:
    data:
      - sentences: ["check [the] {counter}", "how (much|many) {counter} [is left|are left|do we have]"]
        metadata: {addressed: true, own: true}
      - sentences:
          - "check [{pack_player:player}'s|the] {pack_counter:counter}"
          - "how (much|many) {pack_counter:counter} does {pack_player:player} have"
        metadata: {own: true, addressed: true}
  pass_card:
    data:
      - sentences: ["pass (the|this|that) card [on] [to {pack_player:player}]", "pass it on [to {pack_player:player}]"]
        metadata: {own: true}
  strike_card:
    data:
      - sentences: ["strike out (the|this|that) card", "strike (the|this|that) card [out]"]
        metadata: {own: true}
  deal_roles:
    data:
      - sentences: ["deal the roles [again]"]
  call_roles:
    data:
      - sentences: ["call the night [again]"]
  pack_roll:
    data:
      - sentences:
          - "roll for [a|an|the] {pack_roll:roll} [<roll_changes>]"
          - "{pack_player:player} rolls [for] [a|an|the] {pack_roll:roll} [<roll_changes>]"
        metadata: {own: true}
      - sentences: ["roll [a|an|the] {pack_roll:roll} [for {pack_player:player}] [<roll_changes>]"]
        metadata: {own: true, addressed: true}
      # A number that is not plainly a bonus or a count of dice is refused, where it would be passed over.
      - sentences: ["roll for {pack_roll:roll} [for {pack_player:player}] with {amount:unclear}"]
        metadata: {own: true, addressed: true}
  pack_table:
    data:
      - sentences: ["roll on [the] {pack_table:table} [table]"]
        metadata: {own: true}
      - sentences: ["(give me|roll [for]) [a|an|the] {pack_table:table}"]
        metadata: {own: true, addressed: true}

expansion_rules:
  roll_changes: "(with {pack_pool:dice} [{pack_bonus:bonus}]|{pack_bonus:bonus})"

lists:
  amount:
    range: {from: 1, to: 100}
  level:
    range: {from: 0, to: 100}
  # Filled in from the pack.
  step: {values: []}
  counter: {values: []}
  deck: {values: []}
  # Filled in with "three dice" and "plus three". The words keep one from being taken for the other.
  pack_pool: {values: []}
  pack_bonus: {values: []}
  # Filled in from the pack and the table.
  pack_player: {values: []}
  pack_counter: {values: []}
  pack_roll: {values: []}
  pack_table: {values: []}
