sitting_too_short: "The shortest that {title} can be is {length}."
sitting_out_of_range: A sitting lasts up to four hours, with a bell at least every hour.
sitting_left: "About {length} to go."
sitting_saved: "Saved. To have it again, say: start {name}."
replace_sitting: "There is already a sitting called {title}. Replace it?"
sitting_not_saved: I could not save it by that name. Choose another.
no_sitting_yet: Start a meditation first, and then I can save it.
