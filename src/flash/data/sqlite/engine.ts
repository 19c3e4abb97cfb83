// The part of sql.js that is used. Its published types would bring Node's into code for the browser.

export type SqlValue = number | string | Uint8Array | null;

interface Statement {
  step(): boolean;
  run(): void;
  get(): SqlValue[];
  getColumnNames(): string[];
  free(): void;
}

export interface Engine {
  /** With values, only the first statement of `sql`. */
  run(sql: string, values?: SqlValue[]): void;
  /** A table for each statement that gave rows. */
  exec(sql: string, values?: SqlValue[]): { values: SqlValue[][] }[];
  prepare(sql: string, values?: SqlValue[]): Statement;
  getRowsModified(): number;
  export(): Uint8Array;
  close(): void;
}

export interface SqlJs {
  Database: new (file: Uint8Array | null) => Engine;
}

/** Set by `molehill/sql`, which starts to load SQLite. */
export const sqlite: { loaded?: () => SqlJs } = {};
