import type { Art } from '../../world/art';
import { byId } from '../../world/feature-index';
import type { Applied, UndoSteps } from '../store/journal';
import { RECENT_LOG } from '../store/log';
import type { MapEvent } from '../store/map-event';
import type { Put } from '../store/records';
import type { Seat } from '../store/seat';
import { onlyAnnotates } from './annotations';
import { type Backlog, GroundFeed, isGround } from './ground-feed';
import { LIVE_KINDS, type Onlooker, project, projectEvents, projectKinds } from './projection';

/** What has changed in one seat's view. */
export interface Update {
  puts: Put[];
  events: MapEvent[];
  /** For the GM alone: the labels name secret commands too. */
  history: UndoSteps | null;
}

/** An update as it leaves the feed. On a large map, more puts follow from its backlog. */
export interface Outgoing extends Update {
  backlog?: Backlog;
}

export const isEmpty = ({ puts, events, history, backlog }: Outgoing): boolean =>
  puts.length === 0 && events.length === 0 && !history && !backlog;

const isLive = (put: Put): boolean => LIVE_KINDS.some((kind) => kind === put.kind);

/** Turns a table's changes into the messages for one screen. A change that the seat cannot see sends nothing. */
export class Feed {
  private readonly onlooker: Onlooker;
  private sent = new Map<string, { put: Put; json: string; source: unknown }>();
  private ground: GroundFeed;
  private sentHistory = '';

  /** The pictures of units that were seen only in passing. */
  private readonly glimpsed = new Set<Art>();

  constructor(
    private readonly table: Omit<Onlooker, 'seat'> & { undoSteps(): UndoSteps | null },
    seat: Seat,
  ) {
    this.onlooker = { seat, ruleset: table.ruleset, state: table.state };
    this.ground = new GroundFeed(this.onlooker);
  }

  /** The whole view, for a screen that has just connected. */
  snapshot(): Outgoing {
    this.sent.clear();
    this.ground = new GroundFeed(this.onlooker);
    const ground = this.ground.everything();
    const seen = (puts: Put[]): Put[] => puts.filter(({ after }) => after).sort(byId);
    const { seat, state } = this.onlooker;
    // The lines of another encounter may be those of the GM preparing it.
    const mayRead = (put: Put): boolean =>
      seat.role === 'gm' || (put.kind === 'log' && put.after?.encounter === state.game.encounter);
    const puts = [
      ...seen(
        projectKinds(
          [
            'game',
            'scene',
            'fog',
            'trace',
            'listing',
            'roadRules',
            'script',
            'fired',
            'progress',
            'removed',
            'notice',
            'handout',
          ],
          this.onlooker,
        ),
      ),
      ...this.liveChanges(),
      ...seen(projectKinds(['log'], this.onlooker))
        .filter(mayRead)
        .slice(-RECENT_LOG),
      ...ground.puts,
    ];
    return { ...ground, puts, events: [], history: this.history() };
  }

  update({ changes, events }: Applied): Outgoing | null {
    const [ground, earlierHistory] = [this.ground.after(changes), this.sentHistory];
    const others = changes
      .filter((change) => !isGround(change) && !isLive(change))
      .flatMap((change): Put[] => {
        const { kind, id } = change;
        const [before, after] = [change.before, change.after].map((record) => project(kind, record, this.onlooker));
        return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ kind, id, after } as Put];
      });
    const update = {
      ...ground,
      puts: [...this.liveChanges(), ...others, ...ground.puts],
      events: projectEvents(events, this.onlooker.seat),
      history: this.history(),
    };
    for (const event of update.events) if (event.kind === 'move' && event.looks) this.glimpsed.add(event.looks.art);
    // Even an empty update would tell the GM that a player had drawn something private.
    if (onlyAnnotates(changes) && update.puts.length === 0 && this.sentHistory === earlierHistory) return null;
    return isEmpty(update) ? null : update;
  }

  /** The pictures of the units that this screen has to draw. */
  get arts(): Art[] {
    const shown = [...this.sent.values()].flatMap(({ put }) => (put.kind === 'unit' && put.after?.art) || []);
    return [...shown, ...this.glimpsed];
  }

  private history(): UndoSteps | null {
    const history = this.onlooker.seat.role === 'gm' ? this.table.undoSteps() : null;
    this.sentHistory = JSON.stringify(history);
    return history;
  }

  private liveChanges(): Put[] {
    const before = this.sent;
    this.sent = new Map();
    for (const put of projectKinds(LIVE_KINDS, this.onlooker)) {
      if (!put.after) continue;
      const key = `${put.kind} ${put.id}`;
      const [last, source] = [before.get(key), this.table.state.get(put.kind, put.id)];
      // A unit or an annotation looks the same to a seat until its record is replaced.
      const same = (put.kind === 'unit' || put.kind === 'annotation') && last !== undefined && last.source === source;
      this.sent.set(key, same ? last : { put, json: JSON.stringify(put.after), source });
    }
    const gone = [...before].flatMap(([key, { put }]) => (this.sent.has(key) ? [] : [{ ...put, after: null }]));
    const changed = [...this.sent].flatMap(([key, { put, json }]) => (before.get(key)?.json === json ? [] : [put]));
    // Sorted, because the order of storage would tell which came first.
    return [...gone, ...changed].sort((a, b) => (a.kind + a.id < b.kind + b.id ? -1 : 1));
  }
}
