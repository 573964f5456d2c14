import type { Feature } from '../world/feature';
import type { GameEvent } from './event';
import { RECENT_LOG } from './log';
import { LIVE_KINDS, type Onlooker, project, projectEvents, projectKinds } from './projection';
import type { Put } from './records';
import type { Seat } from './seat';
import type { Applied, Table, UndoLabels } from './table';

/** What has changed in one seat's view. */
export interface Update {
  puts: Put[];
  events: GameEvent[];
  /** For the GM alone: the labels name secret commands too. */
  history: UndoLabels | null;
}

const isLive = (put: Put): boolean => LIVE_KINDS.some((kind) => kind === put.kind);

const altersScenery = ({ kind }: Put): boolean => kind === 'feature' || kind === 'fog' || kind === 'fogChunk';

/** Turns a table's changes into the messages for one screen. A change that the seat cannot see sends nothing. */
export class Feed {
  private readonly onlooker: Onlooker;
  private sent = new Map<string, { put: Put; json: string; source: unknown }>();
  private scenery = new Map<string, Feature>();

  constructor(
    private readonly table: Table,
    seat: Seat,
  ) {
    this.onlooker = { seat, ruleset: table.ruleset, state: table.state };
  }

  /** The whole view, for a screen that has just connected. */
  snapshot(): Update {
    this.sent.clear();
    this.scenery.clear();
    const seen = (puts: Put[]): Put[] => puts.filter(({ after }) => after).sort((a, b) => (a.id < b.id ? -1 : 1));
    const { seat, state } = this.onlooker;
    // The lines of another encounter may be those of the GM preparing it.
    const mayRead = (put: Put): boolean =>
      seat.role === 'gm' || (put.kind === 'log' && put.after?.encounter === state.game.encounter);
    const puts = [
      ...seen(projectKinds(['game', 'scene', 'tile', 'fog', 'fogChunk', 'encounter', 'removed'], this.onlooker)),
      ...this.sceneryChanges(),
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
      puts: [...this.liveChanges(), ...(changes.some(altersScenery) ? this.sceneryChanges() : []), ...others],
      events: projectEvents(events, this.onlooker.seat),
      history: this.history(),
    };
    return update.puts.length > 0 || update.events.length > 0 || update.history ? update : null;
  }

  private history(): UndoLabels | null {
    return this.onlooker.seat.role === 'gm' ? this.table.undoLabels() : null;
  }

  private sceneryChanges(): Put[] {
    const before = this.scenery;
    const shown = this.table.state.all('feature').filter((feature) => project('feature', feature, this.onlooker));
    this.scenery = new Map(shown.map((feature) => [feature.id, feature]));
    return [...new Set([...before.keys(), ...this.scenery.keys()])]
      .filter((id) => before.get(id) !== this.scenery.get(id))
      .map((id) => ({ kind: 'feature', id, after: this.scenery.get(id) ?? null }));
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
