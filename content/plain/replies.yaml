# The replies of any pack that has no Python. The pack's own words only ever fill a gap.
plain.words: "{text}"
plain.welcome: "{title}. To begin, say: next step."
plain.where: "Step {number} of {count}: {step}"
plain.the_end: "That is the end of {title}."
plain.is_over: The game is over.
plain.no_earlier_step: There is no earlier step.
plain.no_such_step: There is no step of that name.
plain.not_in_this_step: That is not part of this step.
plain.which: "Say which {kind}. This game has: {names}."

plain.scene_ready: {say: Start the scene when you are ready., brief: ""}
plain.scene_started: {say: The scene begins., teach: The timer only advises. Cut the scene when it is done.}
plain.scene_cut: The scene is over.
plain.scene_dropped: That scene is left behind.
plain.scene_running: The scene is running.
plain.leave_scene: The scene is still running. Shall I move on?
plain.no_scene_here: This step has no timed scene.
plain.no_scene_running: No scene is running.

plain.deck_empty: "No cards are left in {deck}."
plain.nothing_drawn: "Nothing has been drawn from {deck}."
plain.shuffled: "I have shuffled {deck}."

plain.counter: "{counter} at {value}."
plain.counter_help: You can also raise or lower a counter, by its name.
plain.not_enough: "Not enough {counter} for that."
plain.too_high: "{counter} cannot go above {limit}."
plain.too_low: "{counter} cannot go below {limit}."
plain.not_a_number: That needs a whole number.

plain.label.step: "the move to {step}"
plain.label.end: the end of the game
plain.label.draw: "the draw from {deck}: {card}"
plain.label.counter: "the change of {counter} to {value}"

plain.view.counters: Counters
plain.view.deck: "{deck}: {count:card|cards} left"
plain.view.over: The end
plain.view.next: "Next: {step}"
plain.view.no_notes: No notes.
plain.view.corrections: Corrections
plain.view.go_to: Go to a step
plain.view.step: Step
plain.view.set: "Set {counter}"
plain.view.do.step: "Go on to: {step}"
plain.view.do.end: End the game
plain.view.do.start: Start the scene
plain.view.do.cut: Cut the scene
plain.view.do.draw: Draw from {deck}
plain.view.do.raise: Raise {counter}
plain.view.do.lower: Lower {counter}
plain.view.counter: "{counter} at {value}"

plain.story.drawn: "From {deck}: {card}"
plain.story.counted: "{counter} at {value}."
plain.story.phrase: "“{phrase}”"
