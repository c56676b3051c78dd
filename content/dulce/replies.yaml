# Everything that the companion says in Dulce et Decorum, and the words on its pages.
# `brief` replaces a reply after "be brief"; `teach` is added the first time, while teaching.
# A key that ends in .again replaces its reply after the first time in a game.
# Keys that start with view. are only ever shown, and view.secret. only to the game master.

help: You can also go back a step, skip this step, or say explain corrections.

# The running order
step.welcome:
  say: Welcome to Dulce et Decorum, by Troels Ken Pedersen. It holds bigotry, abuse of power and suicide.
  brief: Dulce et Decorum holds bigotry, abuse of power and suicide.
step.readers:
  say: "To read aloud yourselves, say: companion, we read the facts and poems."
  brief: ""
step.willing: If everyone is willing, say next step.
step.war-talk:
  say: "Warm-up one. What does the Great War bring to mind? Nobody has to be accurate."
  brief: "Warm-up one: talk about the war."
step.counting:
  say: "Warm-up two. Eyes shut, count to thirteen as a group, never twice running. At a clash or a pattern, begin again."
  brief: "Warm-up two: count to thirteen."
step.word-chain:
  say: "Warm-up three: word association, four times round, from: machine gun."
  brief: "Warm-up three: word association, from machine gun."
step.valley:
  say: "Warm-up four. Describe an English river valley in summer, two sentences each. Build on the last speaker, and judge nothing."
  brief: "Warm-up four: the river valley."
step.first-facts:
  say: "Warm-up five: four facts. Read any text once for sense, once for sound, then slowly aloud."
  brief: "Warm-up five: four facts."
step.safety: >-
  Warm-up six is a rehearsal. Anyone can halt play, at any moment, with no reason given. Try it now: stop
  the game. Then say: companion, resume the game.
step.rehearsed: That was the rehearsal. It works the same way all evening.
step.meditation: Warm-up seven is a guided meditation.
step.casting:
  say: "Casting. Read only your primary. Sit in this order from the game master: {names}."
  brief: "Casting. Sit in this order from the game master: {names}."
  teach: On your sheet, bold type is true now, and small print may come true.
step.nightmares:
  say: >-
    Christmas 1915. {name} has nightmares, and turns to {home}. Read out Confirm Your Belief in Christ, and
    play it. To end any scene, say: cut the scene.
  brief: "The prologue: {name}'s nightmares."
step.farewells:
  say: The farewells, each to the friend at home.
  brief: The farewells.
step.station:
  say: A London station, in winter. Describe the crowd, and yourself in it.
  brief: The station.
step.train:
  say: On the train. Take a colour each, and introduce your secondaries.
  brief: On the train.
step.column:
  say: "{name}'s player has: {names}."
  brief: ""
step.column.again:
  say: "{name}'s: {names}."
  brief: ""
step.silence:
  say: A silence. At the bell, say next step.
  brief: A silence.
step.silence.again: A silence.
step.poets: "Could {names} have written this?"
step.first-break: Take a short break.
step.second-break: Take a short break.
step.intro: Set {number}.
step.specials: "New cards: {titles}."
step.price_of_love:
  say: Love brings harm if the beloved dies.
  brief: ""
step.first_layout:
  say: >-
    Work in your fact, or a black card turns red. Kill nobody who has a name. A heroic effort turns a red
    card black, and costs one harm. Tell me: fact played by {name}, or, heroic effort for {name}. When
    ready, say start the scene.
  brief: A heroic effort costs one harm.
  teach: I will only tick.
step.last_layout: The primaries are among them.
step.war: The scene begins.
step.owed:
  say: "Not yet played: {facts}. Correct me, or at next step each turns a black card red."
  brief: "Not yet played: {facts}."
  teach: Say, all facts played, if they were.
step.owed.again: "Not yet played: {facts}."
step.dealt: The cards are dealt.
step.dealt_anew: "The cards are dealt: {count}."
step.first_casualties:
  say: Say, turn the next column.
  brief: ""
  teach: If you dealt real cards, just say, red card for, and each name.
step.real_cards:
  say: "Shuffle and deal: {count}. Name each red, as in, red card for {name}."
  brief: "Shuffle and deal: {count}."
step.real_cards.again: "Shuffle and deal: {count}."
step.scenes:
  say: "A casualty's player decides the fate: killed, wounded, or broken down."
  brief: ""
  teach: Tell me the name, and then, is killed, is wounded, or is broken down.
step.coping:
  say: Coping.
  brief: ""
  teach: Each primary names one card, and plays its scene with a friend.
step.first_coping:
  say: "Each special card can be taken only once. Say: {name} plays, and the card."
  brief: ""
step.interlude: An interlude.
step.hush: Thank you.
step.friends:
  say: >-
    The rules change. In the last set, primaries draw casualty cards too. There are no facts or heroic
    efforts. Describe only your own characters. Primaries may now be friends, and cope together. Each may
    first make one friend, without harm.
  brief: >-
    The rules change: primaries are at risk, and may be friends. Each may now make one friend, without harm.
step.rest-of-war:
  say: "The epilogue. Tell the rest of the war for: {names}."
  brief: "The epilogue: the rest of the war."
step.no_survivors: The epilogue. No primary is known to have survived.
step.homecomings: The homecomings.
step.last-poem: ""
step.debriefing: The story is over. Tell each other how it was. It is all right to be shaken, or to feel fine.
step.over: That is the end of the evening. Thank you.
step.dropped: No harm comes of it.

title.welcome: the welcome
title.war-talk: warm-up one, talking about the war
title.counting: warm-up two, counting to thirteen
title.word-chain: warm-up three, word association
title.valley: warm-up four, the river valley
title.first-facts: warm-up five, the first facts
title.safety: warm-up six, the safety phrase
title.meditation: warm-up seven, the meditation
title.casting: casting
title.nightmares: the prologue, nightmares
title.farewells: the prologue, farewells
title.station: the prologue, the station
title.train: the prologue, friends on the train
title.brooke-silence: the prologue, silence
title.brooke: the prologue, poems
title.first-break: the first break
title.second-break: the second break
title.in_set: set {number}, {part}
title.intro: the introduction
title.facts: the facts
title.layout: before the war scene
title.war: the war scene
title.owed: unplayed facts
title.casualties: the casualty cards
title.scenes: the casualty scenes
title.coping: coping
title.silence: before the poem
title.poem: the poem
title.interlude: an interlude
title.friends: new friends
title.rest-of-war: the epilogue, the rest of the war
title.homecomings: the epilogue, homecomings
title.last-silence: the epilogue, silence
title.last-poem: the epilogue, the last poem
title.debriefing: the debriefing
title.over: the end

status.step: "{title}."
status.turn: It is {turn}.
turn.next: "{name}'s scene."
turn.player: "{name}'s turn"
turn.scene: "{name}'s scene"
turn.column: "{name}'s column"
turn.casualty: the scene for {name}
turn.nobody: nobody's turn in particular
home.friend: the friend at home
home.returns: "{name} comes home."
home.dead: "{name} does not come home. {name}'s player frames a scene for {home}."
home.untold: "{name}'s player frames the scene at home."

# Facts
facts.holder: For {name}.
facts.not_all_bad:
  say: "For {name}: It's Not All Bad, to read in silence."
  brief: "For {name}: It's Not All Bad."
  teach: It asks you to bring one small comfort into the scene.
facts.not_all_bad.again: "For {name}: It's Not All Bad."
facts.entry: "{fact} for {name}"
facts.now_holds: "{name} now has: {fact}."
facts.still_owed: "Still owed: {names}."
facts.none_owed: No fact is owed.
facts.forced: "That adds {count:red card|red cards}."
fact.fact-1a: Trenches
fact.fact-1b: Trench Systems
fact.fact-1c: Casualty Clearing Stations
fact.fact-2a: Patrols and Raids
fact.fact-2b: Flares
fact.fact-2c: Shell Shock
fact.fact-3a: Trench Food
fact.fact-3b: Hygiene
fact.fact-3c: Chlorine Gas
fact.fact-4a: Undermining
fact.fact-4b: Phosgene Gas
fact.fact-4c: Bully Beef
fact.not-all-bad: It's Not All Bad

# Casualties
cards.count: "{reds:red|red}, {blacks:black|black}"
cards.now: "Casualty cards: {count}."
cards.names: "{names}."
cards.one_black: Black.
cards.both_black: Both black.
cards.all_black: All black.
cards.one_red: Red.
cards.both_red: Both red.
cards.all_red: All red.
cards.red_for: "Red for {names}."
cards.nobody: Nobody is left to draw a casualty card.
cards.all_turned: {say: That is every card., brief: ""}
cards.last_turned: {say: That is every card. Say next step., brief: ""}
cards.all_named: That is every red card.
scenes.friend:
  say: "The scene for {name}, framed by the player of {players}."
  brief: "{name}, framed by {players}."
scenes.friend.again: "{name}, framed by {players}."
scenes.friendless:
  say: "The scene for {name}. The game master frames it, at the clearing station."
  brief: "{name}, framed by the game master."
scenes.friendless.again: "{name}, at the clearing station."
scenes.primary: "{name}'s player tells {name}'s fate."
scenes.missing: "{name} is reported missing on patrol. There is no scene."
fate.told: "{name} {fate}."
fate.killed: was killed
fate.wounded: was wounded, and sent home
fate.broken: broke down
fate.missing: went missing on patrol
fate.untold: was lost to the war

# Harm
harm.choose: "{name} takes harm. Lust for life, or belief?"
harm.reread: {say: Reread your sheet., brief: ""}
harm.heroic: "{name}'s heroic effort costs one harm."
harm.already: "{name} has just taken that harm. For another, say it again."
harm.love: "{name} loved {beloved}."
harm.out: "{name} is out of play."
harm.out_now: "{name} is out of play. {name}'s player tells how."
harm.back: "{name} is back in play."
mourning.given_back: "{name}'s harm for Love is given back, so {change}"
mourning.not_owed: "{name} no longer takes harm for Love"
mourning.not_known: "{name} no longer mourns. Set the track, if a harm for Love still stands"
track.level: "{name}'s {track} is now {level}"
track.now: "{change}."
track.belief: belief in {creed} {level}
track.no_belief: no belief
creed.christ: Christ
creed.england: England
creed.friendship: friendship

# Friends and coping
friends.turn:
  say: "Each primary makes a friend in another player's column. Say: {name} makes friends with, and the name."
  brief: "{name}'s turn."
  teach: Then play the scene.
friends.turn.again: "{name}'s turn."
friends.made: "{name} and {friend} are friends."
friends.ended: "{name} and {friend} are no longer friends."
coping.turn:
  say: "{name} can play: {titles}."
  brief: "{name}'s turn."
coping.turn.again:
  say: "{name} has: {titles}."
  brief: "{name}'s turn."
coping.can_play: "{name} can play: {titles}."
coping.same_scene: "In the same scene, {name} can play: {titles}."
coping.no_cards:
  say: "{name} has no card to play, and faces one harm."
  brief: "{name} has no card to play."
coping.may_offer:
  say: Or cope together with {names}.
  brief: ""
coping.can_offer: Or cope together with {names}.
coping.together: "{names} cope together."
coping.all_done: Everyone has coped.
coping.played: No harm to {name}.
coping.took: "{title} goes to {names}."
coping.strengthened: "{name}'s belief is strong again."
coping.crowned: "{name} now has strong belief in Christ."
coping.loves: "{name} loves {beloved}."
coping.returned: "{title} is back on the table."

card.confirm: Confirm Belief
card.strengthen: Strengthen Belief
card.new-friendship: New Friendship
card.none: no card
card.gallows-humour: Gallows Humour
card.homesickness: Homesickness
card.sex: Sex
card.chemical-comfort: Chemical Comfort
card.love: Love
card.idol: Love as an Idol
card.recklessness: Recklessness
card.hate: Hate
card.inhumanity: Inhumanity
card.anger: Anger Against the War
card.crown: the Crown of Thorns

needs.gallows-humour: Needs strong lust for life
needs.homesickness: Needs only a friend
needs.sex: Needs only a friend
needs.chemical-comfort: Not with strong belief
needs.love: If the beloved dies, you take harm
needs.recklessness: Not with strong belief
needs.hate: Not with strong lust for life
needs.inhumanity: Not with strong lust for life
needs.anger: Not with strong belief, Hate or Inhumanity
needs.crown: Not with strong belief in England or friendship

# The printed cards describe their scenes.
scene.confirm: {say: "", teach: "A friend agrees that the belief holds."}
scene.strengthen: {say: "", teach: "A friend answers the doubts."}
scene.gallows-humour: {say: "", teach: "Tell a friend a dreadful joke."}
scene.homesickness: {say: "", teach: "Show a friend your pictures from home."}
scene.sex: {say: Play only the moment when you both know., brief: ""}
scene.chemical-comfort: {say: "", teach: "Share the stolen rum, or whatever you have."}
scene.love: {say: "", teach: "Say that you could not go on without them."}
scene.recklessness: {say: "", teach: "Take a mad risk, while a friend admires it."}
scene.hate: {say: "", teach: "Tell a friend that the enemy must all die. The friend agrees."}
scene.inhumanity: {say: "", teach: "You are a monster, or a machine, and a friend admires it."}
scene.anger: {say: "", teach: "Rage at the war. A friend respects it."}
scene.crown: {say: "", teach: "Tell a friend what was revealed to you."}

# Questions about the table
how.tracks: "{name}: lust for life {life}; {belief}."
how.secondary: "{name} is in play, in {player}'s column."
how.friends: "Friends: {names}."
how.friendless: No friends in play.
how.specials: "Special cards: {titles}."
table.specials: "Special cards on the table: {titles}."
table.no_specials: No special card is on the table.
table.left: "Still in play: {names}."
table.none_left: Nobody is left.
table.fallen: "Out of play: {names}."
table.none_fallen: Nobody has fallen.

# The roster
roster.how: >-
  To change a track, say: companion, set belief for {name} to weak. To change a name, use the game
  master's page, or type: rename {secondary} to, and the new name. I will remember both.
roster.unchecked: The starting tracks and the secondaries are still my stand-ins, not your printed sheets.
roster.seats: "The seats, from the game master: {names}."
roster.colour: "{name} is marked in {colour}."
roster.renamed: "{old} is now {name}."
roster.role: "{name} is {role}."
roster.used: The roster file is now in use.
role.soldier: a soldier
role.other: not a soldier

# Questions put to the table
ask.sheets: My secondaries and starting tracks are stand-ins. Match them to your printed sheets?
ask.next_set: That skips ahead. Go to set {number}?
ask.epilogue: This is the last set. Go to the epilogue?
ask.go_to: That skips ahead. Go to {title}?
ask.all_out: No primary is left in play. Go to the epilogue?
ask.fatal: "That puts {names} out of play. To go ahead, say: companion, confirm."
ask.track: "{name} has a harm to choose first. Next step again puts it on {track}."
ask.no_friend: "{name} has made no friend. Go on without one?"
ask.no_card: "{name} has played no card. Skip that turn?"
ask.reds_unnamed: "I am waiting for {count:more red card|more red cards}, named aloud or on the page. Go on without?"
ask.fate: "Is {name} killed, wounded, or broken down? Next step means killed."
ask.beloved: Love for {names}?
ask.friend: With whom?

# Refusals
refuse.over: The evening is over.
refuse.not_now: That cannot be done now.
refuse.not_yet: That has not come into play.
refuse.no_change: That is so already.
refuse.name_a_primary: Name one of the four primaries.
refuse.name_a_character: Name a character on the map.
refuse.name_a_track: The tracks are lust for life, and belief.
refuse.name_a_fate: A casualty is killed, wounded, or broken down.
refuse.same_twice: That needs two different characters.
refuse.out: "{name} is out of play."
refuse.at_the_start: This is the first step.
refuse.no_such_step: That step belongs to a set, and none has begun.
refuse.no_more_sets: The sets are over.
refuse.no_scene: No scene is running.
refuse.scene_running: The scene is already running.
refuse.no_scene_due: No war scene is due now.
refuse.scene_not_begun: The scene has not begun.
refuse.no_facts: No facts are in play now.
refuse.fact_played: "{name}'s fact is already played."
refuse.fact_owed: "{name}'s fact is already counted as owed."
refuse.fact_not_hers: That fact never goes to {name}'s player.
refuse.cards_turned: The casualty cards are already being turned.
refuse.no_heroics_now: There are no heroic efforts now.
refuse.heroics_in_scene: A heroic effort belongs in the war scene.
refuse.heroic_twice: "{name} has already made a heroic effort in this set."
refuse.only_the_ace: No red card can be turned; the ace of hearts always stays.
refuse.no_layout: No casualty cards are laid out now.
refuse.reds_range: There can be at least one red card, and at most {most}.
refuse.not_casualties: The casualty cards are not dealt now.
refuse.facts_first: "The facts come first. Say, all facts played, or, next step."
refuse.too_many_reds: "There should be only {count:more red card|more red cards}."
refuse.real_cards: You are using real cards. Name the reds.
refuse.already_dealt: I have dealt these cards. To correct one, take that character out of play.
refuse.column_turned: "{name}'s column has no card left to turn."
refuse.no_card: "{name} has no casualty card."
refuse.not_a_casualty: "{name} is still in play."
refuse.still_in_play: "{name} is still in play. To overrule that, say: companion, allow it."
refuse.fate_told: "{name} {fate}. To change that, say: companion, allow it."
refuse.no_harm_owed: Nobody has a harm to choose.
refuse.harm_first: "{name} has a harm to choose first: lust for life, or belief."
refuse.no_belief: "{name} has no belief."
refuse.no_belief_left: "{name} has no belief to lose."
refuse.no_such_level: "The levels of {track} are: {levels}."
refuse.not_coping: That card is played in the coping scenes.
refuse.has_coped: "{name} has already coped."
refuse.had_turn: "{name} has already had a turn."
refuse.not_their_turn: It is {name}'s turn.
refuse.must_play: "{name} must play a card: {titles}."
refuse.no_friend: That needs a friend, and {name} has none at hand.
refuse.needs_partner: "That needs a friend. First say: {name} copes together with {friend}."
refuse.name_partner: "First say: {name} copes together with {friend}."
refuse.needs: "{title} needs {levels} {track}. {name}'s is {level}."
refuse.too_strong: "{title} cannot be played with strong {track}, and {name}'s is strong."
refuse.has_taken: "{title} is closed to {name}, who has taken {taken}."
refuse.other_faith: The Crown of Thorns is closed to {name}, whose belief in {creed} is strong.
refuse.not_on_table: That card is not on the table.
refuse.taken: "{title} has been taken by {names}."
refuse.not_taken: Nobody has taken that card.
refuse.ordinary_only: "{name} can play only an ordinary card in this scene."
refuse.not_friends: "{name} and {friend} are not friends."
refuse.already_friends: "{name} and {friend} are already friends."
refuse.not_befriending: "This is not a moment for making friends. To overrule that, say: companion, allow it."
refuse.choose_a_secondary: Choose one of the secondaries.
refuse.own_secondary: "{name} and {friend} have the same player. Choose from another column."
refuse.nobody_to_befriend: Nobody is left for {name} to befriend.
refuse.nothing_to_allow: Nothing has just been refused.
refuse.no_such_seat: The seats are one to four.
refuse.her_seat: Seat two is always {name}'s.
refuse.no_such_colour: The colours are red, green, yellow and blue.
refuse.bad_name: A name needs letters, at most {longest}, and cannot hold the safety phrase.
refuse.name_in_use: The name {name} is already in use.
refuse.no_roster: There was no roster file when I started.

# What undo and the history call each move
label.step: the move to {title}
label.set: the start of set {number}
label.cut: the cut of the war scene
label.scene_end: the end of the scene
label.scene_end.of: the end of the scene for {name}
label.next_turn: the move to the next turn
label.next_turn.of: the passing of {name}'s turn
label.dropped: the dropping of the scene
label.fact_played: "{name}'s fact played"
label.fact_unplayed: "{name}'s fact owed"
label.all_facts: all facts played
label.swap_facts: the swap of facts between {names}
label.heroic: "{name}'s heroic effort"
label.harm: "{name}'s harm"
label.harm_named: the naming of the harm that {name} had just taken, which counts once
label.with: "{move} ({outcome})"
label.harm_to: the harm that left {name}'s {track} {level}
label.column: the turning of {name}'s column, all black
label.column.red: the turning of {name}'s column, red for {names}
label.red: the red card for {names}
label.reds: the change to {count:red card|red cards}
label.fate: "{name}'s fate, {fate}"
label.cope: "{title} for {names}"
label.together: "{names} coping together"
label.apart: the refused offer
label.friends: "{name}'s friendship with {friend}"
label.unfriend: the end of {name}'s friendship with {friend}
label.track: the change of {name}'s {track} to {level}
label.take_out: taking {name} out of play
label.put_back: putting {name} back in play
label.return: the return of {title}
label.seats: "{name}'s move to seat {seat}"
label.colour: the change of {name}'s colour to {colour}
label.rename: the renaming of {old} to {name}
label.soldier: the marking of {name} as {role}
label.roster: the use of the roster file

# "Explain ..."
explain.sets: >-
  The evening has a warm-up, a prologue, five sets and an epilogue. A set brings facts, a war scene,
  casualties, coping and a poem. Next step always moves on.
explain.facts: >-
  Each player works their fact into the war scene, without killing anyone who has a name. Say, fact
  played by, and your primary. Each fact left unplayed turns a black card red.
explain.not-all-bad: >-
  One player has this card instead of a fact, and it is never read aloud. Bring one small comfort into
  the war scene. If you do not, a black card turns red.
explain.war-scene: >-
  You tell and act your primary and your secondaries at the front. One cue warns that time is short,
  and another that it is up. Only the game master ends it, with, cut the scene.
explain.heroic-effort: >-
  Once a set, in the war scene, take a minute to tell how your primary gives everything. One red card
  turns black, and you take one harm. The ace of hearts can never be turned.
explain.casualties: >-
  Everyone under threat gets one card, face down, and the columns are turned one by one. Red means out
  of play: killed, wounded or broken down. The ace of hearts is no worse than another red.
explain.casualty-scenes: >-
  Each casualty gets one short scene, framed by the player of a primary who was their friend. With no
  such friend, the game master frames it. The casualty's own player decides the fate.
explain.real-cards: >-
  Deal and turn your own cards, if you like. Then say, red card for, and each name, instead of asking
  me to turn a column.
explain.harm: >-
  One harm lowers lust for life or belief by one step, and the player chooses which. If only one track
  can drop, it does. Then read your sheet again.
explain.lust-for-life: >-
  Lust for life runs from strong to weak, broken and destroyed. When it is destroyed, that primary is
  out of play.
explain.belief: >-
  Belief runs from strong to weak and destroyed. A weak belief can be strengthened, at a price, but a
  destroyed one cannot.
explain.friends: >-
  A friend is someone at the front whom your primary has befriended, played by another player. Nearly
  every coping card needs a friend who is still in play. Losing one does no harm in itself.
explain.coping: >-
  In seat order, each primary plays one card whose conditions they meet, and acts its short scene. A
  primary with no card to play takes one harm. Ask, what can, then the name, and, play.
explain.confirm: >-
  With a friend and strong belief, you both agree that the belief holds, and take no harm. For belief
  in friendship, the printed card accepts weak belief too.
explain.strengthen: >-
  A friend answers your doubts: weak belief becomes strong, and lust for life drops a step. Lust for
  life must be strong or weak. For belief in Christ, the printed card accepts only weak.
explain.new-friendship: >-
  Play the moment when you become friends with someone from another player's column. You gain the
  friend, and take one harm. It is the only card that needs no friend.
explain.specials: >-
  Two special cards come out in each set, and stay until taken. Each needs a friend, spares you harm,
  and can be taken once in the game. It then becomes part of who you are.
explain.poems: >-
  Each set ends with a silence and a poem. Then the players of the two poets say whether their
  characters could have written it. To read them yourselves, say, the players read the poems.
explain.corrections: >-
  After the wake word, say, allow it, to overrule a refused card, or, set belief for, a name, to, a
  level. You can also take someone out of play, put them back in play, or say that they still owe a
  fact. Undo takes back anything.
explain.interludes: The game master frames a scene between two sets. Follow where it leads.
explain.gallows-humour: You tell a friend a dreadful joke, and take no harm. It needs strong lust for life.
explain.homesickness: You show a friend your pictures from home, and take no harm. It needs only a friend.
explain.sex: >-
  Play the moment when you and a friend both know that it will happen, and take no harm. It needs only
  a friend, and what your sheet says of your preferences does not bind you.
explain.chemical-comfort: >-
  You share stolen rum, or the like, with a friend, and take no harm. Your belief must not be strong.
explain.love: >-
  You tell a friend that you could not go on without them, and take no harm unless they die. Or make
  an idol of them: belief drops a step, and lust for life rises one. Both moves must be possible.
explain.recklessness: >-
  You take a mad risk, a friend admires it, and you take no harm. Your belief must not be strong.
explain.hate: >-
  You tell a friend that the enemy must be wiped out, the friend agrees, and you take no harm. Your
  lust for life must not be strong.
explain.inhumanity: >-
  You see yourself as a monster or a machine, a friend admires it, and you take no harm. Your lust for
  life must not be strong.
explain.anger: >-
  You rage at the war and its defenders, a friend respects it, and you take no harm. Your belief must
  not be strong, and you must have taken neither Hate nor Inhumanity.
explain.crown: >-
  You tell a friend of a religious experience, take no harm, and gain strong belief in Christ. You must
  not have strong belief in England or in friendship.
explain.together: >-
  In the last set, two primaries who are friends may spend both their turns on one scene. They can
  share a special card, if both meet its conditions. Otherwise the second plays an ordinary card, or
  takes one harm.
explain.last-set: >-
  The primaries draw casualty cards with everyone else. There are no facts and no heroic efforts. You
  describe only your own characters, and the game master describes the world.

# The board
view.map: The character map
view.column: "{seat}. {name}'s player"
view.life: Lust for life
view.belief: Belief in {creed}
view.list: "{items}"
view.nobody: nobody
view.cards: Casualty cards
view.facts: Facts
view.fact: "{name}: {fact}"
view.played: played
view.owed: owed
view.specials: Special cards on the table
view.harm_owed: Harm to choose
view.harm_choice: lust for life or belief
view.can_play: "{name} can play"
view.no_cards: "No card: one harm"
view.not_all_bad_for: It's Not All Bad, for {name}'s player
view.fate.killed: killed
view.fate.wounded: wounded
view.fate.broken: broken down
view.fate.missing: missing
view.fate.untold: out of play
view.effect.confirm: &no-harm no harm
view.effect.strengthen: belief strong, lust for life drops
view.effect.new-friendship: a friend, and one harm
view.effect.gallows-humour: *no-harm
view.effect.homesickness: *no-harm
view.effect.sex: *no-harm
view.effect.chemical-comfort: *no-harm
view.effect.love: harm if they die
view.effect.idol: belief drops, lust for life rises
view.effect.recklessness: *no-harm
view.effect.hate: *no-harm
view.effect.inhumanity: *no-harm
view.effect.anger: *no-harm
view.effect.crown: strong belief in Christ

# The buttons on the game master's Play tab
view.do.begin: Begin {title}
view.do.set: Begin set {number}
view.do.curveball: "Begin: {title}"
view.do.scene_for: Begin the scene for {name}
view.do.silence: Begin the silence before the poem
view.do.poem: Read the poem
view.do.poems: Read the poems
view.do.end: End the evening
view.do.start: Start the war scene
view.do.cut: Cut the scene
view.do.column: Turn {name}'s column
view.do.all_played: All facts were played
view.do.force: Turn {count:black card|black cards} red
view.do.no_card: "{name} has no card: take one harm"
view.do.pass: No card
view.do.no_friend: "{name} makes no friend"
view.do.fact: Fact played
view.do.heroic: Heroic effort
view.do.harm: Harm to {track}
view.do.love: Love for {name}
view.do.idol: Make an idol of {name}
view.do.together: Cope together with {name}
view.do.share: Share {title} with {name}
view.do.apart: The offer is refused
view.do.back: Go back a step
view.choose.harm: "{name} takes harm"
view.choose.red: Red card for
view.choose.fate: "{name}'s fate"
view.choose.card: "{name} plays"
view.choose.friend: "{name} makes friends with"
view.choose.new_friendship: New Friendship, for one harm, with
view.one_harm: costs one harm
view.drops_to: drops to {level}

# The game master's forms
view.group.order: Running order
view.group.tracks: Harm and tracks
view.group.friends: Friendships
view.group.casualties: Casualties
view.group.cards: Facts and cards
view.group.allow: Allow a card, whatever its conditions
view.group.roster: Roster and names
view.form.go_to: Go to a step
view.form.take_harm: Give harm
view.form.set_track: Set a track
view.form.add_friend: Add a friendship
view.form.remove_friend: Remove a friendship
view.form.take_out: Take out of play
view.form.put_back: Put back in play
view.form.set_fate: Set a fate
view.form.name_red: Name a real red card
view.form.return_special: Return a special card
view.form.set_reds: Set the red cards
view.form.swap_facts: Swap two facts
view.form.fact_played: Mark a fact played
view.form.fact_unplayed: Mark a fact owed
view.form.confirm_belief: Confirm belief
view.form.strengthen_belief: Strengthen belief
view.form.play_no_card: Play no card
view.form.play_special: Play a special card
view.form.befriend: Make a friend
view.form.rename: Rename
view.form.set_soldier: Soldier or not
view.form.set_seat: Change a seat
view.form.set_colour: Change a colour
view.field.step: Step
view.field.character: Primary
view.field.partner: And
view.field.person: Character
view.field.friend: Friend
view.field.track: Track
view.field.level: Level
view.field.fate: Fate
view.field.special: Card
view.field.reds: Red cards
view.field.name: New name
view.field.soldier: Is
view.field.seat: Seat
view.field.colour: Colour

# The chronicle
view.story.prologue: Christmas 1915
view.story.set: Set {number}
view.story.became: What they became
view.story.left: Still at the front
view.story.names: "{names}."
view.story.friends: "{name} made friends with {friend}."
view.story.facts: "The facts: {facts}."
view.story.heroic: "{name} made a heroic effort."
view.story.missed: "Left unplayed: {facts}."
view.story.friend_fell: "{name}, friend to {names}, {fate}."
view.story.mourned: "{name} mourned {friend}."
view.story.took: "{names} turned to {title}."
view.story.card.none: "{names} found no way to cope."
view.story.card.confirm: "{names} held to belief."
view.story.card.strengthen: "{names} doubted, and believed again."
view.story.card.new-friendship: "{names} made friends with {friend}."
view.story.card.love: "{names} fell in love with {friend}."
view.story.card.idol: "{names} made an idol of {friend}."
view.story.fate: "In the end {name} {fate}."
view.story.specials: Marked by {titles}.
view.story.loved: Loved {friend}.
view.story.lost: "Friends lost: {names}."
view.story.joined: "{first} {second}"

# The game master's notes; their prose is in notes.yaml
view.secret.now: "Now: {title}"
view.secret.next: "Next: {title}"
view.secret.officers: Your officers
view.secret.pace: The clock
view.secret.played: "{played} played: {verdict}. The plan allows {left} from the start of this step."
view.secret.on_time: on time
view.secret.behind: "{minutes} min behind"
view.secret.ahead: "{minutes} min ahead"
view.secret.planned: Planned for {time} into the evening.
view.secret.skipped: This curveball for {name} will be passed over in silence.
view.secret.lethal: "Take care: this harm will put {name} out of play. \"Skip this step\" avoids it."
view.secret.missing: "To be reported missing, after the other scenes: {name}. To change that, use More on your page, or: companion notes --do \"the missing man is NAME\"."
view.secret.wire: In the Wire
view.secret.wire_for: For {name}'s player alone, who plays {man}.
view.secret.wire_print: For one player alone, in the third curveball.
view.secret.unnamed: an unnamed soldier
view.secret.story: Afterwards came a scene of your own. {title}.
view.secret.nobody_to_pick: The missing man is picked in set three, once a soldier has drawn a red card and before he is reported.
view.secret.pick_from: "The soldiers who can go missing: {names}."
view.secret.no_interlude: No curveball is still to come.
