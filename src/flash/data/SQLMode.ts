/** Values for `SQLConnection.open`. */
export const SQLMode = { CREATE: "create", READ: "read", UPDATE: "update" } as const;
export type SQLMode = (typeof SQLMode)[keyof typeof SQLMode];
