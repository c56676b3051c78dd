intents:
  read_poem:
    data:
      - sentences: [read the poem]
  read_meditation:
    data:
      - sentences: [read the meditation]
      - sentences: [start the meditation]
        metadata: {addressed: true}
  read:
    data:
      - sentences: ["read {reading}"]
        metadata: {addressed: true}
  read_part:
    data:
      - sentences:
          - "read the {ordinal:number} {part} [of the poem]"
          - "read {part} {small:number} [of the poem]"
          - "read the next {part}"
  reading_done:
    data:
      - sentences: ["(we have|we've) (read it|finished reading)"]
  choose_meditation:
    data:
      - sentences: [start a meditation]
  start_meditation:
    data:
      - sentences: ["{meditation:reading}"]
        metadata: {answer: true}
      - sentences: ["start {meditation:reading}"]
        metadata: {addressed: true}
  meditate:
    data:
      - sentences: ["meditate for <length> [with <sitting_bells>]"]
      - sentences: ["meditate for <length> with bells at {text:at} minutes"]
        metadata: {typed: true}
  bring_back:
    data:
      - sentences: [bring us back]
        metadata: {answer: true}
      - sentences: [bring us back]
        metadata: {addressed: true}

  # While it reads. These are everyday words, so they count bare only then, and for ten seconds after.
  quiet:
    data:
      - sentences: [be quiet]
        metadata: {dialogue: true}
      - sentences: [quiet, stop reading, stop talking]
        metadata: {addressed: true}
  pause:
    data:
      - sentences: [pause]
        metadata: {answer: true}
      - sentences: [pause, pause the reading]
        metadata: {addressed: true}
  go_on:
    data:
      - sentences: [go on]
        metadata: {answer: true}
      - sentences: [go on, "continue [reading]", carry on, keep reading]
        metadata: {addressed: true}
  skip:
    data:
      - sentences: [skip]
        metadata: {answer: true}
      - sentences: [skip, skip that]
        metadata: {addressed: true}
  start_over:
    data:
      - sentences: [start over]
        metadata: {answer: true}
      - sentences: [start over]
        metadata: {addressed: true}
  slower:
    data:
      - sentences: [slower]
        metadata: {answer: true}
      - sentences: [slower, read slower]
        metadata: {addressed: true}
  faster:
    data:
      - sentences: [faster]
        metadata: {answer: true}
      - sentences: [faster, read faster]
        metadata: {addressed: true}
  louder:
    data:
      - sentences: [louder]
        metadata: {answer: true}
      - sentences: [louder]
        metadata: {addressed: true}
  set_volume:
    data:
      - sentences: ["set the volume to {volume}"]
        metadata: {addressed: true}
  quieter:
    data:
      - sentences: [quieter]
        metadata: {answer: true}
      - sentences: [quieter, softer]
        metadata: {addressed: true}

  set_reader:
    data:
      - sentences: ["{reader} read the {kind}"]
        metadata: {addressed: true}

expansion_rules:
  sitting_bells: "({strokes:bells}|{last_bell:only_at_the_end}|<bells_on_the_way>)"
  bells_on_the_way: "(a bell|bells) (every ({minutes:every} minutes|{one:every})|at {minutes:at} [and {minutes:and_at}] minutes)"

lists:
  last_bell:
    values: [{in: "(a bell only|only a bell|a bell|one bell) at the end", out: 1}]
  strokes:
    values: [{in: "no (bells|bell)", out: 0}, {in: one bell, out: 1}, {in: two bells, out: 2}, {in: three bells, out: 3}]
  volume:
    range: {from: 1, to: 10}
  part:
    values: [stanza, section, {in: verse, out: stanza}]
  one:
    values: [{in: minute, out: 1}]
  reader:
    values: [{in: "(the players|we|players)", out: players}, {in: you, out: companion}]
  kind:
    values: [facts, poems, meditations, {in: "facts and [the] poems", out: facts and poems}]
  reading: {values: []}  # filled in when a game is loaded
  meditation: {values: []}  # filled in when a game is loaded
  sound: {values: []}  # filled in when a game is loaded
