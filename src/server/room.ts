import { type Command, refuse } from '../engine/command';
import { Feed, type Update } from '../engine/feed';
import type { Put } from '../engine/records';
import { type Rulesets, rulesetOf } from '../engine/ruleset';
import type { Place, Seat } from '../engine/seat';
import { placesAt } from '../engine/seating';
import { State } from '../engine/state';
import { type Applied, NOTHING, Table } from '../engine/table';
import type { Arrangement, Company } from '../protocol/company';
import type { Gesture } from '../protocol/gesture';
import type { CommandMessage, Preferences, Reply } from '../protocol/messages';
import { arrange } from './arranging';
import { companyOf, doorsOf } from './company';
import { Failure, messageOf } from './failure';
import { Gestures } from './gestures';
import { newId } from './keys';
import { putClaims, type Roster, rosterOf } from './storage/arrangements';
import type { Database } from './storage/database';
import { SqliteJournal } from './storage/journal';
import { putRecords, recentLog, recordsButLog } from './storage/records';
import { updateSeat } from './storage/seats';
import { headingOf, upgradeTable } from './storage/tables';
import { type Screen, seatFor, type Visit } from './visit';

const DONE: Reply = { done: true };
const GONE = 'Your seat is no longer at this table.';

/** A table in memory, and the screens that show it. If a method throws, nothing was changed. */
export class Room {
  private readonly title: string;
  readonly table: Table;
  private readonly visits = new Map<Screen, Visit>();
  private readonly gestures: Gestures;
  private roster: Roster;
  private addresses: string[] = [];

  constructor(
    private readonly database: Database,
    readonly id: string,
    rulesets: Rulesets,
    private readonly findAddresses: () => string[],
  ) {
    upgradeTable(database, id);
    const { title, stepsDone } = headingOf(database, id);
    const state = new State(recordsButLog(database, id));
    const journal = new SqliteJournal(database, id, stepsDone);
    this.title = title;
    this.roster = rosterOf(database, id);
    this.gestures = new Gestures(
      state,
      () => [...this.visits.values()],
      () => this.roster.settings.display,
    );
    try {
      this.table = new Table(rulesetOf(rulesets, state), state, journal);
    } catch (unknownRules) {
      throw new Failure(messageOf(unknownRules));
    }
    // Only a new or imported game is changed by this, and alike at each opening, so nothing is saved.
    this.table.reseat(this.seats, this.roster.claims, () => {});
  }

  get isEmpty(): boolean {
    return this.visits.size === 0;
  }

  join(screen: Screen): void {
    const seat = seatFor(this.roster, screen);
    if (!seat) throw new Failure(GONE);
    const feed = new Feed(this.table, seat);
    const view = this.snapshot(feed);
    const visit = { id: newId(), screen, seat, feed, company: '' };
    this.addresses = this.findAddresses();
    this.visits.set(screen, visit);
    const company = this.companies()(seat);
    visit.company = JSON.stringify(company);
    screen.send.welcome({ table: { id: this.id, title: this.title }, seat: { ...seat }, view, company });
    this.tell();
  }

  leave(screen: Screen): void {
    if (this.visits.delete(screen)) this.tell();
  }

  /** Every screen connects again, and so learns what has become of the table. */
  close(): void {
    for (const visit of this.visits.values()) this.putOut(visit);
  }

  command(from: Screen, { id, command }: CommandMessage): Reply {
    const seat = this.visits.get(from)?.seat;
    if (!seat) return refuse(GONE);
    if (this.roster.settings.paused && seat.role !== 'gm')
      return this.table.hasApplied(seat, id) ? DONE : refuse('The GM has paused the game.');
    return this.execute(seat, id, command);
  }

  /** For what the GM asks for over HTTP. */
  commandAsGm(command: Command): Reply {
    return this.execute(this.seats.find(({ role }) => role === 'gm') as Seat, newId(), command);
  }

  prefer(from: Screen, preferences: Preferences): Reply {
    const seat = this.visits.get(from)?.seat;
    if (!seat) return refuse(GONE);
    this.database.write(() => updateSeat(this.database, this.id, { ...seat, ...preferences }));
    this.refresh();
    return DONE;
  }

  arrange(from: Screen, arrangement: Arrangement): Reply {
    const { database, id, roster } = this;
    const seat = this.visits.get(from)?.seat;
    if (!seat) return refuse(GONE);
    this.addresses = this.findAddresses();
    const arranged = arrange({ roster, places: this.places, addresses: this.addresses }, seat, arrangement);
    if ('refused' in arranged) return arranged;
    const { claims = roster.claims, store } = arranged;
    const applied = this.table.reseat(this.seats, claims, (changes) =>
      database.write(() => {
        store?.(database, id);
        putClaims(database, id, claims);
        putRecords(database, id, changes);
      }),
    );
    this.refresh(applied.changes.length > 0 ? applied : undefined);
    return DONE;
  }

  gesture(from: Screen, gesture: Gesture): Reply {
    const visit = this.visits.get(from);
    return visit ? this.gestures.receive(visit, gesture) : refuse(GONE);
  }

  /** Reads the roster again after a change to it, and puts out the screens whose keys are no longer in it. */
  refresh(applied?: Applied): void {
    this.roster = rosterOf(this.database, this.id);
    for (const visit of this.visits.values()) {
      const seat = seatFor(this.roster, visit.screen);
      if (!seat) this.putOut(visit);
      else if (JSON.stringify(seat) !== JSON.stringify(visit.seat)) {
        const seesAnew = seat.touch !== visit.seat.touch;
        Object.assign(visit.seat, seat);
        visit.screen.send.seat(seat);
        if (seesAnew) this.update(visit, NOTHING);
      }
    }
    this.tell(applied);
  }

  private execute(seat: Seat, id: string, command: Command): Reply {
    const applied = this.table.execute(seat, this.seats, id, command);
    if ('refused' in applied) return applied;
    this.tell(applied);
    return DONE;
  }

  private get seats(): Seat[] {
    return this.roster.tickets.map(({ seat }) => seat);
  }

  private get places(): Place[] {
    return placesAt(this.table.ruleset, this.table.state, this.roster.claims);
  }

  private companies(): (seat: Seat) => Company {
    const company = companyOf(this.roster, this.places, this.visits.values());
    return ({ role }) => (role === 'gm' ? { ...company, doors: doorsOf(this.roster, this.addresses) } : company);
  }

  /** Sends each screen whatever has changed for it. */
  private tell(applied?: Applied): void {
    if (applied) for (const visit of this.visits.values()) this.update(visit, applied);
    const companyFor = this.companies();
    for (const visit of this.visits.values()) {
      const company = companyFor(visit.seat);
      const json = JSON.stringify(company);
      if (json !== visit.company) visit.screen.send.company(company);
      visit.company = json;
    }
    this.gestures.review();
  }

  private update(visit: Visit, applied: Applied): void {
    try {
      const update = visit.feed.update(applied);
      if (update) visit.screen.send.update(update);
    } catch (error) {
      // The change is saved, so it must not be refused now.
      console.error(error);
      this.putOut(visit);
    }
  }

  private putOut({ screen }: Visit): void {
    this.visits.delete(screen);
    screen.drop();
  }

  /** Only a joining screen reads the log. Its recent lines are loaded afresh, since undo uncovers older ones. */
  private snapshot(feed: Feed): Update {
    const { state } = this.table;
    const dropped = [...state.entries('log').keys()].map((id): Put => ({ kind: 'log', id, after: null }));
    state.apply([...dropped, ...recentLog(this.database, this.id)]);
    return feed.snapshot();
  }
}
