intents:
  repeat:
    data:
      - sentences: [say that again]
        metadata: {dialogue: true}
      - sentences: ["repeat [that]"]
        metadata: {addressed: true}
  help:
    data:
      - sentences: [what can I say]
        metadata: {dialogue: true}
      - sentences: [help, what can I do, what can we say]
        metadata: {addressed: true}
  status:
    data:
      - sentences: [where are we]
        metadata: {dialogue: true}
      - sentences: [where were we, status]
        metadata: {addressed: true}
  explain:
    data:
      - sentences: ["explain {topic}"]
        metadata: {addressed: true}
  set_manner:
    data:
      - sentences: [be brief]
        slots: {manner: brief}
        metadata: {addressed: true}
      - sentences: [use full replies, stop teaching]
        slots: {manner: normal}
        metadata: {addressed: true}
      - sentences: [teach as we go, teach us]
        slots: {manner: teaching}
        metadata: {addressed: true}

lists:
  topic:
    values:
      - {in: "(the safety phrase|stopping|safety)", out: safety}
      - {in: "(timers|the timer)", out: timers}
      - {in: "(undoing|undo)", out: undo}
