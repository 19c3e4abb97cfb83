/** The most that a channel may differ by: GLs and libraries round colours differently. */
const CHANNEL_TOLERANCE = 3;

/** Matrices are rounded differently too, which moves the odd edge across a pixel's centre. */
const STRAY_PIXELS = 0.002;

function strayShare(picture: readonly number[], reference: readonly number[]): number {
  let strays = 0;
  for (let at = 0; at < reference.length; at += 4) {
    // Alpha is left out, as a Stage3D is opaque.
    if (![0, 1, 2].every((channel) => Math.abs(picture[at + channel] - reference[at + channel]) <= CHANNEL_TOLERANCE))
      strays++;
  }
  return strays / (reference.length / 4);
}

/** Says what is wrong with an RGBA picture that matches none of the references. */
export function pictureFault(picture: readonly number[], references: readonly number[][]): string | undefined {
  const blank = references[0].map(() => 0);
  if (strayShare(references[0], blank) < 10 * STRAY_PIXELS) return "the hand-written picture is blank";
  const share = Math.min(...references.map((reference) => strayShare(picture, reference)));
  return share > STRAY_PIXELS ? `wrong picture: ${(share * 100).toFixed(1)}% of pixels differ` : undefined;
}

export function resultFault(result: readonly number[], reference: readonly number[]): string | undefined {
  const agrees = (value: number, at: number): boolean => Math.abs(value - result[at]) <= 1e-3 * (1 + Math.abs(value));
  return result.length === reference.length && reference.every(agrees) ? undefined : "its result is not Molehill's";
}
