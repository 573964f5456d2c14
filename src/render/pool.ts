import { Container } from 'pixi.js';

/** Children that are used again for each picture. Pixi keeps an entry for every one that it has ever drawn. */
export class Pool<Child extends Container> extends Container {
  private used = 0;

  constructor(private readonly make: () => Child) {
    super();
  }

  /** Shows one more, with these properties. */
  show(properties: Partial<Child>): void {
    const child = this.children[this.used++] ?? this.addChild(this.make());
    Object.assign(child, properties).visible = true;
  }

  /** Hides all but those shown since the last call. */
  finish(): void {
    for (const spare of this.children.slice(this.used)) spare.visible = false;
    this.used = 0;
  }
}
