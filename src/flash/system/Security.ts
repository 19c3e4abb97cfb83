/** Flash's rules for other domains. In a browser CORS decides, so these calls have no effect. */
export class Security {
  /** Has no effect. */
  static allowDomain(..._domains: string[]): void {}

  /** Has no effect. */
  static allowInsecureDomain(..._domains: string[]): void {}

  /** Has no effect: the server must send CORS headers instead. */
  static loadPolicyFile(_url: string): void {}
}
