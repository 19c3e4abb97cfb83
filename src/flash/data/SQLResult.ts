import { nameClass } from "../../as3/declarations.ts";
import type { Untyped } from "../../as3/values.ts";

/** What one `execute` or `next` of an SQLStatement gave. */
export class SQLResult {
  /** Null if there are no rows. */
  readonly data: Untyped[];
  readonly rowsAffected: number;
  readonly complete: boolean;
  readonly lastInsertRowID: number;

  constructor(data: Untyped[] | null = null, rowsAffected: number = 0, complete: boolean = true, rowID: number = 0) {
    this.data = data as Untyped[];
    this.rowsAffected = rowsAffected;
    this.complete = complete;
    this.lastInsertRowID = rowID;
  }
}

nameClass(SQLResult, "flash.data::SQLResult");
