no_sound_playing: No background sound is playing.
no_such_sound: There is no sound called {sound}.
sound_not_fetched: The {sound} has not been downloaded. Run set-up to fetch it.
sound_unreadable: The file for the {sound} cannot be played.
sound_softest: That is as soft as it goes.
sound_loudest: That is as loud as it goes.
