/** What a DisplacementMapFilter shows for a pixel that is fetched from outside the picture. */
export const DisplacementMapFilterMode = { WRAP: "wrap", CLAMP: "clamp", IGNORE: "ignore", COLOR: "color" } as const;
export type DisplacementMapFilterMode = (typeof DisplacementMapFilterMode)[keyof typeof DisplacementMapFilterMode];
