import type { Table } from '../../engine/commands/table';
import type { Applied } from '../../engine/store/journal';
import type { Put } from '../../engine/store/records';
import type { Seat } from '../../engine/store/seat';
import { Feed } from '../../engine/visibility/feed';
import type { Welcome } from '../../protocol/messages';
import type { Company } from '../../protocol/room';
import { newId } from '../keys';
import type { Screen, Visit } from './connection';
import type { Replay } from './replay';

/** A phone that has dozed off, or lost its link, still has a player behind it. */
const STILL_THERE_MS = 10 * 60 * 1000;

const isPlayersScreen = ({ seat, screen }: Visit): boolean => seat.role !== 'gm' && !screen.preview;

/** The screens at a table, and what each is sent: the game, or a replay of it. */
export class Audience {
  replay: Replay | null = null;
  private readonly visits = new Map<Screen, Visit>();
  private playerLeftAt = -Infinity;

  constructor(
    private readonly table: Table,
    private readonly heading: Welcome['table'],
    private readonly recentLog: () => Put[],
    private readonly companies: () => (seat: Seat) => Company,
  ) {
    table.isWatched = () => this.all.some(isPlayersScreen) || Date.now() - this.playerLeftAt < STILL_THERE_MS;
  }

  get all(): Visit[] {
    return [...this.visits.values()];
  }

  visitOf(screen: Screen): Visit | undefined {
    return this.visits.get(screen);
  }

  isReplaying(seat: Seat): boolean {
    return this.replay?.isShownTo(seat) ?? false;
  }

  admit(screen: Screen, seat: Seat): void {
    const visit = { id: newId(), screen, seat, feed: new Feed(this.table, seat), company: '' };
    this.visits.set(screen, visit);
    this.welcome(visit);
  }

  /** Gives whether it was here. */
  forget(screen: Screen): boolean {
    const visit = this.visits.get(screen);
    if (visit && isPlayersScreen(visit)) this.playerLeftAt = Date.now();
    return this.visits.delete(screen);
  }

  putOut({ screen }: Visit): void {
    this.forget(screen);
    screen.drop();
  }

  /** Sends a screen its whole view. */
  welcome(visit: Visit): void {
    const { seat, screen } = visit;
    const replay = this.isReplaying(seat) ? this.replay : null;
    if (!replay) this.reloadLog();
    visit.feed = new Feed(replay ?? this.table, seat);
    const company = this.companies()(seat);
    visit.company = JSON.stringify(company);
    screen.send.welcome({ table: this.heading, seat: { ...seat }, view: visit.feed.snapshot(), company });
  }

  update(visit: Visit, applied: Applied): void {
    try {
      const update = visit.feed.update(applied);
      if (update) visit.screen.send.update(update);
    } catch (error) {
      // The change is saved, so it must not be refused now.
      console.error(error);
      this.putOut(visit);
    }
  }

  /** Sends each screen whatever has changed for it. */
  tell(applied?: Applied): void {
    for (const visit of this.all) if (applied && !this.isReplaying(visit.seat)) this.update(visit, applied);
    const companyFor = this.companies();
    for (const visit of this.all) {
      const company = companyFor(visit.seat);
      const json = JSON.stringify(company);
      if (json !== visit.company) visit.screen.send.company(company);
      visit.company = json;
    }
  }

  /** Only a joining screen reads the log. Its recent lines are loaded afresh, since undo uncovers older ones. */
  private reloadLog(): void {
    const { state } = this.table;
    const dropped = [...state.entries('log').keys()].map((id): Put => ({ kind: 'log', id, after: null }));
    state.apply([...dropped, ...this.recentLog()]);
  }
}
