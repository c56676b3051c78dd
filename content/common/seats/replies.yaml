seat_taken: "{name}'s phone has joined."
seat_moved: "{name}'s seat has moved to another phone."
