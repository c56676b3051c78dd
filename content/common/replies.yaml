# What the session itself says. Each feature has its own replies in its folder.
# {name} is a gap; {count:card|cards} counts.
not_now: That cannot be done now.
no_question: There is no question to answer.
not_an_answer: "The answers are: {answers}."
as_written: "{text}"
too_late: It was said before the last stop or undo.
only_addressed: While the game is stopped, a command needs the wake word.
game_is_stopped: The game is stopped.
evening_has_ended: "The evening has ended. To go on after all, say: resume the game."
not_saved: "I could not save that, so nothing has changed: {cause}."
file_trouble: A file that I need cannot be read. The terminal or the log names it.
went_wrong: "Something went wrong. To hear how the game stands, say: where are we."
stale: The game has moved on, so that was not done.
minus: minus {number}
tool.part_refused: "Nothing is done, because of: {part}. {reason}"
tool.too_many_parts: One command makes at most {count} changes.
tool.needs_name: That needs a name.
tool.long_name: A name holds at most {count} characters.
tool.needs_number: That needs a whole number.
tool.large_number: A billion is the largest number.
