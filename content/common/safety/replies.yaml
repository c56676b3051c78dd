ways_out: "The game is stopped. When you are ready, say {wake_word}, and then: resume the game, drop this scene or end the evening."
resumed: We go on.
not_stopped: The game is not stopped.
no_scene: There is no scene to drop.
scene_dropped: That is set aside. We go on.
nothing_to_end: No game is being played.
ask_end_evening: End the evening here?
evening_ended: The evening ends here. The game stays saved.
ended_here: We end here.
stop_not_saved: "The game stays stopped, but {cause}. I will save it when I can."
