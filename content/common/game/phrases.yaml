intents:
  undo:
    data:
      - sentences: ["undo [that]", undo the last move]
        metadata: {dialogue: true}
  redo:
    data:
      - sentences: ["redo [that]"]
        metadata: {dialogue: true}
