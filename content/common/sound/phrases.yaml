intents:
  play_sound:
    data:
      - sentences: ["play the {sound}", "play [some] {sound} [sounds]"]
        metadata: {addressed: true}
  stop_sound:
    data:
      - sentences: ["stop the (background|sound|{sound})"]
        metadata: {addressed: true}
  sound_softer:
    data:
      - sentences: ["turn the (background|{sound}) down"]
        metadata: {addressed: true}
  sound_louder:
    data:
      - sentences: ["turn the (background|{sound}) up"]
        metadata: {addressed: true}
