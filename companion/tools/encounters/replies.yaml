encounter.no_such: No encounter of that name is prepared.
encounter.too_many: The encounters have {count} lines already. Remove some.

# The names of the moves.
encounter.prepare: prepare {name}
encounter.remove: remove from {name}
encounter.start: start an encounter

view.encounters: Encounters
