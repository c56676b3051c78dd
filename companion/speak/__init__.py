"""Text in, sound out. `narrator.Narrator` is the way in; nothing here loads a model on import."""

RATE = 22_050
DEFAULT_VOICE = "en_US-john-medium"
KOKORO = "kokoro"  # in a setting, alone or as kokoro:SPEAKER
KOKORO_SPEAKER = "af_bella"
