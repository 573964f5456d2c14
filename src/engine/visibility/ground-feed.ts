import { indexByBox } from '../../geometry/box-index';
import { boxOf, type Feature } from '../../world/feature';
import { byId } from '../../world/feature-index';
import { sameExtent } from '../../world/scene';
import { type Change, ONLY, type Put } from '../store/records';
import { allAtOnce, type Sliced } from '../store/sliced';
import { type Reader, State } from '../store/state';
import { isExplored, sceneryUnder, tilesBeside } from './explored';
import { fogOf } from './fog';
import { type Onlooker, project } from './projection';

/** The kinds that a large map has thousands of. What a seat is sent of them depends on the fog. */
const GROUND_KINDS = ['tile', 'fogChunk', 'feature'] as const;
type GroundKind = (typeof GROUND_KINDS)[number];

export const isGround = ({ kind }: Put): boolean => kind === 'feature' || kind === 'fogChunk' || kind === 'tile';

const changesExtent = ({ kind, before, after }: Change): boolean =>
  kind === 'scene' && !(before && after && sameExtent(before, after));

/** So many records are judged in a few milliseconds. */
const AT_ONCE = 500;
/** Past either, judging the whole map a little at a time holds up the server less than finding what the fog touched. */
const MAX_SEARCHED = { chunks: 256, features: 4000 };

/** Records that are still to be judged, as they stood when it was made. Each must be run to its end, in order. */
export interface Backlog {
  /** How many records it keeps in memory until then. */
  size: number;
  puts: Sliced<Put[]>;
}

export interface GroundChanges {
  puts: Put[];
  backlog?: Backlog;
}

/** Records to judge, in two lists because a Map's keys and values are copied far faster than its entries. */
interface Candidates {
  kind: GroundKind;
  ids: string[];
  records: unknown[];
}

/** The part of a feed that keeps track of the scenery and fog that one screen has. */
export class GroundFeed {
  private readonly sent = { tile: new Map(), fogChunk: new Map(), feature: new Map() };
  private backlogs = 0;

  constructor(private readonly onlooker: Onlooker) {}

  everything(): GroundChanges {
    return this.judge(GROUND_KINDS.map((kind) => this.candidates(kind, [], true)));
  }

  after(changes: readonly Change[]): GroundChanges {
    const { seat, state } = this.onlooker;
    const ids: Record<GroundKind, string[]> = { tile: [], fogChunk: [], feature: [] };
    let all = false;
    const { isFogged } = this;
    for (const change of changes) {
      const { kind, id } = change;
      if (isGround(change)) ids[kind as GroundKind].push(id);
      else if ((kind === 'fog' && seat.role !== 'gm') || (isFogged && changesExtent(change))) all = true;
      else if (kind === 'unit' && isFogged)
        for (const unit of [change.before, change.after]) if (unit) ids.tile.push(...tilesBeside(state, unit));
    }
    if (isFogged) ids.feature.push(...lampsBeside(state, changes));
    for (const chunk of isFogged ? ids.fogChunk : []) {
      all ||= ids.fogChunk.length > MAX_SEARCHED.chunks || ids.feature.length > MAX_SEARCHED.features;
      if (all) break;
      const under = sceneryUnder(state, chunk);
      for (const kind of ['tile', 'feature'] as const) for (const id of under[kind]) ids[kind].push(id);
    }
    return this.judge(GROUND_KINDS.map((kind) => this.candidates(kind, ids[kind], all && kind !== 'fogChunk')));
  }

  private get isFogged(): boolean {
    const { seat, state } = this.onlooker;
    return seat.role !== 'gm' && fogOf(state).mode !== 'off';
  }

  private candidates(kind: GroundKind, ids: string[], all: boolean): Candidates {
    const { state } = this.onlooker;
    const records: unknown[] = ids.map((id) => state.get(kind, id));
    if (!all) return { kind, ids, records };
    const entries = state.entries(kind);
    return { kind, ids: ids.concat([...entries.keys()]), records: records.concat([...entries.values()]) };
  }

  private judge(candidates: Candidates[]): GroundChanges {
    // Tiles cannot wait, since they also depend on where the units are.
    const tiles = allAtOnce(this.differences(candidates.slice(0, 1), this.onlooker));
    const rest = candidates.slice(1);
    const size = rest.reduce((sum, { ids }) => sum + ids.length, 0);
    if (size === 0) return { puts: tiles };
    if (size <= AT_ONCE && this.backlogs === 0)
      return { puts: tiles.concat(allAtOnce(this.differences(rest, this.onlooker))) };
    const { state } = this.onlooker;
    const chunks = this.isFogged ? state.entries('fogChunk') : new Map();
    this.backlogs++;
    const puts = this.later(
      this.isFogged ? rest.map((each) => withoutUnseenLamps(state, each)) : rest,
      settingOf(state),
      [...chunks.keys()],
      [...chunks.values()],
    );
    return { puts: tiles, backlog: { size: size + chunks.size, puts } };
  }

  private *later(candidates: Candidates[], state: State, chunkIds: string[], chunks: unknown[]): Sliced<Put[]> {
    state.apply(chunkIds.map((id, i) => ({ kind: 'fogChunk', id, after: chunks[i] }) as Put));
    const puts = yield* this.differences(candidates, { ...this.onlooker, state });
    this.backlogs--;
    return puts;
  }

  private *differences(candidates: Candidates[], onlooker: Onlooker): Sliced<Put[]> {
    const lists: Put[][] = [];
    for (const { kind, ids, records } of candidates) {
      const [puts, sent] = [[] as Put[], this.sent[kind]];
      for (let i = 0; i < ids.length; i++) {
        if (i % 100 === 99) yield;
        const id = ids[i] as string;
        const [before, after] = [sent.get(id) ?? null, project(kind, (records[i] ?? null) as never, onlooker)];
        if (after === before) continue;
        if (after) sent.set(id, after);
        else sent.delete(id);
        // A tile's record is replaced for a change to scenery that this seat is not sent.
        if (!after || !before || JSON.stringify(after) !== JSON.stringify(before))
          puts.push({ kind, id, after } as Put);
      }
      yield;
      lists.push(puts.sort(byId));
    }
    return ([] as Put[]).concat(...lists);
  }
}

/** The ids of the lamps whose light may fall elsewhere for a change to the scenery, such as a door that is opened. */
function lampsBeside(view: Reader, changes: readonly Change[]): string[] {
  const changed = changes.flatMap(({ kind, before, after }) =>
    kind === 'feature' ? [before ?? [], after ?? []].flat() : [],
  );
  if (changed.length === 0) return [];
  const near = indexByBox(changed.map((feature) => ({ box: boxOf(feature) })));
  return view.featuresOf('lamp').flatMap((lamp) => (near(boxOf(lamp)).length > 0 ? lamp.id : []));
}

/** A backlog keeps no walls, so it cannot tell where a lamp's light stops. */
function withoutUnseenLamps(view: Reader, candidates: Candidates): Candidates {
  if (candidates.kind !== 'feature') return candidates;
  const isUnseen = (feature?: Feature | null): boolean => feature?.kind === 'lamp' && !isExplored(view, feature);
  return { ...candidates, records: candidates.records.map((record) => (isUnseen(record as Feature) ? null : record)) };
}

/** With the fog's chunks, this is all that a feature's projection reads, but for a lamp's. */
const settingOf = (view: Reader): State =>
  new State([
    { kind: 'scene', id: ONLY, after: view.scene },
    { kind: 'fog', id: ONLY, after: fogOf(view) },
  ]);
