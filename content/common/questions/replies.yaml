nothing_to_repeat: There is nothing to repeat.
you_can_say: "You can say: {phrases}."
help_reading: "You can say: pause, skip, start over, slower, faster, louder or quieter."
help_meditating: "You can say: pause, or bring us back."
just_ask: Or just ask, in your own words.
help_idle: "You can say: play, and the name of a game; start a session; start a meditation; or set a timer for five minutes."
help_session: >-
  You can say: roll two D6; the players are, and their names; next player; start a clock called alarm;
  note that, and your words; or what happened last time.
help_over: "The game is over. You can say: {phrases}."
start_a_new_game: start a new game
undo_it: undo
nothing_to_explain: I have nothing to say on that.
explain.safety: >-
  Anyone may say, at any moment: stop the game. I fall silent and every timer freezes. Nobody is asked why,
  and the table decides whether to go on.
explain.timers: >-
  Timers only advise, and never end a scene. Set one for any length; you can pause it, add to it or cancel it.
explain.undo: >-
  Undo takes back the last move, as often as you like, and redo puts it back. The cards do not change: the
  same draw gives the same card.
offer_teaching: Shall I explain the rules as we go?
manner_brief: Brief replies.
manner_normal: Full replies.
manner_teaching: I will explain as we go.
