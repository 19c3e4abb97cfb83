/** Values for `NativeApplication.systemIdleMode`. */
export const SystemIdleMode = { KEEP_AWAKE: "keepAwake", NORMAL: "normal" } as const;
export type SystemIdleMode = (typeof SystemIdleMode)[keyof typeof SystemIdleMode];
