# What the tagger learns this tool's sentences from. Model-written. docs/training.md has the format.
actions:
  start_encounter:
    slots: {new: name}
    needs: [new]
    weight: 0.7
    patterns: |
      (start|begin|run|load|launch|bring up|kick off) the {encounter:new} (encounter|fight|battle)
      (start|begin|run|load) [the] encounter [called|named] {encounter:new}
      time for the {encounter:new} encounter
  prepare_encounter:
    slots: {new: name, count: count, amount: value, armour: armour, title: encounter}
    needs: [new, title]
    weight: 0.5
    patterns: |
      (prepare|prep|plan|line up) <creatures> [with <n> {hit_points} [each]] for the {encounter:title} (encounter|fight)
      (add|put) <creatures> [with <n> {hit_points} [each]] (to|in) the {encounter:title} encounter
  remove_encounter:
    slots: {new: name}
    needs: [new]
    irrevocable: yes
    weight: 0.3
    patterns: |
      (remove|delete|scrap|get rid of) the {encounter:new} encounter

lists:
  encounter: [ambush, bridge, crypt, goblin ambush, throne room, boss, wolf den, bar brawl, final, "{noun}", "{monster}", "{noun} {noun}"]
