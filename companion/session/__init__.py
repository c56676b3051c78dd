"""All that happens at the table, with no I/O, thread or clock: inputs in, effects out."""
