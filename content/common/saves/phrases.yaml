intents:
  play:
    data:
      - sentences: ["play {game}"]
  new_game:
    data:
      - sentences: ["start a new game [of {game}]", new game]
        metadata: {addressed: true}
  start_session:
    data:
      - sentences: [start a session]
        metadata: {addressed: true}
  new_campaign:
    data:
      - sentences: [start a new campaign]
        metadata: {addressed: true}
  list_saves:
    data:
      - sentences: ["list the saved games", "list [the] (saves|games)"]
        metadata: {addressed: true}
  resume_save:
    data:
      - sentences: ["open saved game {minutes:number}"]
        metadata: {addressed: true}
  delete_save:
    data:
      - sentences: ["delete saved game {minutes:number}"]
        metadata: {addressed: true}

lists:
  game: {values: []}  # filled in when a game is loaded
