/** Values for `URLRequest.method`. */
export const URLRequestMethod = { GET: "GET", POST: "POST" } as const;
export type URLRequestMethod = (typeof URLRequestMethod)[keyof typeof URLRequestMethod];
