/** Which part of the text after a tab lies at the stop. */
export const TabAlignment = { CENTER: "center", DECIMAL: "decimal", END: "end", START: "start" } as const;
export type TabAlignment = (typeof TabAlignment)[keyof typeof TabAlignment];
