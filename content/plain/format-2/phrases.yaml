# What can also be said in a pack of format 2, where it has the part that is needed.
language: en

intents:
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
  raise_counter:
    data:
      - sentences:
          - "{pack_player:player} (takes|gains|marks) [{amount}] {pack_counter:counter}"
          - "raise [{pack_player:player}'s|the] {pack_counter:counter} [by {amount}]"
        metadata: {own: true}
      - sentences: ["tick the {counter} [clock] [by {amount}]"]
        metadata: {own: true, addressed: true}
  lower_counter:
    data:
      - sentences:
          - "{pack_player:player} (loses|clears|spends) [{amount}] {pack_counter:counter}"
          - "lower [{pack_player:player}'s|the] {pack_counter:counter} [by {amount}]"
        metadata: {own: true}
      - sentences: ["untick the {counter} [clock] [by {amount}]"]
        metadata: {own: true, addressed: true}
  set_counter:
    data:
      - sentences:
          - "set {pack_player:player}'s {pack_counter:counter} to {level:amount}"
          - "{pack_player:player} has {level:amount} {pack_counter:counter}"
        metadata: {own: true, addressed: true}
  check_counter:
    data:
      - sentences:
          - "check [{pack_player:player}'s|the] {pack_counter:counter}"
          - "how (much|many) {pack_counter:counter} does {pack_player:player} have"
        metadata: {own: true, addressed: true}

expansion_rules:
  roll_changes: "(with {pack_pool:dice} [{pack_bonus:bonus}]|{pack_bonus:bonus})"

lists:
  # Filled in with "three dice" and "plus three". The words keep one from being taken for the other.
  pack_pool: {values: []}
  pack_bonus: {values: []}
  # Filled in from the pack and the table.
  pack_player: {values: []}
  pack_counter: {values: []}
  pack_roll: {values: []}
  pack_table: {values: []}
