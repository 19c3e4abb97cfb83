/** The lowest and highest value of each of a movie's settings, wherever it is given. */
export const MOVIE_LIMITS = {
  width: [1, 16384],
  height: [1, 16384],
  frameRate: [0.01, 1000],
} as const;

export function clampSetting(name: keyof typeof MOVIE_LIMITS, value: number): number {
  const [lowest, highest] = MOVIE_LIMITS[name];
  return Math.min(Math.max(value, lowest), highest);
}
