/** Values for `FileStream.open`. */
export const FileMode = { APPEND: "append", READ: "read", UPDATE: "update", WRITE: "write" } as const;
export type FileMode = (typeof FileMode)[keyof typeof FileMode];
