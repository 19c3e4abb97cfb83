/** ActionScript's signed 32-bit integer. A Flash method that takes one coerces its argument with `| 0`. */
export type int = number;

/** ActionScript's unsigned 32-bit integer. A Flash method that takes one coerces its argument with `>>> 0`. */
export type uint = number;
