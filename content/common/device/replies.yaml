settings_broken: The settings file has a mistake. I am going on without it.
settings_mended: The settings are in use again.
pack_broken: The pack {name} has a mistake, and cannot be played.
microphone_lost: I have no microphone, and cannot hear you.
microphone_back: I can hear you again.
microphone_silent: The microphone gives no sound. It may be muted.
microphone_clipping: The microphone is too loud, and distorts.
microphone_muted: The microphone is muted.
hearing_lost: My hearing has failed, and I cannot hear you.
hearing_back: I can hear you again.
pins_lost: The lamps, the buzzer or the buttons do not work.
disk_trouble: The disk would not take the last move.
speaker_lost: I have no speaker.
all_in_place: Everything is in place.
texts_missing: "I lack {count:text|texts}, which you would read yourselves: {titles}."
rehearse: "To try my hearing, say {wake_word}, and then: how much time is left."
rehearsal_heard: I heard that clearly. We are ready.
rehearsal_unheard: I did not hear it. Move the microphone closer to the players.
no_page: The phone page is not running.
page_is_local: The page is open only on this machine. The settings can open it to phones.
invitation: "On the phone, open {address}. The code is: {code}."
gm_admitted: A phone now has the game master's view.
muted: The microphone is off, and I cannot hear the safety phrase. The Talk button, the keyboard or the page turns it on.
unmuted: I am listening.
already_muted: The microphone is already off.
not_muted: The microphone is on.
sleeping: "Asleep. To wake me, say {wake_word}, and then: wake up."
awake: I am listening.
ask_shut_down: "Switch off? Say {wake_word}, and then: confirm."
shutting_down: Everything is saved. Switching off.
not_an_appliance: I switch the machine off only when I run as its service.
cannot_shut_down: I could not switch off.
bad_wait: "A wait needs a length, such as 10m or 90s."
