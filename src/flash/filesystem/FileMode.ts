/** Values for `FileStream.open`. The application's folder can only be read. */
export const FileMode = { APPEND: "append", READ: "read", UPDATE: "update", WRITE: "write" } as const;
export type FileMode = (typeof FileMode)[keyof typeof FileMode];
