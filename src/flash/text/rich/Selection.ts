/** A range of a field's text. `caret` is the end that moves. */
export class Selection {
  anchor: number = 0;
  caret: number = 0;

  get begin(): number {
    return Math.min(this.anchor, this.caret);
  }

  get end(): number {
    return Math.max(this.anchor, this.caret);
  }

  /** Keeps both ends within a text of `length` characters. */
  set(anchor: number, caret: number, length: number): void {
    [this.anchor, this.caret] = [anchor, caret].map((index) => Math.min(Math.max(index | 0, 0), length));
  }
}
