/** Each contender's title, and the file in this folder that its page loads. */
export const CONTENDERS = {
  molehill: { title: "Molehill", entry: "molehill" },
  unmerged: { title: "No merging", entry: "molehill" },
  checking: { title: "Error checking", entry: "molehill" },
  mounted: { title: "Mounted", entry: "molehill" },
  ported: { title: "Ported", entry: "molehill" },
  openfl: { title: "OpenFL", entry: "openfl" },
  awayjs: { title: "AwayJS", entry: "awayjs" },
  webgl: { title: "Hand-written", entry: "webgl" },
} as const;

export type Contender = keyof typeof CONTENDERS;

export const PEERS = ["openfl", "awayjs"] as const satisfies Contender[];
