"""The one loop, and the adapters and clocks that make it a script, a recording or live play."""
