intents:
  stop_the_game:
    data:
      - sentences: [stop the game]
        metadata: {anywhere: true}
  resume:
    data:
      - sentences: [resume the game]
      - sentences: ["resume [play]", continue the game]
        metadata: {addressed: true}
  drop_scene:
    data:
      - sentences: [drop this scene, drop the scene]
        metadata: {addressed: true}
  end_evening:
    data:
      - sentences: [end the evening]
        metadata: {addressed: true}
