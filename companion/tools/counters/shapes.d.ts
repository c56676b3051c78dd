/** A counter, or with `parts` a clock. */
interface Tally { label: string; value: string; filled: number; parts: number }
