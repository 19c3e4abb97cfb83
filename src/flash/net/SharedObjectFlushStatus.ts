/** Results of `SharedObject.flush`. A browser never asks the user, so none is pending. */
export const SharedObjectFlushStatus = { FLUSHED: "flushed", PENDING: "pending" } as const;
export type SharedObjectFlushStatus = (typeof SharedObjectFlushStatus)[keyof typeof SharedObjectFlushStatus];
