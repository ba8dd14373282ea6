/** Runs one job at a time for each key. A key takes no memory while it has no jobs. */
export class KeyedQueues {
  private readonly lastJobs = new Map<string, Promise<unknown>>();

  add<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const done = this.lastJobs.get(key)?.then(job) ?? job();
    const leave = (): unknown => this.lastJobs.get(key) === last && this.lastJobs.delete(key);
    const last: Promise<unknown> = done.then(leave, leave);
    this.lastJobs.set(key, last);
    return done;
  }

  async whenIdle(): Promise<void> {
    await Promise.all(this.lastJobs.values());
  }
}
