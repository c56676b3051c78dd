not_understood: I did not understand that.
ambiguous: "That could mean: {phrases}."
