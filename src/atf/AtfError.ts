export const BAD_INPUT_SIZE = 3669;
export const FORMAT_MISMATCH = 3675;
export const DECODING_FAILED = 3677;
export const SIZE_MISMATCH = 3679;

export type AtfErrorID = typeof BAD_INPUT_SIZE | typeof FORMAT_MISMATCH | typeof DECODING_FAILED | typeof SIZE_MISMATCH;

/** What is wrong with an ATF file, and the number of the error that Flash threw for it. */
export class AtfError extends Error {
  readonly errorID: AtfErrorID;

  constructor(errorID: AtfErrorID, message: string) {
    super(message);
    this.errorID = errorID;
  }
}
