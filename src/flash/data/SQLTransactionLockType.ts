/** Values for `SQLConnection.begin`. */
export const SQLTransactionLockType = { DEFERRED: "deferred", EXCLUSIVE: "exclusive", IMMEDIATE: "immediate" } as const;
export type SQLTransactionLockType = (typeof SQLTransactionLockType)[keyof typeof SQLTransactionLockType];
