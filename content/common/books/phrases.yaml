intents:
  look_up:
    data:
      - sentences:
          - "look up {text:question}"
          - "(lookup|look-up) {text:question}"
          - "look {text:question} up [in <the_book>]"
          - "(check|search|consult|ask) <the_book> (for|on|about) {text:question}"
          - "look in <the_book> for {text:question}"
          - "find {text:question} in <the_book>"
          - "what (does|do) <the_book> say (about|on|happens) {text:question}"
          - "(what is|what's|what are) the (rule|rules) (for|on|about) {text:question}"
          - "according to <the_book> {text:question}"
        metadata: {typed: true}
  read_passage:
    data:
      - sentences: ["read the {passage:number} passage"]
        metadata: {addressed: true}
  read_more:
    data:
      - sentences: [read more]
        metadata: {addressed: true}
      - sentences: [tell me more, read the rest]
        metadata: {typed: true}

expansion_rules:
  the_book: "(the|my|our) (book|rulebook|rule book|rules|manual)"

lists:
  passage:
    values: [{in: first, out: 1}, {in: second, out: 2}, {in: third, out: 3}]
