# The replies of any pack that has no Python. The pack's own words only ever fill a gap.
plain.words: "{text}"
plain.welcome: "{title}. To begin, say: next step."
plain.welcome_players: "{title}. First name the players: say, the players are, and their names. Then say: next step."
plain.where: "Step {number} of {count}: {step}"
plain.the_end: "That is the end of {title}."
plain.is_over: The game is over.
plain.no_earlier_step: There is no earlier step.
plain.no_such_step: There is no step of that name.
plain.not_in_this_step: That is not part of this step.
plain.which: "Say which {kind}. This game has: {names}."
plain.which_player: Say which player.
plain.no_players: "No players have been named. Say: the players are, and their names."

plain.scene_ready: {say: Start the scene when you are ready., brief: ""}
plain.scene_started: {say: The scene begins., teach: "The timer only advises. When it is done, say: cut the scene."}
plain.scene_cut: {say: The scene is over., teach: "To go on, say: next step."}
plain.timer_started: The timer is running.
plain.leave_early: This step has time left. Shall I move on?
plain.waiting: "To go on, say: next step."
plain.waiting_for_timer: "To go on, say: start the scene."
plain.scene_dropped: That scene is left behind.
plain.scene_running: The scene is running.
plain.leave_scene: The scene is still running. Shall I move on?
plain.no_scene_here: This step has no timed scene.
plain.no_scene_running: No scene is running.

plain.deck_empty: "No cards are left in {deck}."
plain.nothing_drawn: "Nothing has been drawn from {deck}."
plain.shuffled: "I have shuffled {deck}."
plain.no_card: No card has been drawn.
plain.passed: The next player takes this card.
plain.passed_to: "{name}, it comes to you."
plain.struck: That card is gone.
plain.card_help: You can also pass the card on, or strike out the card.

plain.players_first: "This game is for {numbers} players. Say: the players are, and their names. Then say: deal the roles."
plain.wrong_number: "This game is for {numbers} players, and I know of {count}. Add or remove a player, then say: deal the roles."
plain.dealt: "I have dealt to {count:player|players}. Look at your own phone, and show nobody."
plain.spare: "{count:role is|roles are} set aside, unseen."
plain.not_dealt: "No roles have been dealt. Say: deal the roles."
plain.leave_undealt: No roles have been dealt. Shall I move on?
plain.deal_again: Everyone has a role already. Shall I deal again?
plain.call_again: "To start the night again, say: call the night."

plain.faces: "{faces}, for {total}."
plain.total: "{total}."
plain.unclear_number: "Say plus or minus, as in: minus two. Or say how many dice, as in: with three dice."
plain.bad_dice: "I cannot roll that: {cause}."
plain.table_help: "For a random table, say: roll on, and its name."

plain.counter: "{counter} at {value}."
plain.player_counter: "{name}'s {counter} at {value}."
plain.whose: "{name}'s {counter}"
plain.counter_help: You can also raise or lower a counter, by its name.
plain.not_enough: "Not enough {counter} for that."
plain.fixed_counter: The game's own counters are public, and only its pack can rename or remove them.
plain.too_high: "{counter} cannot go above {limit}."
plain.too_low: "{counter} cannot go below {limit}."
plain.not_a_number: That needs a whole number.

plain.label.step: "the move to {step}"
plain.label.timer: "the start of the timer for {step}"
plain.label.cue: "a cue in {step}"
plain.label.roll: "the roll for {roll}"
plain.label.end: the end of the game
plain.label.draw: "the draw from {deck}: {card}"
plain.label.counter: "the change of {counter} to {value}"

plain.view.deck: "{deck}: {count:card|cards} left"
plain.view.over: The end
plain.view.next: "Next: {step}"
plain.view.no_notes: No notes.
plain.view.corrections: Corrections
plain.view.go_to: Go to a step
plain.view.step: Step
plain.view.do.step: "Go on to: {step}"
plain.view.do.end: End the game
plain.view.do.start: Start the scene
plain.view.do.cut: Cut the scene
plain.view.do.draw: Draw from {deck}
plain.view.do.pass_card: Pass the card on
plain.view.do.strike_card: Strike out the card
plain.view.do.deal: Deal the roles
plain.view.do.call_roles: Call the night again
plain.view.do.roll: Roll {roll}
plain.view.tables: Random tables
plain.view.result: Last result
plain.view.cue: "At {time}: {text}"
plain.view.names: Who is playing? Give their names, with commas between.
plain.view.names_for_roles: Who is playing? Give {numbers} names, with commas between. Leave yourself out.
plain.view.other_number: This game is for {numbers} players, and has {count}. Add names here, or remove one under Players and seats.
plain.view.names_field: The players
plain.view.roles: Who is who
plain.view.role: "Your role: {role}"
plain.view.no_role: joined after the deal
plain.view.spare: Set aside
plain.view.known: "{role}: {names}."
plain.view.none_known: "{role}: nobody else."

plain.story.drawn: "From {deck}: {card}"
plain.story.counted: "{counter} at {value}."
plain.story.player_counted: "{name}'s {counter} at {value}."
plain.story.dealt: "{name}: {role}."
plain.story.result: "{text}"
plain.story.phrase: "“{phrase}”"
