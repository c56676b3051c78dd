intents:
  add_condition:
    data:
      - sentences: ["{name:owner} (is|are) {condition:name} [for {figure:rounds} (rounds|round)]"]
        metadata: {typed: true}
  remove_condition:
    data:
      - sentences: ["{name:owner} (is|are) no longer {condition:name}", "clear the conditions of {name:owner}"]
        metadata: {typed: true}
  remind:
    data:
      - sentences: ["on {name:owner}'s turn remind me that {text}", "on {name:owner}'s turn remind me {text}"]
        metadata: {typed: true}

lists:
  condition: {wildcard: true}
