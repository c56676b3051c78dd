"""The former name of store.remembered, until its last user has moved."""

from companion.store.remembered import Remembered as Memory

__all__ = ["Memory"]
