/** Whether pairs of letters are fitted to each other. */
export const Kerning = { AUTO: "auto", OFF: "off", ON: "on" } as const;
export type Kerning = (typeof Kerning)[keyof typeof Kerning];
