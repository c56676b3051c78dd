intents:
  start_encounter:
    data:
      - sentences: ["start the {label:name} encounter", "start the encounter [called] {label:name}"]
        metadata: {typed: true}
  prepare_encounter:
    data:
      - sentences: ["prepare ({figure:count}|a|an) {name} [with {figure:value} hit points] for the {label:encounter} encounter"]
        metadata: {typed: true}
  remove_encounter:
    data:
      - sentences: ["remove the {label:name} encounter"]
        metadata: {typed: true}
