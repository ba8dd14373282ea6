/** A queue between whoever receives things and whoever waits for them. Nothing that comes early is dropped. */
export class Inbox<Item> {
  private readonly items: Item[] = [];
  private deliver?: (item: Item) => void;

  put(item: Item): void {
    const { deliver } = this;
    this.deliver = undefined;
    if (deliver) deliver(item);
    else this.items.push(item);
  }

  /** A newer call takes the place of one that is still waiting. */
  take(): Promise<Item> {
    return new Promise((resolve) => {
      if (this.items.length > 0) resolve(this.items.shift() as Item);
      else this.deliver = resolve;
    });
  }

  get size(): number {
    return this.items.length;
  }
}
