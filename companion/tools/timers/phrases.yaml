intents:
  start_timer:
    data:
      - sentences: ["(set|start) a timer for <length>"]
      - sentences:
          - "(set|start) (a|the) {timer} timer for <length>"
          - "(set|start) a timer for <length> with a warning (at|after) {minutes:warning} (minutes|minute)"
          - "(set|start) a {minutes} minute timer"
          - "timer [for] <length>"
        metadata: {addressed: true}
      - sentences:
          - "(set|start) a timer called {text:timer} for <length>"
          - "(set|start) a timer for <length> called {text:timer}"
          - "(set|start) a timer for {text:length}"
        metadata: {typed: true}
  time_left:
    data:
      - sentences: [how much time is left]
      - sentences:
          - "how much time is left on the {timer} timer"
          - "how (long|much time) (is left|do we have [left]|have we got [left])"
          - time left
        metadata: {addressed: true}
  pause_timer:
    data:
      - sentences: ["pause the [{timer}] timer"]
      - sentences: [pause timer, "pause the {text:timer} timer"]
        metadata: {typed: true}
  resume_timer:
    data:
      - sentences: ["(resume|continue) the [{timer}] timer"]
      - sentences: [resume timer, "resume the {text:timer} timer"]
        metadata: {typed: true}
  cancel_timer:
    data:
      - sentences: ["cancel the [{timer}] timer"]
      - sentences: ["stop the [{timer}] timer"]
        metadata: {addressed: true}
      - sentences: [cancel timer, "cancel the {text:timer} timer"]
        metadata: {typed: true}
  add_time:
    data:
      - sentences: ["add <length> [to the [{timer}] timer]"]
      - sentences: ["add <length> to the {text:timer} timer"]
        metadata: {typed: true}
  take_time:
    data:
      - sentences: ["take <length> off [the [{timer}] timer]"]
        metadata: {addressed: true}
      - sentences: ["take <length> off the {text:timer} timer"]
        metadata: {typed: true}
  cancel_timers:
    data:
      - sentences: ["cancel all [the] timers"]
        metadata: {addressed: true}

lists:
  timer:
    values: [scene, break, tea, dinner, turn, planning, battle, writing]
