undone: "Undone: {move}."
undone_many: "{count:move|moves} undone, back to before: {move}."
redone: "Redone: {move}."
private_note: a private note
something_private: something private
nothing_to_undo: There is nothing to undo.
nothing_to_redo: There is nothing to redo.
name_like_wake_word: "{name} sounds like my wake word. Choose another name."
name_like_command: "{name} sounds like the command: {command}. Choose another name."
