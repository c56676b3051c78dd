# What the tagger learns this tool's sentences from. Model-written. docs/training.md has the format.
actions:
  add_condition:
    slots: {who: owner, thing: name, rounds: rounds, but: but}
    needs: [who, thing]
    weight: 6
    patterns: |
      <who> (is|is|is now|gets|becomes|has been|is also|is currently|ends up|are|got) <condition> [<lasting>]
      <who> (is|gets) <condition> by (<helper>|the {weapon_word}|the {noun}) [<lasting>]
      <who>'s [now] <condition> [<lasting>]
      <who> (is|gets) (<condition> and <condition>|<condition>, <condition> and <condition>) [<lasting>]
      <who> (falls|drops|goes|is knocked|gets knocked|lands|is left|turns) {fallen:thing} [<lasting>]
      <who>, (you're|you are) [now|currently] <condition> [<lasting>]
      (you're|you are) [now] <condition>[ <lasting>], <who>
      <striker> (knocks|leaves|renders|makes|turns) <who> ({fallen:thing}|<condition>) [<lasting>]
      <striker> {inflicts:thing} <who> [<lasting>]
      (mark|make|set|flag|tag) <who> [as] <condition> [<lasting>]
      (give <who> the <condition> condition|add <condition> to <who>|put <condition> on <who>|apply <condition> to <who>) [<lasting>]
      <who> (has|gains|gets|is under) the <condition> (condition|effect|status) [<lasting>]
      <who> (fails|fails the save|rolls a <other_n>) and is <condition> [<lasting>]
      <lasting>, <who> is <condition>
      <all_but> (is|are) <condition> [<lasting>]
      <someone> (is|are|am) <condition> [<lasting>]
      <who> is <condition> {open_ended:unsupported}
      <who> is <condition>
      <who> (is|gets) (knocked|left|rendered) {fallen:thing}
      (knocks|knocking|leaves|leaving) <who> ({fallen:thing}|<condition>)
    then: |
      (so is|as is|same for) <name>
      <name> (too|as well|is too)
  remove_condition:
    slots: {who: owner, thing: name, but: but}
    needs: [who]
    weight: 2.5
    patterns: |
      <who> (is no longer|is no longer|are no longer|stops being|isn't|is not|'s no longer|'s not) <condition> [any more|anymore|now|any longer]
      <who> (isn't|is not) <condition> (any more|anymore|any longer)
      <who> is no longer <condition> (or|and|nor) <condition>
      <who>, (you're|you are) (no longer <condition>|not <condition> any more)
      <who> (recovers from|shakes off|throws off|is cured of|is free of|breaks free of|gets over|snaps out of|loses|saves against) (being <condition>|the {ailment:thing}|the <condition> condition)
      <who> (gets up|stands up|stands) from {fallen:thing}
      (remove|clear|take|lift|drop|end|cure) (<condition>|the <condition> condition|the {ailment:thing}) (from|off|on) <who>
      (the {ailment:thing}|<condition>) (wears off|ends|is over|fades|is gone) (on|for|from) <who>
      <name>'s {ailment:thing} (wears off|ends|is over|is gone|is cured)
      <helper> cures <name>'s {ailment:thing}
      (clear|remove|end) all [of] (<name>'s conditions|[the] conditions (on|from) <who>)
      <who> has no [more] conditions [any more|now]
      {nobody:everyone} is <condition> (any more|anymore|any longer)
      <who> (shakes off|throws off|recovers from|is cured of|breaks|ends|drops|loses) (the|his|her) {ailment:thing}
      <who> is no longer <condition>
  remind:
    slots: {who: owner, text: text}
    needs: [who, text]
    weight: 1.5
    patterns: |
      <on_turn>[,] (remind me|remind us|tell me|say|give me a reminder) (that <text>|that <text>|to {errand:text}|about {topic:text})
      (remind me|remind us|tell me) <on_turn> (that <text>|to {errand:text}|about {topic:text})
      remind me (that <text>|to {errand:text}|about {topic:text}) <on_turn>
      [add a|set a] reminder (for <name>'s turn|<on_turn>)(:|,| that) <text>
      remind <name> on (his|her|their) [next] turn (that <text>|to {errand:text})

rules:
  condition: "{condition:thing}"
  lasting: "(for {small:rounds} [more] (rounds|rounds|turns)|for {one:rounds} (round|turn)|for the next {small:rounds} rounds|, {small:rounds} rounds|until (the end of|) (his|her|their|its) {next:rounds} turn)"
  on_turn: "((on|at the start of|during|at|before) <name>'s [next] (turn|turn|go)|when (it's <name>'s turn|<name> is up|<name> goes|we get to <name>|<name>'s turn (starts|comes)))"

lists:
  condition: [prone, prone, poisoned, poisoned, stunned, blinded, charmed, deafened, frightened, grappled, incapacitated, invisible, paralyzed, paralysed, petrified, restrained, unconscious, exhausted, on fire, bleeding, burning, blessed, cursed, hasted, slowed, concentrating, raging, asleep, dazed, confused, hexed, marked, shaken, sickened, entangled, frozen, flying, dodging, silenced, weakened, pinned, blind, deaf, afraid, terrified, drunk, inspired, enraged, staggered, dying, stable, surprised, off balance, in cover, knocked out, webbed, diseased, vulnerable, distracted, disarmed, tied up, flat-footed, held, banished, shielded, wet, "concentrating on {noun}", "{participle}", "{participle}", "{participle}"]
  fallen: [prone, prone, unconscious, asleep, invisible, blind]
  inflicts: [poisons, stuns, blinds, charms, frightens, grapples, paralyzes, restrains, curses, blesses, entangles, petrifies]
  ailment: [poison, stun, charm, fear, curse, grapple, paralysis, blindness, haste, blessing, rage, hex, invisibility, bleeding, concentration]
  open_ended: ["for {length}", "for {length}", until dawn, until she saves, for the rest of the day]
  next: [next]
  nobody: [nobody, no one]

known: {thing: [condition, fallen, ailment]}
