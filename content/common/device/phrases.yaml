intents:
  ready:
    data:
      - sentences: [are we ready]
        metadata: {answer: true}
      - sentences: [are we ready]
        metadata: {addressed: true}
  connect_phone:
    data:
      - sentences: ["connect (my|a) phone"]
        metadata: {addressed: true}
  mute:
    data:
      - sentences: [mute the microphone]
        metadata: {addressed: true}
  unmute:
    data:
      - sentences: ["unmute [the microphone]"]
        metadata: {typed: true}
  sleep:
    data:
      - sentences: [go to sleep]
        metadata: {addressed: true}
  wake:
    data:
      - sentences: [wake up]
        metadata: {addressed: true}
  shut_down:
    data:
      - sentences: [shut down]
        metadata: {addressed: true}
