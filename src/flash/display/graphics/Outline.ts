/** A path in the making. It is kept as SVG path data, so that drawing it up needs no browser. */
export class Outline {
  #data: string = "";
  #path: Path2D | null = null;
  #startX: number = 0;
  #startY: number = 0;
  /** Of the part since the last move. */
  #state: "empty" | "open" | "closed" = "empty";

  constructor(x: number, y: number) {
    this.moveTo(x, y);
  }

  get path(): Path2D {
    this.#path ??= new Path2D(this.#data + this.#ending());
    return this.#path;
  }

  moveTo(x: number, y: number): void {
    this.#data += `${this.#ending()}M${x},${y}`;
    this.#startX = x;
    this.#startY = y;
    this.#state = "empty";
  }

  /** Adds a line, or a curve of one or two control points. `points` are x and y in turn. */
  add(points: readonly number[]): void {
    this.#data += "LQC"[points.length / 2 - 1] + points.join();
    this.#state = points.at(-2) === this.#startX && points.at(-1) === this.#startY ? "closed" : "open";
    this.#path = null;
  }

  /** The point that closes the part being drawn, or null if it is closed already. */
  get closingPoint(): [x: number, y: number] | null {
    return this.#state === "open" ? [this.#startX, this.#startY] : null;
  }

  /** A line that comes back to its start is joined there, where an open one gets caps. */
  #ending(): string {
    return this.#state === "closed" ? "Z" : "";
  }
}
