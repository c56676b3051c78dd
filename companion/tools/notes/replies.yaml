jot.taken: Noted.
jot.private: The note is private.
jot.public: The note is public.
jot.deleted: The note is deleted.
jot.last_time: Last time.
jot.since: Since then.
jot.so_far: So far.
jot.fought: "A fight with {names} took {count:round|rounds}."
jot.filled: The {name} clock filled.
jot.ran_out_of: "{owner} ran out of {name}."
jot.ran_out: The {name} ran out.
jot.more: "The page has {count:earlier note|earlier notes}."
jot.no_story: "Nothing has been noted yet. Say: note that, and then your words."

jot.no_such: No note has those words.
jot.none: There is no note.
jot.empty: A note needs some words.
jot.too_long: A note holds at most {count} characters.
jot.too_many: There are {count} notes already. Delete some, or start a new campaign.

# The names of the moves.
jot.take: take a note
jot.correct: correct a note
jot.delete: delete a note

view.for_you: For you alone
view.private_note: "Private: {text}"
view.players: Players
view.notes_and_events: Notes and events
view.clocks_and_counters: Clocks and counters
view.private_notes: Private notes
view.hidden_counters: Hidden clocks and counters
view.secret_rolls: Secret rolls
