intents:
  add_note:
    data:
      - sentences: ["note [that] {text}"]
        metadata: {typed: true}
      - sentences: ["private note [that] {text}"]
        slots: {private: 1}
        metadata: {typed: true}
  edit_note:
    data:
      - sentences: [make the last note private]
        slots: {private: 1}
        metadata: {addressed: true}
      - sentences: [make the last note public]
        slots: {private: 0}
        metadata: {typed: true}
  remove_note:
    data:
      - sentences: [delete the last note]
        metadata: {typed: true}
  read_notes:
    data:
      - sentences: [read the notes]
        metadata: {addressed: true}
  recap:
    data:
      - sentences: [what happened last time]
        metadata: {addressed: true}
