ambiguous: "That could mean: {phrases}."
taken_as: "{phrase}."
did_you_mean: "Did you mean: {phrase}?"
not_asked_for: "Nothing has changed. When you want it, say: {phrase}."
nearest: "I am not sure what you mean. The nearest is: {phrase}."
not_understood: "I am not sure what you mean. {hint}"
hint_session: "You can ask for dice, a turn, a clock, a note or a timer."
no_sentence_model: "Until set-up has fetched my sentence model, I know only the exact phrases. {hint}"
still_learning: "I am still learning this game's words. {hint}"
ask_for: Which {kind}?
ask_for.length: For how long?
ask_for.character: Who?
ask_for.person: Who?
ask_for.special: Which card?
ask_for.rank: Which card?
ask_for.reading: Which text?
ask_for.number: What number?
ask_for.name: Who?
ask_for.names: What are their names?
ask_for.label: What is it called?
ask_for.dice: Which dice?
