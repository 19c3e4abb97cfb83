/** Values for `TextField.antiAliasType`. */
export const AntiAliasType = { NORMAL: "normal", ADVANCED: "advanced" } as const;
export type AntiAliasType = (typeof AntiAliasType)[keyof typeof AntiAliasType];
