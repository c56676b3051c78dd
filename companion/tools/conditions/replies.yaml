condition.has: "{names} is {condition}."
condition.has.several: "{names} are {condition}."
condition.lasting: "{name} for {count:round|rounds}"
condition.ended: "{names} is no longer {condition}."
condition.ended.several: "{names} are no longer {condition}."
reminder.kept: I will, on {name}'s turn.
reminder.due: "Remember: {text}"

condition.has_not: "{names} is not {condition}."
condition.has_not.several: "{names} are not {condition}."
condition.has_none: "{names} has no condition."
condition.has_none.several: "{names} have no condition."
condition.rounds: A condition lasts from 1 to {count} rounds.
condition.too_many: Each can have {count} conditions, and all together {total}.
reminder.length: A reminder needs some words, and holds at most {count} characters.
reminder.too_many: There are {count} reminders already.

# The names of the moves. None holds a condition's own: it may be hidden later, and undo speaks these.
condition.one: a condition
condition.add: a condition for {names}
condition.remove: end a condition
reminder.add: a reminder for {name}'s turn
reminder.remove: remove a reminder

view.conditions: Conditions
view.hidden_conditions: Hidden conditions
view.hidden_reminders: Private reminders
