/** Keeps whatever the latest picture used, and a few more, so that a long evening does not fill the memory. */
export class Store<Item> {
  /** The one that was used longest ago comes first. */
  private readonly items = new Map<string, Item>();
  private readonly used = new Set<string>();

  constructor(
    private readonly spares: number,
    private readonly release: (item: Item) => void = () => {},
  ) {}

  get(key: string, make: () => Item): Item {
    const item = this.items.get(key) ?? make();
    if (this.used.has(key)) return item;
    this.items.delete(key);
    this.items.set(key, item);
    this.used.add(key);
    return item;
  }

  /** Ends a picture, and releases the oldest of those that it did not use. */
  trim(): void {
    for (const [key, item] of this.items) {
      if (this.items.size <= this.used.size + this.spares) break;
      this.items.delete(key);
      this.release(item);
    }
    this.used.clear();
  }
}
