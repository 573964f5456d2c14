import type { Art } from '../../world/art';
import { byId } from '../../world/feature-index';
import type { Applied, UndoSteps } from '../store/journal';
import { RECENT_LOG } from '../store/log';
import type { MapEvent } from '../store/map-event';
import type { Change, Put } from '../store/records';
import type { Seat } from '../store/seat';
import { sceneryUnder, tilesBeside } from './explored';
import { fogOf } from './fog';
import { LIVE_KINDS, type Onlooker, project, projectEvents, projectKinds } from './projection';

/** What has changed in one seat's view. */
export interface Update {
  puts: Put[];
  events: MapEvent[];
  /** For the GM alone: the labels name secret commands too. */
  history: UndoSteps | null;
}

/** These are many, and what a seat is sent of them depends on the fog. */
const SCENERY_KINDS = ['tile', 'feature'] as const;
type SceneryKind = (typeof SCENERY_KINDS)[number];

const isScenery = (put: Put): boolean => SCENERY_KINDS.some((kind) => kind === put.kind);
const isLive = (put: Put): boolean => LIVE_KINDS.some((kind) => kind === put.kind);

/** Turns a table's changes into the messages for one screen. A change that the seat cannot see sends nothing. */
export class Feed {
  private readonly onlooker: Onlooker;
  private sent = new Map<string, { put: Put; json: string; source: unknown }>();
  private readonly scenery = { tile: new Map<string, unknown>(), feature: new Map<string, unknown>() };

  /** The pictures of units that were seen only in passing. */
  private readonly glimpsed = new Set<Art>();

  constructor(
    private readonly table: Omit<Onlooker, 'seat'> & { undoSteps(): UndoSteps | null },
    seat: Seat,
  ) {
    this.onlooker = { seat, ruleset: table.ruleset, state: table.state };
  }

  /** The whole view, for a screen that has just connected. */
  snapshot(): Update {
    this.sent.clear();
    for (const kind of SCENERY_KINDS) this.scenery[kind].clear();
    const seen = (puts: Put[]): Put[] => puts.filter(({ after }) => after).sort(byId);
    const { seat, state } = this.onlooker;
    // The lines of another encounter may be those of the GM preparing it.
    const mayRead = (put: Put): boolean =>
      seat.role === 'gm' || (put.kind === 'log' && put.after?.encounter === state.game.encounter);
    const puts = [
      ...seen(projectKinds(['game', 'scene', 'fog', 'fogChunk', 'listing', 'area', 'removed'], this.onlooker)),
      ...this.sceneryChanges((kind) => state.entries(kind).keys()),
      ...this.liveChanges(),
      ...seen(projectKinds(['log'], this.onlooker))
        .filter(mayRead)
        .slice(-RECENT_LOG),
    ];
    return { puts, events: [], history: this.history() };
  }

  update({ changes, events }: Applied): Update | null {
    const others = changes.flatMap((change): Put[] => {
      if (isLive(change) || isScenery(change)) return [];
      const { kind, id } = change;
      const [before, after] = [change.before, change.after].map((record) => project(kind, record, this.onlooker));
      return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ kind, id, after } as Put];
    });
    const update = {
      puts: [...this.liveChanges(), ...this.sceneryChanges((kind) => this.touchedBy(changes, kind)), ...others],
      events: projectEvents(events, this.onlooker.seat),
      history: this.history(),
    };
    for (const event of update.events) if (event.kind === 'move' && event.looks) this.glimpsed.add(event.looks.art);
    return update.puts.length > 0 || update.events.length > 0 || update.history ? update : null;
  }

  /** The pictures of the units that this screen has to draw. */
  get arts(): Art[] {
    const shown = [...this.sent.values()].flatMap(({ put }) => (put.kind === 'unit' && put.after?.art) || []);
    return [...shown, ...this.glimpsed];
  }

  private history(): UndoSteps | null {
    return this.onlooker.seat.role === 'gm' ? this.table.undoSteps() : null;
  }

  /** The ids of the features or tiles that some changes may have altered, shown or hidden. */
  private touchedBy(changes: readonly Change[], of: SceneryKind): string[] {
    const { seat, state } = this.onlooker;
    const fogged = seat.role !== 'gm' && fogOf(state).mode !== 'off';
    const everything = changes.some(
      ({ kind }) => (kind === 'fog' && seat.role !== 'gm') || (kind === 'scene' && fogged),
    );
    const ids = changes.flatMap(({ kind, id, before, after }) => {
      if (kind === of) return id;
      if (!fogged || everything) return [];
      if (kind === 'fogChunk') return sceneryUnder(state, id)[of];
      if (kind !== 'unit' || of !== 'tile') return [];
      return [before, after].flatMap((unit) => (unit ? tilesBeside(state, unit) : []));
    });
    return everything ? [...ids, ...state.entries(of).keys()] : ids;
  }

  private sceneryChanges(idsOf: (kind: SceneryKind) => Iterable<string>): Put[] {
    return SCENERY_KINDS.flatMap((kind) => {
      const [puts, sent] = [[] as Put[], this.scenery[kind]];
      for (const id of new Set(idsOf(kind))) {
        const after = project(kind, this.table.state.get(kind, id) ?? null, this.onlooker);
        const before = sent.get(id) ?? null;
        if (after) sent.set(id, after);
        else sent.delete(id);
        // A tile's record is replaced for a change to scenery that this seat is not sent.
        if (after !== before && !(after && before && JSON.stringify(after) === JSON.stringify(before)))
          puts.push({ kind, id, after } as Put);
      }
      return puts.sort(byId);
    });
  }

  private liveChanges(): Put[] {
    const before = this.sent;
    this.sent = new Map();
    for (const put of projectKinds(LIVE_KINDS, this.onlooker)) {
      if (!put.after) continue;
      const key = `${put.kind} ${put.id}`;
      const [last, source] = [before.get(key), this.table.state.get(put.kind, put.id)];
      // A unit looks the same to a seat until its record is replaced.
      const same = put.kind === 'unit' && last !== undefined && last.source === source;
      this.sent.set(key, same ? last : { put, json: JSON.stringify(put.after), source });
    }
    const gone = [...before].flatMap(([key, { put }]) => (this.sent.has(key) ? [] : [{ ...put, after: null }]));
    const changed = [...this.sent].flatMap(([key, { put, json }]) => (before.get(key)?.json === json ? [] : [put]));
    // Sorted, because the order of storage would tell which came first.
    return [...gone, ...changed].sort((a, b) => (a.kind + a.id < b.kind + b.id ? -1 : 1));
  }
}
