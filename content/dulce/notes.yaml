# FOR THE GAME MASTER ONLY. None of this is ever spoken, or shown to the table.
# It is our summary of Troels Ken Pedersen's guidance, and uses the book's names for the primaries.
# A renamed primary's new name is shown in their place.
format: 1

officers:
  All of them: >-
    surnames only, and never likeable for long. They are cold, proud and fond of giving orders. Nobody
    can befriend them, and they draw no casualty cards. Invent more of the same stamp if you need to.
  Captain Whitford-Blythe: >-
    a hearty snob with no gift for command. He is funny until his blunders cost lives, and working-class
    lives do not count with him. He comes apart as the year goes on, and stays in charge.
  Sergeant Jones: >-
    a scarred Boer War veteran who really runs the company. He loathes the enemy and anything he takes
    for softness. Only a primary who has taken Hate or Inhumanity earns his respect.
  Major Vaughn: >-
    stout, genial and always suddenly behind you at the clearing station, where he turns out identical
    letters of condolence. He talks in platitudes and preys on Camilla, a little bolder each time. Once
    the threat is felt it has done its work, and need never be carried out.

titles:
  interlude-1: Curveball for Tom
  interlude-2: Curveball for Rupert
  interlude-3: Curveball for Charles

steps:
  welcome:
    - Check that all four know what the game contains, and take special care with anyone under eighteen.
    - >-
      From here on be grave and a little distant. Keep scenes short, press for decisions, reassure with
      a nod, and halt play yourself if someone seems to be struggling.
    - >-
      The book advises against music. If you want some, use one piece at the start and again at the end:
      PJ Harvey's "Let England Shake" or "In the Dark Places", or Purcell's march for Queen Mary's funeral.
  war-talk:
    - Five to ten minutes. Draw everyone in, and make plain that this is no history test.
    - Notice who talks unasked and spreads out, and who holds back. You will cast by it.
  counting:
    - This teaches them to listen and leave room. Let them fail a few times.
  word-chain:
    - Start on your left. Keep it quick, so that nobody has time to choose.
  valley:
    - Go round twice. Open it yourself, perhaps with slow brown water between green banks. Stop speeches and verdicts.
  first-facts:
    - If the players read, give them a fact each and notice who struggles. Spare them the hard poems later.
  safety:
    - Have a player really say the phrase, so that all see it work. You may use it for someone else.
  meditation:
    - >-
      Have them lie down with the lights low and their eyes shut, and tell them that open eyes make it
      gentler. Say "begin" once all are settled.
  casting:
    - >-
      You choose. Camilla first: someone who will play neither a pin-up nor a saint. The author prefers a
      woman who fits; failing any clue, take someone neither loud nor quiet.
    - >-
      Of the rest, the quietest gets Rupert, the most outgoing Charles, and the last Tom. In a tie, the
      better reader takes a poet. Hand over Tom as firmly as the others.
    - On their sheets, bold type is true now, and small print may come true.
    - >-
      Camilla sits two places from you, which gives her an early pick of the special cards. Seat one lies
      between you and her. If the men sit otherwise, say for example "companion, Tom sits in seat one".
  nightmares:
    - >-
      Hand out the coping cards. Tom's player plays the friend at home.
    - >-
      This shows how coping works, and costs nothing. Ask where the two are and
      how they look, have them go straight to the point, and cut once it is made.
  farewells:
    - Practice in framing a scene. Ask where, doing what, looking how. Give them a moment to find the part.
  station:
    - Practice for the war scenes. Jump between players out of turn, and have each build on the last.
  train:
    - Lay out the map. Two minutes a friendship, with no harm. Several primaries may choose the same friend.
  brooke-silence:
    - >-
      If the table reads, take the opening and closing parts yourself and give each player one of the four
      between. Brooke is hard, so note who stumbles.
  brooke:
    - >-
      Put the question to the players of Charles and Rupert. Later you may cut a scene by beginning one of
      these poems, for bitter effect.

  layout:
    - Lay out the new special cards. See that one player has "It's Not All Bad" to read in silence.
  war:
    - >-
      If an act would surely kill a primary or cause terrible suffering, warn the player first. If they go
      on, say "companion, take Tom out of play" or "companion, Tom takes harm".
  owed:
    - >-
      Ask whether any of these was played after all. Throw each of the rest into the story, briefly and
      cruelly. A heroic effort cannot answer it now.
  casualties:
    - Let each column sink in before you ask for the next. Not even you can see a card before it is turned.
  scenes:
    - >-
      Keep them brief. Set a friendless casualty's scene at the clearing station, with Vaughn already writing
      home about a clean and painless death.
  coping:
    - Have them go straight to the heart of the scene, and cut as soon as it is reached.
  poem:
    - Let the silence last. Then ask whether Charles or Rupert could have written it.

  set-1-layout:
    - >-
      Hand out the Heroic Effort cards. The district is the Somme, but do not offer the name. This set is the
      gentlest.
  set-1-war:
    - Bitter cold, a sniper, now and then a shell. Leave a working motorcycle lying abandoned somewhere.
    - >-
      Bring on the officers: a glimpse of Jones, the captain parading spotless through the trench, and Vaughn
      at the clearing station, full of platitudes and looking Camilla up and down.
    - Send Camilla up to an aid post with supplies, so that all see she is not kept in the rear.
  set-1-coping:
    - A special card taken for fun now is one that somebody will lack later. Tell them so.
  set-1-silence:
    - McCrae still believes in the war. His short middle stanza suits a weaker reader.
  interlude-1:
    - >-
      Frame it and keep hold of it. The three men stand near the latrine pits when the captain arrives,
      distressed: his gold watch is gone, and attacks cannot be timed without it.
    - >-
      He warms to Charles, who went to his school, and to Rupert, whose uncle is in his club. He cannot
      recall Tom's name. He has an important mission for Tom: the watch is in the latrine.
    - Tom is chosen for his class. When you cut the scene he takes one harm, and rereads his sheet.
  set-2-war:
    - Shell them without rest. Leave the human cost to whoever holds Shell Shock.
    - >-
      If nobody goes out at night, the captain cheerfully orders a raid. Hinder it with mud and wire, and if
      it drags, jump to morning. See that Camilla gets her share.
    - When nerves are mentioned, Jones remarks on the accidents that befall shirkers.
  set-2-coping:
    - With Sex on the table, remind them that no sheet's stated preference is binding.
  set-2-silence:
    - Aldington's parts are short and plain, so anyone can take one.
  interlude-2:
    - >-
      Frame it, and allow only small reactions. Rupert is on the fire step at night. Just as something stirs
      out in front, hands seize his ankles and pull him down.
    - >-
      Men he cannot see beat him, whispering slurs because he is gay. They snigger, urinate on him, and are
      gone. Ask what he does.
    - >-
      Whatever it is, Jones comes by, orders him back to his post and sniffs in disgust. Rupert must have no
      proof against him. When you cut the scene Rupert takes one harm, and rereads his sheet.
  set-3-war:
    - There is talk of a great attack. The captain has stopped shaving properly, and has begun to stammer.
    - Jones goads Rupert, with a pep talk about the enemy that is aimed at Rupert's sexuality.
    - >-
      If Vaughn is not yet a felt threat, he lays a hand on Camilla in a way that he can laugh off, best of all
      beside a deathbed. For gas, borrow from Owen's poem.
  set-3-scenes:
    - >-
      One fallen soldier gets no scene and is only reported missing: best a friend of Charles, and not played
      by Charles's player. Break off any attempt to frame him. He returns in the next curveball.
  set-3-silence:
    - Owen is the hardest of the poems. Use only strong readers, and press the question afterwards.
  interlude-3:
    - >-
      Left out if one harm would finish Charles. Camilla's player may be expecting her turn; it never comes.
    - >-
      Give the handout to its player to read in silence. Charles, on night patrol, is cut off among German
      wire too thick for his cutters. Somebody whispers, close by.
    - >-
      Leave the rest to the two of them, and send up a flare if it runs long. When you cut the scene Charles
      takes one harm, and rereads his sheet.
    - If a primary loved the man and learns of his death, set his fate to killed. The harm follows.
  set-4-war:
    - >-
      Open on the eve of the first of July. The guns drown the captain's stammered speech while Jones gets
      the men ready. Catch the eye of whoever holds Undermining.
    - >-
      At dawn, the whistles. The wire is uncut, shells from both sides fall among them, and a few machine guns
      survive. Then bayonets and spades in the German trench.
    - >-
      Seven or eight minutes in, jump to the next day, then the next, then a week on, and another. It never
      lets up. Heroic efforts will be tempting, and dear.
  set-4-scenes:
    - >-
      Phosgene lets a doomed man feel well for hours. Let a friend dictate a letter home while Vaughn, at the
      next table, writes that it was instant.
  set-4-silence:
    - Sorley denies every belief that the primaries came with.
  friends:
    - >-
      Camilla gets no curveball; this comes instead. Nobody has to make a friend, and a turn can be
      passed. A friendship between two primaries needs both to agree, and spends both chances.
  set-5-layout:
    - Collect the Heroic Effort cards. There are no facts.
  set-5-war:
    - >-
      You describe the world now, as a senseless nightmare: rain, splintered woods, shells of houses, tanks
      sunk in mud, the dead everywhere, the enemy within earshot. If that grows ordinary, add a dying horse in
      a gas mask, or a naked man floundering past.
    - >-
      Jones is at home here, and warms to anyone with Hate or Inhumanity, Rupert included. Only rum holds the
      captain up. Leave Vaughn out.
    - Cut quickly from player to player. Ask what they do, or only how they look.
  set-5-scenes:
    - A primary or two will probably have fallen. Give their players room to tell it.
  set-5-coping:
    - >-
      Before you demand a card, let the player offer a scene to another primary, who may refuse at no cost.
      Here they settle who they are.
  set-5-silence:
    - Sassoon is angry with those who cheer at home, and has pity even for the enemy.
  rest-of-war:
    - They might be promoted, be wounded and sent home, or simply carry on.
  homecomings:
    - >-
      For the dead, their player frames the scene and the home friend's player acts it. How does faith at home
      greet someone who has lost it? Are Jack and Kate a couple by now?
  last-silence:
    - If the table reads, this one is yours. Let them think about the homecomings while you prepare.
  debriefing:
    - If they begin agreeing that a mere game cannot touch them, name something that unsettled you.
