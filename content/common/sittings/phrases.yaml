intents:
  start_sitting:
    data:
      - sentences:
          - "(start|read) {meditation:reading} for <length> [with <sitting_bells>] [(with|and) [the] {sound}]"
          - "(start|read) {meditation:reading} with (<sitting_bells> [and [the] {sound}]|[the] {sound})"
        metadata: {addressed: true}
      - sentences:
          - "(start|read) {meditation:reading} for {text:length}"
          - "(start|read) {meditation:reading} for <length> with bells at {text:at} minutes"
        metadata: {typed: true}
  save_sitting:
    data:
      - sentences: ["save (this|the) sitting as {sitting_name:name}"]
        metadata: {addressed: true}
      - sentences: ["save (this|the|that) (sitting|class|meditation) as {text:name}"]
        metadata: {typed: true}

lists:
  sitting_name:
    values:
      [my class, morning class, evening class, monday class, tuesday class, wednesday class, thursday class,
       friday class, saturday class, sunday class]
