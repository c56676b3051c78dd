ambiguous: "That could mean: {phrases}."
taken_as: "{phrase}."
did_you_mean: "Did you mean: {phrase}?"
not_asked_for: "Nothing has changed. When you want it, say: {phrase}."
part_unclear: "Nothing has changed. I did not follow: {part}."
not_done: Nothing has changed.
not_understood: "I am not sure what you mean. {hint}"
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
ask_for.who: Who?
ask_for.to: To whom?
ask_for.amount: How much?
ask_for.thing: Of what?
ask_for.new: What is it called?
ask_for.add_players.new: What are their names?
ask_for.text: What are the words?
ask_for.dice: Which dice?
