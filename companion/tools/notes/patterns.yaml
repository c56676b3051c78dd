# What the tagger learns this tool's sentences from. Model-written. docs/training.md has the format.
actions:
  add_note:
    slots: {text: text, to: to}
    needs: [text]
    weight: 10
    patterns: |
      note (that|that|down that|down|this:|:|,|) <text>
      (make|take|add|write|leave|keep|put in) (a|another|this) [quick|new|little|short|public] note (that|that|saying|to say|:|,|of this:|for later:|for next time,) <text>
      (make|take|add) a note (of|about) {topic:text}
      (make|add) a note to {errand:text}
      (quick|new|another|session|public) note(:|,| that) <text>
      (write|jot|put|take|get|mark) [this|that] down(:|,| that|) <text>
      (record|log|write|save) (that|this:) <text>
      (remember|don't forget|keep in mind|let's remember) [for later|for next time] that <text>
      (remember this|remember for later|remember for next time|for the record|for the notes|for the recap|for the log)(:|,) <text>
      (add|put|write|save) [this] (to|in|into) (the|our) (notes|record|log|journal)(:|,| that) <text>
      (add|put|write|save) <text> (to|in|into) (the|our) notes
      <text>(,|.) ((write|jot|note) (that|it|this) down|make a note of (that|it|this)|note that|add that to the notes|put that in the notes|remember that)
      note (for everyone|for the players|for the table|publicly)(:|,| that) <text>
      {hidden:secret} note(:|,| that|) <text>
      {hidden:secret} note(:|,) <text>
      (make|take|add|write|leave|keep) (a|another) {hidden:secret} note(:|,| that| saying|) <text>
      (note|write down|jot down|record|write|remember|log|make a note|take a note) {secretly:secret}(:|,| that| that) <text>
      (note|a note|make a note|add a note|reminder) {for_me:secret}(:|,| that) <text>
      (add|put|write|save) [this] (to|in|into) {my_notes:secret} (notes|log|record)(:|,| that) <text>
      (add|put|write|save) <text> (to|in|into) {my_notes:secret} notes
      {secret_label:secret}(:|,) <text>
      <text>(,|.|, but| but| and) {keep_secret:secret}
      {keep_secret:secret}(:|,|, but| that) <text>
      (note that|make a note that|write down that|remember that|note:) <text>(,|.|, but| but| and|, and) {keep_secret:secret}
      (note that|make a note that|write down that|remember that|note:) {secret_statement:secret_text}
      (make|take|add) a [{hidden:secret}] note
      (remember|note|jot down|write down)[,|:] <text>
      (note|make a note|write down|jot down), {secretly:secret}, [that] <text>
      (only|just) {for_my_eyes:secret}(:|,) <text>
      (pass|send|slip|give) {person:to} a {hidden:secret} note(:|,| that| saying) <text>
      ({whisper:secret} to {person:to}|tell {person:to} {secretly:secret})(:|,| that) <text>
  edit_note private=1:
    slots: {text: about}
    secret: yes
    weight: 1.5
    patterns: |
      (make|mark|keep|set|turn|change) <that_note> [as|to] (private|secret|hidden|a secret|GM only|for my eyes only|to yourself|between us)
      (hide|conceal) <that_note> [from (the players|the table|them|the recap)]
      <that_note> (should be|is|was meant to be|was supposed to be|was|needs to be|should have been) (private|secret|a secret|hidden|just for me|GM only)
      (don't|never|do not) (read|show|say|share) <that_note> (out|aloud|to the players|to anyone|in the recap)
      (the players|they) (shouldn't|must not|can't) (see|hear|know about) <that_note>
      (keep|leave) <that_note> (out of the recap|from the players|off the table's page)
      move <that_note> to (my|the) (private|secret|GM) notes
      (make|keep) (that|it|that one|the last one) (private|secret)
      (that|that one) (was|should be|was meant to be) (private|a secret|secret)
  edit_note private=0:
    slots: {text: about}
    secret: no
    irrevocable: yes
    patterns: |
      (make|mark|set|turn|change) <that_note> [as|to] (public|visible to everyone|open)
      (share|reveal|show) <that_note> (with|to) (the players|everyone|the table|the group)
      (reveal|unhide|publish) <that_note>
      <that_note> (can be|should be|is) public [now]
      <that_note> (is no longer|isn't|doesn't need to be) (private|secret|a secret) [any more]
      (the players|everyone) can (see|hear|know) <that_note> [now]
  remove_note:
    slots: {text: about}
    irrevocable: yes
    patterns: |
      (scratch|remove|forget|erase|get rid of|delete|delete|strike|scrap|discard|throw away|cross out|bin) <that_note>
      <that_note> (was wrong|is wrong|was a mistake), (delete|remove|scrap) it
      (delete|remove|erase|clear) {every_note:unsupported} notes
  read_notes:
    query: yes
    patterns: |
      (what notes do we have|what have we written down|what's in the notes|what did we note|what did I ask you to write down|do we have any notes|what do the notes say)[?]
      (read|read me|read back|go through|list|let's hear|read out|show me|tell me|give me|check) (the|our|my|all the) notes
      (read|read back|what was|what's|repeat) (the last note|that note|the latest note)
      (read|show me|list|what are|read out) (my|the) {hidden:secret} notes
  recap:
    query: yes
    patterns: |
      (give us a|can we get a|do a|time for a|I need a|quick) recap [of last (time|session|week)]
      (recap|summarise|sum up|remind us of|fill us in on|catch us up on|refresh our memory of|go over) (the last session|last time|last week|the previous session|the story so far|last game)
      [remind us|tell us] (what happened|what did we do|what went on|what we did) (last time|last week|last session|in the last game|last time we played|so far)[?]
      (recap|previously on|tell us the story so far|what's happened so far|I missed last session, what happened)

# Near to the above, but they ask for no change.
talk: |
  (keep|leave|save|I like|I need|hold on to|don't touch) <that_note> [as it is|for now|alone|there]
  <that_note> (is fine|is right|can stay|stays|is important|was good)
  (I find|he hands you|there is|she writes|you see|I read|he leaves) a note [on the door|in the {noun}]
  (she sings a high note|I read his notes|on that note|good note)
  (fix|edit|change|correct|copy|print) <that_note>

rules:
  that_note: "(that note|that note|the last note|this note|my last note|the note|the latest note|that last note|the note I just made|the previous note|the note about {topic:text})"

lists:
  for_me: [to self, to self, to myself, for me, for myself, for me only, just for me, for the GM, for the DM, for the game master, for my eyes only, only I can see, for GM eyes only, not for the players]
  for_my_eyes: [for me, for the GM, for my eyes, for my own notes, between us]
  whisper: [whisper]
  my_notes: [my private, my secret, the GM, the secret, my GM, my own, the hidden, my, the DM's, my personal, the game master's]
  secret_label: [secret, private, GM only, DM only, for my eyes only, just for me, between us, between you and me, off the record, spoiler, confidential, GM info, top secret, behind the screen, GM secret, not for the players, twist, for me only, in confidence]
  secret_statement: ["{subject} is secretly {role}", "{subject} secretly {deed}", "secretly[,] {statement}", "{statement}(,| and| but) (the players|they|the party) (don't|must not|doesn't|do not) know [yet|it|that]", "(the players|they) don't know [yet] that {statement}", "(unknown|unbeknownst) to the (players|party), {statement}", "{subject} is (really|actually) {role} in disguise", "the (secret|twist|truth) is that {statement}", "nobody knows [that] {statement}"]
  every_note: [all the, all my, all of the, both, the last two, the first three]
