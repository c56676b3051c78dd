intents:
  add_players:
    data:
      - sentences: ["the players are {names}", "add [the] (player|players) {names}"]
        metadata: {typed: true}
      - sentences: ["add the player {names} with initiative <initiative>"]
        metadata: {typed: true}
  add_creatures:
    data:
      - sentences:
          - "add ({figure:count}|a|an) {name} with {figure:value} hit points [each] [[and] (armour|armor) class {figure:armour}] [[and] initiative <initiative>]"
          - "add ({figure:count}|a|an) {name} [to the fight]"
        metadata: {typed: true}
  delay_turn:
    data:
      - sentences: ["{name:player} delays [until after {name:after}]"]
        metadata: {typed: true}
  remove_player:
    data:
      - sentences: ["remove {name:player} from the (order|game)"]
        metadata: {typed: true}
  rename_player:
    data:
      - sentences: ["rename {name:player} to {name}"]
        metadata: {typed: true}
  set_order:
    data:
      - sentences: ["the order is {names}"]
        metadata: {typed: true}
  set_initiative:
    data:
      - sentences: ["{name:player} (has|have) initiative <initiative>", "{name:player} joins [the fight] with initiative <initiative>", "initiative is {standings:names}"]
        metadata: {typed: true}
  roll_initiative:
    data:
      - sentences: [roll initiative]
        metadata: {addressed: true}
      - sentences: ["roll initiative for {names} [plus {figure:bonus}]"]
        metadata: {typed: true}
  next_turn:
    data:
      - sentences: [next player]
        metadata: {addressed: true}
  give_turn:
    data:
      - sentences: ["give the turn to {name:player}"]
        metadata: {typed: true}
  current_turn:
    data:
      - sentences: [whose turn is it]
        metadata: {addressed: true}
  turn_order:
    data:
      - sentences: [what is the order]
        metadata: {addressed: true}
  end_turns:
    data:
      - sentences: [end the fight]
        metadata: {addressed: true}
  set_turn_time:
    data:
      - sentences: ["give each turn <length>"]
        metadata: {typed: true}
  end_turn_time:
    data:
      - sentences: [no limit on turns]
        metadata: {typed: true}

expansion_rules:
  initiative: "({figure:initiative}|{negative:initiative})"

lists:
  negative:
    range: {from: -99, to: -1}
  standings: {wildcard: true}  # "Ann 15, Bob 12"
