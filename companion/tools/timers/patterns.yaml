# What the tagger learns this tool's sentences from. Model-written. docs/training.md has the format.
parsers: {length: "companion.files.durations:read_length"}

actions:
  start_timer:
    slots: {length: length, new: timer, warning: warning, before_end: warning}
    needs: [length]
    weight: 6
    patterns: |
      <set> (a|the|my|another|a new|an) <timer> [for|to|of|lasting|to go off in|that runs|for about|to ring in] <length> [from now]
      <set> (a|the|my|an) <timer> for <length>
      <set> (a|my|an) {short_length:length} [<label>] <timer>
      <set> (a|the|an) <label> timer [for <length>]
      <set> a timer (called|named|for the|for my|for) <label> (for|of|,) <length>
      <set> a timer for <length>[,] (called|named|for the|for my|and call it) <label>
      <set> (a|another|a new|the|my) (timer|countdown|alarm) [for me|for us|now]
      (I need to time something|new timer|timer please|can you time me|time something for me|I need a timer set)
      (put|set) <length> on (the clock|the timer|a timer|my timer)
      [<label>] timer[,|:| for] <length>
      ({short_length:length} <timer>|<length> on the (timer|clock)|a countdown from <length>)
      (count down|time|time us for|time me for|start timing|keep time for|time this for|start the clock for|give us|give them|count down from) <length>
      (tell me|let me know|buzz|ring|alert me|notify me|beep|warn me|let us know) (when|once|after) <length> (are up|have passed|is up|has gone by|is over|have elapsed)
      (let me know|buzz|remind me|wake me|alert me|ping me|notify me|ring|sound an alarm|sound the buzzer|have a timer go off|wake me up|call us back) (in|after) <length>
      (let me know when it's been <length>|in <length>, sound the buzzer|I need to be told when <length> have gone by|we have <length>[ for this], (time it|put that on a timer))
      (remind me|tell me) in <length> to {errand}
      (in <length> (tell|remind) me to {errand}|set a timer for <length> (so I can|to|to remind me to) {errand}|set a reminder for <length>)
      (I'd like|I want|I need|can I get|get) a timer (set|set up|going|started|) for <length> [from now]
      (I need|I'd like) a {short_length:length} timer [set|started]
      <set> a timer for <length>[,] (and warn me|with a warning|and give us a warning) (at|after) {length:warning}
      <set> (a timer for <length>|a {short_length:length} timer)[,] (and warn me|with a warning) ({length:before_end} before [the end]|with {length:before_end} (left|to go))
      <set> a timer for <length> with a {short_length:before_end} warning
      <set> a timer for {vague:length}
      <set> a {hidden:secret} timer for <length>
      [let's|we'll|can we|time to|we're going to] (take|have) a {short_length:length} [snack|bathroom|quick|short] {break:new}
      [let's|we'll|can we] [take a|have a] {break:new} (for|of) <length>
      [time for a|a|quick] {short_length:length} {break:new}[, everyone|, time it]
      {break:new}[ time][,] [back in|for] <length>
      (let's|we'll|time to) (take|have) a [quick|short|snack|dinner|pizza] {break:new}
      (give them|you have|you've got|they get|give the players) <length> to (decide|plan|talk|choose|answer|think)
      for the <label>[,] (I need|set|start) a {short_length:length} timer
      ({talk_clause}|I'm cooking|the pasta is on), [so] (set|start|I need) a timer for <length>
      <set> (a|an) (brand new|new|fresh|second|quick|short|little|simple|countdown|additional) timer (for|of|to) <length>
  pause_timer:
    slots: {thing: timer}
    patterns: |
      (hold|freeze|pause|suspend|halt) <the_timer> [for (a moment|a bit|a second|now)]
      put <the_timer> on (hold|pause)
      stop <the_timer> for (a moment|a second|a bit|now)
      (stop the clock|pause the clock|freeze the time|pause all timers|hold the clock)
      pause the {timer_label:thing} timer
  resume_timer:
    slots: {thing: timer}
    patterns: |
      (unpause|continue|resume|unfreeze|carry on with) (<the_timer>|the clock|all timers)
      (start|get) (<the_timer>|the clock) (again|going again|back up|running again)
      (let <the_timer> run|keep <the_timer> going)
      {restart:unsupported} <the_timer> [from the beginning]
      {start_over:unsupported} <the_timer> {over:unsupported}
  cancel_timer:
    slots: {thing: timer}
    weight: 1.5
    patterns: |
      (kill|turn off|get rid of|delete|clear|scrap|forget|end|remove|never mind|switch off|stop|dismiss|cancel|cancel|abort|lose|disable|shut off|silence) <the_timer>
      (shut|turn|switch) <the_timer> off
      (we don't need|we can do without|I'm done with|I no longer need) <the_timer> [any more]
      (no more timer|stop that alarm|switch off the alarm)
  cancel_timers:
    weight: 0.5
    patterns: |
      (cancel|clear|stop|get rid of|turn off|delete|kill) (every timer|all [of] [the|my] (timers|countdowns)|both timers|the timers)
      no more timers
  add_time:
    slots: {length: length, thing: timer}
    needs: [length]
    weight: 2
    patterns: |
      (give us|give them|we need|can we have|let them have|give the scene|can we get|I need|add|tack on) ({more_length:length}|(another|an extra|an additional) <length>|<length> (more|longer|extra))
      (put|stick|throw|add) ({more_length:length}|another <length>|<length> more) on [<the_timer>|the clock]
      (extend|increase|lengthen|bump up) (<the_timer>|the scene|it|the clock) by <length>
      ({more_length:length}|<length> more) [on <the_timer>]
      (add|tack on|add on|plus|put) <length> [(to|onto) <the_timer>|on top]
      (make <the_timer>|let the scene run) <length> longer
      (we need more time|add some time|extend the timer|give us more time)
      {more_length:length} (on|for) the {timer_label:thing}
  take_time:
    slots: {length: length, thing: timer}
    needs: [length]
    patterns: |
      (take|knock|shave|cut|remove|subtract|drop|lose) <length> (off|from) (<the_timer>|<the_timer>|the clock|the scene)
      (take|knock|shave) <length> off
      (subtract|minus|take away|take off) <length>
      (shorten|reduce|bring down|cut) (<the_timer>|it) by <length>
      (<length> less [on the clock]|make (it|<the_timer>) <length> shorter)
  time_left:
    slots: {thing: timer}
    query: yes
    weight: 2
    patterns: |
      how (long|much time|much longer|many minutes) (have we got|do we have|do I have|is left|remains|to go|is there|are left) [left] [on <the_timer>|in the scene|on the clock][?]
      (check|how's|what's left on|what's the time on|how long is left on|where's) <the_timer>[?]
      (is <the_timer> still (running|going)|when does <the_timer> (go off|end|ring)|what does <the_timer> say|what's <the_timer> at|how's <the_timer> doing|how long (until|before|till) <the_timer> (ends|goes off|is done))[?]
      (time remaining|time check|how are we doing for time|how long until the buzzer|is time nearly up|are there any timers going|are we out of time|tell me the time left|how much longer|what's left on the clock|how much time has passed on the timer|how much of the break is left)[?]

talk: |
  (it takes about|we waited for|the spell lasts|I'll be back in|you walk for|the journey takes|it's been|it burns for) {length}
  ({length} later, the guards arrive|he was here {length} ago|after {length} you reach the gate)
  (the bomb has a timer on it|the clock strikes twelve|time is running out for them|leave the timer alone|my kitchen timer is broken)

rules:
  set: "(set|set|set|start|start|make|create|begin|run|put on|set up|activate|program|give me|I need|do)"
  timer: "(timer|timer|timer|timer|countdown|{alarm})"
  label: "{timer_label:new}"
  the_timer: "(the timer|the timer|my timer|the countdown|that timer|the {timer_label:thing} timer|the {timer_label:thing} timer|the timer for the {timer_label:thing}|the {short_length:thing} timer)"

lists:
  alarm: [alarm]
  break: [break]
  start_over: [start]
  over: [over, over again, from the top, afresh]
  restart: [restart, reset]
  timer_label: [tea, break, dinner, scene, planning, pasta, eggs, noodle, pizza, laundry, oven, torch, puzzle, writing, rice, green tea, "{noun}", "{noun}"]
  more_length: ["{small} more (minutes|seconds)", a couple more minutes, "{number} (more|extra) minutes", one more minute]
  vague: [a few minutes, a while, "{small}", "{small} to {number} minutes", a bit, some minutes]

known: {thing: [alarm]}
