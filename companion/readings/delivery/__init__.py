"""How a text is read aloud: its phrases, silences and bells, and their lengths. No voice is needed."""
