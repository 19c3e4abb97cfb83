/** Where a line may end. */
export const BreakOpportunity = { ALL: "all", ANY: "any", AUTO: "auto", NONE: "none" } as const;
export type BreakOpportunity = (typeof BreakOpportunity)[keyof typeof BreakOpportunity];
