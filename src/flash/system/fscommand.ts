/** Has no effect, as in a page that had no script to take the command. */
export function fscommand(_command: string, _args: string = ""): void {}
