"""From any ordinary wording to a command: `interpreter` ranks the meanings, and `decision` picks one."""
