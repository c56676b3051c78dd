intents:
  roll_dice:
    data:
      - sentences: ["roll {dice}", "roll {dice} for {name:player}"]
        metadata: {typed: true}
      - sentences: ["roll {dice} in secret", "roll {dice} for {name:player} in secret"]
        slots: {secret: 1}
        metadata: {typed: true}
  flip_coin:
    data:
      - sentences: [flip a coin]
        metadata: {addressed: true}
      - sentences: [flip a coin in secret]
        slots: {secret: 1}
        metadata: {addressed: true}
  pick_player:
    data:
      - sentences: [pick a player]
        metadata: {addressed: true}
      - sentences: [pick a player in secret]
        slots: {secret: 1}
        metadata: {addressed: true}

lists:
  dice: {wildcard: true}
