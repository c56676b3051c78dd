# The answers, rules and lists that the features share. Each feature has its own phrases in its folder.
# The first sentence of an intent is the one that help shows.
language: en

intents:
  "yes":
    data:
      - sentences: ["yes [please]"]
        metadata: {answer: true}
  "no":
    data:
      - sentences: ["no [thanks|thank you]", cancel]
        metadata: {answer: true}
  confirm:
    data:
      - sentences: [confirm]
        metadata: {answer: true, addressed: true}
  begin:
    data:
      - sentences: [begin]
        metadata: {answer: true}
  choose:
    data:
      - sentences: ["the {ordinal:choice} [one]", "{option:choice}"]
        metadata: {answer: true}

expansion_rules:
  length: >-
    ({minutes} (minutes|minute) [[and] {seconds} seconds]|{seconds} (seconds|second)|{halves:minutes} minutes|{small:hours}
    (hours|hour) [[and] {minutes} minutes]|{spans:minutes})

lists:
  minutes:
    range: {from: 1, to: 180}
  seconds:
    range: {from: 1, to: 180}
  small:
    range: {from: 1, to: 24}
  halves:
    values:
      - {in: one and a half, out: 1.5}
      - {in: two and a half, out: 2.5}
      - {in: three and a half, out: 3.5}
      - {in: four and a half, out: 4.5}
      - {in: five and a half, out: 5.5}
      - {in: six and a half, out: 6.5}
      - {in: seven and a half, out: 7.5}
      - {in: eight and a half, out: 8.5}
      - {in: nine and a half, out: 9.5}
      - {in: ten and a half, out: 10.5}
      - {in: eleven and a half, out: 11.5}
      - {in: twelve and a half, out: 12.5}
  spans:
    values:
      - {in: half a minute, out: 0.5}
      - {in: a minute, out: 1}
      - {in: a minute and a half, out: 1.5}
      - {in: a quarter of an hour, out: 15}
      - {in: half an hour, out: 30}
      - {in: an hour, out: 60}
      - {in: an hour and a half, out: 90}
  ordinal:
    values:
      - {in: first, out: 1}
      - {in: second, out: 2}
      - {in: third, out: 3}
      - {in: fourth, out: 4}
      - {in: fifth, out: 5}
      - {in: sixth, out: 6}
  text:
    wildcard: true
  name: {wildcard: true}  # of one person or monster
  names: {wildcard: true}
  label: {wildcard: true}  # the name of a clock or a counter
  figure:
    range: {from: 0, to: 1000}
  player: {values: []}  # filled in from the tabletop, as is the next
  tally: {values: []}
  option: {values: []}  # filled in while a question offers names
