/** What is wrong with a `.pbj` file, and where. Flash had one error for a file that ends early, and one for the rest. */
export class KernelError extends Error {
  readonly endsEarly: boolean;

  constructor(message: string, endsEarly: boolean = false) {
    super(message);
    this.endsEarly = endsEarly;
  }
}
