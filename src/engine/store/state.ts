import type { Box } from '../../geometry/polygon';
import type { Feature, FeatureOf } from '../../world/feature';
import { byId, FeatureIndex } from '../../world/feature-index';
import type { Scene } from '../../world/scene';
import { DEFAULT_SIDES, type Sides } from '../../world/sides';
import type { Unit } from '../../world/unit';
import { type Change, type Fight, type Game, type Kind, ONLY, type Put, type Records } from './records';

type Entries<K extends Kind> = ReadonlyMap<string, Records[K] | null>;

// A record that a command has finished with never changes, and most commands copy and compare every unit.
const settled = new WeakMap<object, string>();

export const jsonOf = (record: object): string => settled.get(record) ?? JSON.stringify(record);

function settledJson(record: object | null): string | null {
  if (record) settled.set(record, jsonOf(record));
  return record && jsonOf(record);
}

/** Records to read: a whole table, a seat's view of one, or a command half done. */
export abstract class Reader<Sheet = unknown, House = unknown> {
  private readonly lists = new Map<Kind, readonly unknown[]>();

  abstract get<K extends Kind>(kind: K, id?: string): Records<Sheet, House>[K] | undefined;
  abstract entries<K extends Kind>(kind: K): Entries<K>;
  /** A fixed map's features whose boxes meet a box, in order of id. It costs by what it finds. */
  abstract featuresIn(box: Box): Feature[];
  /** In no order. */
  abstract featuresOf<K extends Feature['kind']>(kind: K): FeatureOf<K>[];

  /** In order of id, so that play never depends on the order of loading. The same array until one changes. */
  all<K extends Kind>(kind: K): readonly Records<Sheet, House>[K][] {
    if (!this.lists.has(kind)) {
      const sorted = [...this.entries(kind)].sort(([a], [b]) => (a < b ? -1 : 1));
      this.lists.set(kind, sorted.map(([, record]) => record).filter(Boolean));
    }
    return this.lists.get(kind) as readonly Records<Sheet, House>[K][];
  }

  units(): readonly Unit<Sheet>[] {
    return this.all('unit');
  }

  get game(): Game<House> {
    return this.get('game') as Game<House>;
  }

  get house(): House {
    return this.game.house;
  }

  get scene(): Scene {
    return this.get('scene') as Scene;
  }

  get fight(): Fight {
    return this.get('fight') as Fight;
  }

  get sides(): Sides {
    return this.get('sides') ?? DEFAULT_SIDES;
  }

  protected forget(kind: Kind): void {
    this.lists.delete(kind);
  }
}

class Shelves {
  private readonly byKind = new Map<Kind, Map<string, unknown>>();

  of<K extends Kind>(kind: K): Map<string, Records[K] | null> {
    if (!this.byKind.has(kind)) this.byKind.set(kind, new Map());
    return this.byKind.get(kind) as Map<string, Records[K] | null>;
  }

  puts(): Put[] {
    return [...this.byKind].flatMap(([kind, shelf]) => [...shelf].map(([id, after]) => ({ kind, id, after }) as Put));
  }
}

export class State extends Reader {
  private readonly shelves = new Shelves();
  private readonly features = new FeatureIndex();

  constructor(puts: readonly Put[] = []) {
    super();
    this.apply(puts);
  }

  get<K extends Kind>(kind: K, id = ONLY): Records[K] | undefined {
    return this.shelves.of(kind).get(id) ?? undefined;
  }

  entries<K extends Kind>(kind: K): Entries<K> {
    return this.shelves.of(kind);
  }

  featuresIn(box: Box): Feature[] {
    return this.features.within(box).sort(byId);
  }

  featuresOf<K extends Feature['kind']>(kind: K): FeatureOf<K>[] {
    return this.features.ofKind(kind);
  }

  apply(puts: readonly Put[]): void {
    for (const { kind, id, after } of puts) {
      if (kind === 'feature') this.features.set(id, after);
      if (after === null) this.shelves.of(kind).delete(id);
      else this.shelves.of(kind).set(id, after);
      this.forget(kind);
    }
  }

  dump(): Put[] {
    return this.shelves.puts();
  }
}

/** Changes laid over other records. Dropping the transaction drops them. */
export class Transaction<Sheet = unknown, House = unknown> extends Reader<Sheet, House> {
  private readonly shelves = new Shelves();
  private features: FeatureIndex | undefined;

  constructor(private readonly base: Reader<Sheet, House>) {
    super();
  }

  get<K extends Kind>(kind: K, id = ONLY): Records<Sheet, House>[K] | undefined {
    const own = this.shelves.of(kind) as Map<string, Records<Sheet, House>[K] | null>;
    return own.has(id) ? (own.get(id) ?? undefined) : this.base.get(kind, id);
  }

  entries<K extends Kind>(kind: K): Entries<K> {
    const [below, own] = [this.base.entries(kind), this.shelves.of(kind)];
    if (own.size === 0) return below;
    const all = new Map(below);
    for (const [id, record] of own) all.set(id, record);
    return all;
  }

  override all<K extends Kind>(kind: K): readonly Records<Sheet, House>[K][] {
    return this.shelves.of(kind).size === 0 ? this.base.all(kind) : super.all(kind);
  }

  featuresIn(box: Box): Feature[] {
    const below = this.base.featuresIn(box);
    return this.features ? this.unchanged(below).concat(this.features.within(box)).sort(byId) : below;
  }

  featuresOf<K extends Feature['kind']>(kind: K): FeatureOf<K>[] {
    const below = this.base.featuresOf(kind);
    return this.features ? this.unchanged(below).concat(this.features.ofKind(kind)) : below;
  }

  private unchanged<Each extends Feature>(features: Each[]): Each[] {
    const own = this.shelves.of('feature');
    return features.filter(({ id }) => !own.has(id));
  }

  put<K extends Kind>(kind: K, record: Records<Sheet, House>[K] | null, id = ONLY): void {
    if (kind === 'feature') {
      this.features ??= new FeatureIndex();
      this.features.set(id, record as Feature | null);
    }
    this.shelves.of(kind).set(id, record as Records[K] | null);
    this.forget(kind);
  }

  changes(): Change[] {
    return this.shelves
      .puts()
      .map((put) => ({ ...put, before: this.base.get(put.kind, put.id) ?? null }) as Change)
      .filter(({ before, after }) => settledJson(before) !== settledJson(after));
  }
}
