/** A request behind a button: it runs once however often the button is tapped, and keeps its failure. */
export class Submission<Failure> {
  busy = $state(false);
  failure = $state.raw<Failure>();

  /** Resolves to whether it was made and succeeded. */
  async run(request: () => Promise<Failure | undefined>): Promise<boolean> {
    if (this.busy) return false;
    [this.busy, this.failure] = [true, undefined];
    try {
      this.failure = await request();
    } finally {
      this.busy = false;
    }
    return this.failure === undefined;
  }
}
