# What can be said in Cold Soldier. Help and the phrase sheet show the first sentence of each group.
language: en

intents:
  # Setting up
  set_up:
    data:
      - sentences: [create the Soldier]
  choose_death:
    data:
      - sentences: ["[death by|died of|died by] {death}"]
        metadata: {answer: true}
  choose_company:
    data:
      - sentences: ["{company}"]
        metadata: {answer: true}
  choose_master:
    data:
      - sentences: ["{master}"]
        metadata: {answer: true}
  choose_era:
    data:
      - sentences: ["[in] the {era}"]
        metadata: {answer: true}
  write_weapon:
    data:
      - sentences: ["weapon {text}", "the weapon is {text}"]
        metadata: {typed: true}
  write_setting:
    data:
      - sentences: ["setting {text}", "the setting is {text}"]
        metadata: {typed: true}
  write_agenda:
    data:
      - sentences: ["agenda {text}"]
        metadata: {typed: true}
  choose_deck:
    data:
      - sentences: ["use real cards", "(we have|we are using|we're using) real cards"]
        slots: {deck: real}
      - sentences: [you deal the cards]
        slots: {deck: companion}
        metadata: {addressed: true}
  keep_memories:
    data:
      - sentences: ["write down [the|my] memories", "write [the|my] memories down"]
        slots: {writing: "on"}
        metadata: {addressed: true}
      - sentences: ["don't write down [the|my] memories", "stop writing [down] [the|my] memories"]
        slots: {writing: "off"}
        metadata: {addressed: true}

  # A turn
  draw:
    data:
      - sentences: [draw, "draw (a|the|my) card"]
      - sentences: ["draw (again|a new card|the cards|five cards)"]
        metadata: {addressed: true}
  deal_obstacle:
    data:
      - sentences: ["(deal|draw) the obstacle"]
      - sentences: [deal]
        metadata: {addressed: true}
  use_weapon:
    data:
      - sentences: ["use (the|my) weapon"]
  aim_weapon:
    data:
      - sentences: ["use (the|my) weapon on <card_or_rank>"]
      - sentences: ["weapon (on|against|to) <card_or_rank>"]
        metadata: {typed: true}
  remember:
    data:
      - sentences: [remember]
      - sentences: ["I remember [something]", recall a memory]
        metadata: {addressed: true}
      - sentences: ["remember {text}"]
        metadata: {typed: true}
  resist:
    data:
      - sentences: [resist, resist the command]
      - sentences: ["resist with (<card_or_rank>|the {extreme:card} [card])"]
      - sentences: [I resist]
        metadata: {addressed: true}
  end_turn:
    data:
      - sentences: ["end (the|my) turn"]
      - sentences: ["end the turn and discard (<card_or_rank>|the {extreme:card} [card])"]
      - sentences: [end turn, accept the result, finish the turn]
        metadata: {addressed: true}
  # Answers "which card?", and with real cards tells what was drawn.
  name_card:
    data:
      - sentences: ["the {card}", "{card}", "the {held:card}"]
        metadata: {answer: true}
      - sentences: ["the {extreme:card} [card|one]"]
        metadata: {answer: true}
      - sentences: ["[the] {card} [and] [the] {card:card2} [[and] [the] {card:card3}]"]
        metadata: {answer: true}
      - sentences:
          - "[the] {card} [the] {card:card2} [the] {card:card3} [and] [the] {card:card4} [[and] [the] {card:card5}]"
        metadata: {typed: true}

  # The ending
  call_endgame:
    data:
      - sentences: ["call [for] the <endgame>"]
      - sentences: ["call <endgame>"]
        metadata: {addressed: true}
  agree:
    data:
      - sentences: [agreed, I agree, "(begin|start) the <endgame>"]
        metadata: {answer: true}
  one_more_turn:
    data:
      - sentences: [one more turn]
  choose_stake:
    data:
      - sentences: ["{stake}"]
        metadata: {answer: true}
      - sentences: ["the stake is {stake}", "change the stake to {stake}"]
  final_death:
    data:
      - sentences: [lay the Soldier to rest]
      - sentences: ["[the] final death"]
        metadata: {answer: true}
  sequel:
    data:
      - sentences: ["(start|play) (a|the) sequel"]

  # Asking
  show_table:
    data:
      - sentences: ["<what_is> on the table"]
  show_hold:
    data:
      - sentences: ["<what_is> in my hold"]
      - sentences: ["<what_is> in the (soldier's|soldiers) hold"]
        metadata: {addressed: true}
  show_master_hold:
    data:
      - sentences: ["<what_is> in the (game master's|GM's|dark master's|master's) hold"]
  show_memories:
    data:
      - sentences: [what do I remember]
      - sentences: ["what was (my|the) last memory"]
        slots: {which: last}
        metadata: {addressed: true}
  show_deck:
    data:
      - sentences: ["how many cards are (left|in the deck)"]
  show_sheet:
    data:
      - sentences: ["<what_is> on (my|the) [character] sheet", "<what_is> my weapon"]
        metadata: {addressed: true}
  show_stake:
    data:
      - sentences: ["<what_is> at stake"]
        metadata: {addressed: true}

  # Corrections
  correct_sheet:
    data:
      - sentences: ["change the death to {death}"]
        metadata: {addressed: true}
      - sentences: ["change the company to {company}"]
        metadata: {addressed: true}
      - sentences: ["change the [dark] master to {master}"]
        metadata: {addressed: true}
      - sentences: ["change the era to the {era}"]
        metadata: {addressed: true}
  edit_memory:
    data:
      - sentences: ["memory {memory:number} {text}"]
        metadata: {typed: true}
  erase_memory:
    data:
      - sentences: ["erase memory {memory:number}"]
        metadata: {addressed: true}

expansion_rules:
  what_is: "(what's|what is|whats)"
  endgame: "(endgame|end game)"
  card_or_rank: "(the {card}|the {rank})"

lists:
  death:
    values: [disease, murder, suicide, {in: "[an] accident", out: accident}]
  company:
    values:
      - {in: "[serves] alone", out: alone}
      - {in: "([in] a small group|small group)", out: group}
      - {in: "([in] a horde|horde)", out: horde}
  master:
    values:
      - {in: "(a genius scientist|[a|genius] scientist)", out: scientist}
      - {in: "(a powerful sorcerer|[a|powerful] sorcerer)", out: sorcerer}
      - {in: "(a vengeful god|(a|vengeful) god)", out: god}
  era:
    values: [present, past]
  stake:
    values:
      - {in: "(a cherished thing|cherished thing|something cherished)", out: cherished}
      - {in: "(a regret|regret)", out: regret}
      - {in: unfinished business, out: business}
  extreme:
    values: [lowest, highest]
  memory:
    range: {from: 1, to: 180}
  # Filled in during play: "the king" for the king in the Soldier's hold.
  held: {values: []}
  topic:
    values:
      - {in: "(the game|cold soldier)", out: game}
      - {in: "(setting up|set up|setup|set-up)", out: set_up}
      - {in: "[the] soldier", out: soldier}
      - {in: "(the dark master|the master|the agenda)", out: master}
      - {in: "(a turn|the turn|turns)", out: turn}
      - {in: "(the obstacle|obstacles)", out: obstacle}
      - {in: "(drawing|the draw|ties)", out: drawing}
      - {in: "(the weapon|weapons|my weapon)", out: weapon}
      - {in: "(remembering|memories|memory|remember)", out: memories}
      - {in: "(the hold|holds|my hold)", out: hold}
      - {in: "(resisting|resistance|resist)", out: resisting}
      - {in: "(success|succeeding)", out: success}
      - {in: "(failure|failing)", out: failure}
      - {in: "[the] joker", out: joker}
      - {in: "(calling the <endgame>|one more turn)", out: calling}
      - {in: "(the <endgame>|<endgame>)", out: endgame}
      - {in: "(the stake|[the] stakes)", out: stake}
      - {in: "(poker hands|poker|the showdown)", out: hands}
      - {in: "[the] final death", out: final_death}
      - {in: "(sequels|the sequel|a sequel)", out: sequels}
      - {in: "[the] deck", out: deck}
      - {in: real cards, out: real_cards}
  rank:
    values:
      - {in: "(two|2)", out: two}
      - {in: "(three|3)", out: three}
      - {in: "(four|4)", out: four}
      - {in: "(five|5)", out: five}
      - {in: "(six|6)", out: six}
      - {in: "(seven|7)", out: seven}
      - {in: "(eight|8)", out: eight}
      - {in: "(nine|9)", out: nine}
      - {in: "(ten|10)", out: ten}
      - {in: "jack", out: jack}
      - {in: "queen", out: queen}
      - {in: "king", out: king}
      - {in: "ace", out: ace}
  card:
    values:
      - {in: "(two|2) of spades", out: 2S}
      - {in: "(three|3) of spades", out: 3S}
      - {in: "(four|4) of spades", out: 4S}
      - {in: "(five|5) of spades", out: 5S}
      - {in: "(six|6) of spades", out: 6S}
      - {in: "(seven|7) of spades", out: 7S}
      - {in: "(eight|8) of spades", out: 8S}
      - {in: "(nine|9) of spades", out: 9S}
      - {in: "(ten|10) of spades", out: 10S}
      - {in: "jack of spades", out: JS}
      - {in: "queen of spades", out: QS}
      - {in: "king of spades", out: KS}
      - {in: "ace of spades", out: AS}
      - {in: "(two|2) of hearts", out: 2H}
      - {in: "(three|3) of hearts", out: 3H}
      - {in: "(four|4) of hearts", out: 4H}
      - {in: "(five|5) of hearts", out: 5H}
      - {in: "(six|6) of hearts", out: 6H}
      - {in: "(seven|7) of hearts", out: 7H}
      - {in: "(eight|8) of hearts", out: 8H}
      - {in: "(nine|9) of hearts", out: 9H}
      - {in: "(ten|10) of hearts", out: 10H}
      - {in: "jack of hearts", out: JH}
      - {in: "queen of hearts", out: QH}
      - {in: "king of hearts", out: KH}
      - {in: "ace of hearts", out: AH}
      - {in: "(two|2) of diamonds", out: 2D}
      - {in: "(three|3) of diamonds", out: 3D}
      - {in: "(four|4) of diamonds", out: 4D}
      - {in: "(five|5) of diamonds", out: 5D}
      - {in: "(six|6) of diamonds", out: 6D}
      - {in: "(seven|7) of diamonds", out: 7D}
      - {in: "(eight|8) of diamonds", out: 8D}
      - {in: "(nine|9) of diamonds", out: 9D}
      - {in: "(ten|10) of diamonds", out: 10D}
      - {in: "jack of diamonds", out: JD}
      - {in: "queen of diamonds", out: QD}
      - {in: "king of diamonds", out: KD}
      - {in: "ace of diamonds", out: AD}
      - {in: "(two|2) of clubs", out: 2C}
      - {in: "(three|3) of clubs", out: 3C}
      - {in: "(four|4) of clubs", out: 4C}
      - {in: "(five|5) of clubs", out: 5C}
      - {in: "(six|6) of clubs", out: 6C}
      - {in: "(seven|7) of clubs", out: 7C}
      - {in: "(eight|8) of clubs", out: 8C}
      - {in: "(nine|9) of clubs", out: 9C}
      - {in: "(ten|10) of clubs", out: 10C}
      - {in: "jack of clubs", out: JC}
      - {in: "queen of clubs", out: QC}
      - {in: "king of clubs", out: KC}
      - {in: "ace of clubs", out: AC}
      - {in: joker, out: joker}
