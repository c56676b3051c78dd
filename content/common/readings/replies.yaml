title_by: "{title}, by {author}"
players_read: "Yours to read: {name}."
coming: "{name}."
coming_missing: "{name}. I lack the text."
coming_in_part: "{name}. I lack the text of {missing}."
yours_to_read: Yours to read.
say_when_read: "Afterwards, say: we have read it."
text_missing: "I do not have the text of {name}. Please read it yourselves."
warning_then_begin: "{warning} When everyone is ready, say: begin."
reading_not_now: That reading is not for now.
reading_is_paused: The reading is paused.
no_such_stanza: The poem has {count:stanza|stanzas}.
no_such_section: The poem has {count:section|sections}.
meditation_offer: "{title}: {count:minute|minutes}."
which_meditation: "{offers} Which one?"
silence_begins: "{length} of silence, from the bell."
silence_begins_now: "{length} of silence, from now."
bell_after_the_end: That bell would not come before the end.
bell_times_unclear: "Give the bells in minutes, such as: at five and twelve minutes."
silence_ends: Notice the room around you. Open your eyes when you are ready.
no_meditation: No meditation is under way.
nothing_being_read: Nothing is being read.
nothing_paused: Nothing is paused.
already_paused: The reading is already paused.
slower: I will read more slowly.
faster: I will read faster.
louder: This is louder.
quieter: This is quieter.
slower_limit: That is my slowest.
faster_limit: That is my fastest.
louder_limit: That is my loudest.
quieter_limit: That is my quietest.
reader_players: The players read the {kind}.
reader_companion: I read the {kind}.
volume_set: "Volume {volume}."
volume_range: The volume goes from 1 to 10.
