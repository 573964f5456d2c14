import type { Feature } from '../world/feature';
import { byId } from '../world/feature-index';
import { featuresUnder } from './charted';
import type { GameEvent } from './event';
import { fogOf } from './fog';
import { RECENT_LOG } from './log';
import { LIVE_KINDS, type Onlooker, project, projectEvents, projectKinds } from './projection';
import type { Change, Put } from './records';
import type { Seat } from './seat';
import type { Applied, Table, UndoSteps } from './table';

/** What has changed in one seat's view. */
export interface Update {
  puts: Put[];
  events: GameEvent[];
  /** For the GM alone: the labels name secret commands too. */
  history: UndoSteps | null;
}

const isLive = (put: Put): boolean => LIVE_KINDS.some((kind) => kind === put.kind);

/** Turns a table's changes into the messages for one screen. A change that the seat cannot see sends nothing. */
export class Feed {
  private readonly onlooker: Onlooker;
  private sent = new Map<string, { put: Put; json: string; source: unknown }>();
  private readonly scenery = new Map<string, Feature>();

  constructor(
    private readonly table: Pick<Table, 'ruleset' | 'state'> & { undoSteps(): UndoSteps | null },
    seat: Seat,
  ) {
    this.onlooker = { seat, ruleset: table.ruleset, state: table.state };
  }

  /** The whole view, for a screen that has just connected. */
  snapshot(): Update {
    this.sent.clear();
    this.scenery.clear();
    const seen = (puts: Put[]): Put[] => puts.filter(({ after }) => after).sort(byId);
    const { seat, state } = this.onlooker;
    // The lines of another encounter may be those of the GM preparing it.
    const mayRead = (put: Put): boolean =>
      seat.role === 'gm' || (put.kind === 'log' && put.after?.encounter === state.game.encounter);
    const puts = [
      ...seen(projectKinds(['game', 'scene', 'tile', 'fog', 'fogChunk', 'encounter', 'removed'], this.onlooker)),
      ...this.sceneryChanges(state.entries('feature').keys()),
      ...this.liveChanges(),
      ...seen(projectKinds(['log'], this.onlooker))
        .filter(mayRead)
        .slice(-RECENT_LOG),
    ];
    return { puts, events: [], history: this.history() };
  }

  update({ changes, events }: Applied): Update | null {
    const others = changes.flatMap((change): Put[] => {
      if (isLive(change) || change.kind === 'feature') return [];
      const { kind, id } = change;
      const [before, after] = [change.before, change.after].map((record) => project(kind, record, this.onlooker));
      return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ kind, id, after } as Put];
    });
    const update = {
      puts: [...this.liveChanges(), ...this.sceneryChanges(this.touchedBy(changes)), ...others],
      events: projectEvents(events, this.onlooker.seat),
      history: this.history(),
    };
    return update.puts.length > 0 || update.events.length > 0 || update.history ? update : null;
  }

  private history(): UndoSteps | null {
    return this.onlooker.seat.role === 'gm' ? this.table.undoSteps() : null;
  }

  /** The ids of the features that some changes may have altered, shown or hidden. */
  private touchedBy(changes: readonly Change[]): string[] {
    const { seat, state } = this.onlooker;
    const fogged = seat.role !== 'gm' && fogOf(state).mode !== 'off';
    const everything = changes.some(
      ({ kind }) => (kind === 'fog' && seat.role !== 'gm') || (kind === 'scene' && fogged),
    );
    const ids = changes.flatMap(({ kind, id }) => {
      if (kind === 'fogChunk' && fogged && !everything) return featuresUnder(state, id).map((feature) => feature.id);
      return kind === 'feature' ? id : [];
    });
    return everything ? [...ids, ...state.entries('feature').keys()] : ids;
  }

  private sceneryChanges(ids: Iterable<string>): Put[] {
    const puts: Put[] = [];
    for (const id of ids) {
      const after = project('feature', this.table.state.get('feature', id) ?? null, this.onlooker);
      if (after === (this.scenery.get(id) ?? null)) continue;
      if (after) this.scenery.set(id, after);
      else this.scenery.delete(id);
      puts.push({ kind: 'feature', id, after });
    }
    return puts.sort(byId);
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
