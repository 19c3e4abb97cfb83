/** Whether a styled tag makes a paragraph. */
export const TextFormatDisplay = { BLOCK: "block", INLINE: "inline" } as const;
export type TextFormatDisplay = (typeof TextFormatDisplay)[keyof typeof TextFormatDisplay];
