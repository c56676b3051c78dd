"""The former place of companion.control, until its last users have moved."""

from companion.control import Control, Message, ask, running, watch

__all__ = ["Control", "Message", "ask", "running", "watch"]
