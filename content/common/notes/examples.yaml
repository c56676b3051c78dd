# Other ways to say the phrases beside this file. Model-written. docs/understanding.md has the format.
format: 1

needs:
  remove_note: note notes
  read_notes: note notes noted written wrote write jotted
secrets:
  add_note: private
dictated:
  add_note:
    - "[(make|take|add|write|leave|keep)] [(a|another|this)] [(quick|new|little|private|secret|hidden|gm)] note (that|of|saying|to say|to self|down|down that|for later|for next time|for me|about) {text}"
    - "(make|take|add|write|leave|keep) (a|another|this) [(quick|new|little|private|secret|hidden|gm)] note {text}"
    - "[(a|another)] (quick|new|secret|hidden|gm) note {text}"
    - "[(secretly|privately)] (write|jot|note) [(this|that|it)] down [(secretly|privately|in secret|in private)] [that] {text}"
    - "[(secretly|privately)] (record|log|note|write) [(secretly|privately|in secret|in private)] that {text}"
    - "(remember|do not forget|don't forget|keep in mind) [(for later|for next time)] that {text}"
    - "(remember this|remember for later|remember for next time|for the record|for the notes|for the recap) {text}"
    - "(add|put|write|save) [this] (to|in|into) (the|my|our) [(private|secret)] (notes|record|log) [that] {text}"
    - "(add|put|write|save) {text} (to|in|into) (the|my|our) [(private|secret)] notes"
    - "{text} [please] (write|jot|note) (that|it|this) down [(secretly|privately|in secret|in private)]"
    - "{text} [please] make a [(private|secret)] note of (that|it|this)"

commands:
  remove_note: |
    scratch that note
    remove the last note
    forget that note
    erase the note I just made
    get rid of the latest note
    that note was wrong, delete it

questions:
  read_notes: |
    what notes do we have
    read me my notes
    what have we written down
    what's in the notes
    go through the notes
    read back the notes
    what did we note
    list our notes
    let's hear the notes
    what did I ask you to write down
  recap: |
    give us a recap
    recap the last session
    what did we do last week
    remind us what happened last session
    previously on
    tell us the story so far
    what happened in the last game
    summarise last time
    what's happened so far
    refresh our memory of last session
    recap please
    what went on last time we played
    fill us in on last week
    I missed last session, what happened
    sum up the previous session
    catch us up on last time

talk: |
  I find a note on the door
  he hands you a note
  she sings a high note
  I read his notes
  last time was fun
  what happened to him
