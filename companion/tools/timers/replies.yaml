hours: "{count:hour|hours}"
minutes: "{count:minute|minutes}"
seconds: "{count:second|seconds}"
only_timer: the timer
named_timer: the {name} timer
timer_for: the timer for {length}
timer_set: "Timer set: {length}."
named_timer_set: "{name} timer set: {length}."
time_left: "{length} left."
timer_left: "{timer}: {length} left."
timer_paused_left: "{timer} is paused: {length} left."
timer_over: "{timer}: {length} over."
timer_up: "{timer} is up."
timer_paused: "{timer} is paused."
timer_resumed: "{timer} is running."
timer_cancelled: "{timer} is cancelled."
time_added: "{left}"
timer_awaits: "To go on, say: resume the timer."
timer_already_paused: "{timer} is already paused."
timer_already_running: "{timer} is already running."
no_timer: No timer is running.
no_such_timer: There is no {name} timer.
timer_length: A timer runs for seconds, minutes or hours, up to 24.
replace_timer: The {name} timer has {length} left. Replace it?
timer_name_unfit: That name will not do for a timer.
scene_has_timer: The scene has its timer. You can add time to it.
too_many_timers: There are {count} timers already.
warning_too_late: The warning has to come before the end.
timers_cancelled: "{count:timer|timers} cancelled."
time_taken: "{length} off. {left}"
too_little_left: "That is more than remains. {left}"
