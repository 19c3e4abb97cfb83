import { isDeepStrictEqual } from "node:util";

/** What a piece of work has asked of something. The work holds for as long as the answers do. */
export class Answers<Of> {
  readonly #asked: Map<string, { question: (of: Of) => unknown; answer: unknown }> = new Map();

  /** Questions with the same key are the same. */
  ask<T>(of: Of, key: string, question: (of: Of) => T): T {
    const answer = question(of);
    this.#asked.set(key, { question, answer });
    return answer;
  }

  /** Asks them all again, in order. */
  holdFor(of: Of): boolean {
    return [...this.#asked.values()].every(({ question, answer }) => isDeepStrictEqual(question(of), answer));
  }
}
