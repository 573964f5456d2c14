import { type BoxIndex, indexByBox } from '../geometry/box-index';
import { type Box, boxesMeet } from '../geometry/polygon';
import { boxOf, type Feature, type FeatureOf } from './feature';

interface Entry {
  feature: Feature;
  box: Box;
}

export const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

/** Finds features by place or by kind. A box index cannot change, so recent changes lie beside it until there are many. */
export class FeatureIndex {
  private readonly kinds = new Map<Feature['kind'], Map<string, Entry>>();
  private readonly recent = new Map<string, Entry | null>();
  private settled: BoxIndex<Entry> = () => [];
  private settledCount = 0;

  set(id: string, feature: Feature | null): void {
    for (const entries of this.kinds.values()) entries.delete(id);
    const entry = feature && { feature, box: boxOf(feature) };
    this.recent.set(id, entry);
    if (!entry) return;
    const { kind } = entry.feature;
    this.kinds.set(kind, (this.kinds.get(kind) ?? new Map()).set(id, entry));
  }

  within(box: Box): Feature[] {
    if (this.recent.size ** 2 > this.settledCount) this.settle();
    const found = this.settled(box).filter(({ feature }) => !this.recent.has(feature.id));
    for (const entry of this.recent.values()) if (entry && boxesMeet(entry.box, box)) found.push(entry);
    return found.map(({ feature }) => feature);
  }

  ofKind<Kind extends Feature['kind']>(kind: Kind): FeatureOf<Kind>[] {
    return [...(this.kinds.get(kind)?.values() ?? [])].map(({ feature }) => feature as FeatureOf<Kind>);
  }

  private settle(): void {
    const entries = ([] as Entry[]).concat(...Array.from(this.kinds.values(), (each) => [...each.values()]));
    this.settled = indexByBox(entries);
    this.settledCount = entries.length;
    this.recent.clear();
  }
}
