no_game: No game is being played.
resuming: "{title}, where we left it."
offer_new_game: "To play again, say: companion, start a new game."
offer_resume: "{title} is unfinished. Shall we go on with it?"
offer_game: Shall we play {title}?
offer_games: "You can say: {games}; start a session, for any other game; or start a meditation."
play_title: play {title}
which_game: Which game? {offer}
already_playing: We are playing {title}.
ask_leave_game: Leave {title} for now? It stays saved.
no_saves: There are no saved games.
no_such_save: There is no saved game {number}.
save_listed: "Game {number}: {title}, after {count:move|moves}."
save_finished: "Game {number}: {title}, finished."
save_in_use: That game is on the table.
ask_delete: "Delete saved game {number} for good? Say {wake_word}, and then: confirm."
save_deleted: Saved game {number} is deleted.
save_is_newer: That game was saved by a newer companion. I have left it as it is.
save_restored: The saved game was damaged, so I have gone back to its backup.
save_lost: The saved game was damaged, and had no backup. I have set it aside.
text_unreadable: Some of my texts cannot be read. The terminal or the log names the file.
session_begun: The session has begun.
view.in_session: In session
