/** Which of two keys with one code was pressed. */
export const KeyLocation = { STANDARD: 0, LEFT: 1, RIGHT: 2, NUM_PAD: 3, D_PAD: 4 } as const;
export type KeyLocation = (typeof KeyLocation)[keyof typeof KeyLocation];
