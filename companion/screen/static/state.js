// What the companion last sent.

export const state = {
  /** @type {Parts} */
  parts: {},
  clockOffset: 0,
};

/** Seconds on the companion's clock. */
export const now = () => Date.now() / 1000 + state.clockOffset;

/** Asks for the game master's tab to be drawn again. */
export const redraw = () => void dispatchEvent(new Event("redraw"));
