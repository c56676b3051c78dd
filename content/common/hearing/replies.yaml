which_one: "{options}?"
which_command: "Did you mean: {options}?"
did_you_say: "Did you say: {phrase}?"
said_twice: It was said twice within a few seconds, and counted once.
asleep: I am asleep.
