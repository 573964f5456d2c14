import type { Command } from '../../engine/commands/command';
import type { Moment } from '../../engine/commands/moment';
import { crewSlotsAt } from '../../engine/commands/seating';
import { NOTHING, Table } from '../../engine/commands/table';
import { type Rulesets, rulesetOf } from '../../engine/contract/ruleset';
import type { Applied } from '../../engine/store/journal';
import { refuse } from '../../engine/store/refusal';
import { type CrewSlot, maySee, type Seat } from '../../engine/store/seat';
import { State } from '../../engine/store/state';
import type { Gesture } from '../../protocol/gesture';
import { type CommandMessage, DONE, type Preferences, type Reply } from '../../protocol/messages';
import type { ReplayRequest } from '../../protocol/replay';
import type { RoomCommand, RoomStatus } from '../../protocol/room';
import { type Art, pictureIdsIn } from '../../world/art';
import { Failure, messageOf, NO_PICTURE } from '../failure';
import { newId } from '../keys';
import type { Database } from '../storage/database';
import { SqliteJournal } from '../storage/journal';
import { putRecords, recentLog, recordsButLog } from '../storage/records';
import { putClaims, putSettings, type Roster, rosterOf } from '../storage/roster';
import { updateSeat } from '../storage/seats';
import { headingOf, upgradeTable } from '../storage/tables';
import { Audience } from './audience';
import { Autopilot } from './autopilot';
import { type Screen, seatFor } from './connection';
import { Gestures } from './gestures';
import { ReplayService } from './replay-service';
import { applyRoomCommand, PAUSED } from './room-commands';
import { joinLinksOf, roomStatusOf } from './room-status';
import { SeatRequests } from './seat-requests';

const GONE = 'Your seat is no longer at this table.';

/** A table in memory, and what its screens ask of it. If a method throws, nothing was changed. */
export class Room {
  readonly table: Table;
  private readonly seatRequests = new SeatRequests(() => this.isEmpty || this.broadcast());
  private readonly audience: Audience;
  private readonly gestures: Gestures;
  private readonly autopilot: Autopilot;
  private readonly replayService: ReplayService;
  private roster: Roster;
  private addresses: string[] = [];

  constructor(
    private readonly database: Database,
    readonly id: string,
    rulesets: Rulesets,
    private readonly findAddresses: () => string[],
    private readonly mayUsePicture: (id: string) => boolean,
  ) {
    upgradeTable(database, id);
    const { title, stepsDone } = headingOf(database, id);
    const state = new State(recordsButLog(database, id));
    const journal = new SqliteJournal(database, id, stepsDone);
    this.roster = rosterOf(database, id);
    try {
      this.table = new Table(rulesetOf(rulesets, state), state, journal);
    } catch (unknownRules) {
      throw new Failure(messageOf(unknownRules));
    }
    this.audience = new Audience(
      this.table,
      { id, title },
      () => recentLog(database, id),
      () => this.roomStatuses(),
    );
    this.gestures = new Gestures(
      state,
      () => this.audience.all,
      () => this.roster.settings.display,
      () => this.isPaused,
    );
    this.autopilot = new Autopilot(
      this.table,
      (seat, command) => this.execute(seat, newId(), command),
      () => this.broadcast(),
    );
    this.replayService = new ReplayService(database, this, this.audience);
    // This changes only a new or imported game, and in the same way at each load, so the result need not be saved.
    this.table.reseat(this.seats, this.roster.claims, () => {});
  }

  get isEmpty(): boolean {
    return this.audience.all.length === 0;
  }

  join(screen: Screen): void {
    const seat = seatFor(this.roster, screen);
    if (!seat) throw new Failure(GONE);
    this.addresses = this.findAddresses();
    this.audience.add(screen, seat);
    this.broadcast();
  }

  connectionsBy(key: string): number {
    return this.audience.all.filter(({ screen }) => screen.key === key).length;
  }

  /** The pictures of the units that a seat sees, in the game or on one of its screens. */
  artsSeenBy(seat: Seat): Art[] {
    const inSight = this.table.state.all('unit').flatMap((unit) => (maySee(seat, unit) ? unit.art : []));
    return [
      ...inSight,
      ...this.audience.all.flatMap((connection) => (connection.seat.id === seat.id ? connection.feed.arts : [])),
    ];
  }

  leave(screen: Screen): void {
    this.audience.remove(screen);
    this.broadcast();
  }

  /** Every screen connects again, and so learns what has become of the table. */
  close(): void {
    for (const connection of this.audience.all) this.audience.disconnect(connection);
    this.broadcast();
  }

  command(from: Screen, { id, command, meantFor }: CommandMessage): Reply {
    const seat = this.audience.connectionOf(from)?.seat;
    if (!seat) return refuse(GONE);
    if (this.isPaused && seat.role !== 'gm') return this.table.hasApplied(seat, id) ? DONE : PAUSED;
    // Only a GM can set art, and a table may fetch whatever art it has, so it must not take another table's.
    if (seat.role === 'gm' && !pictureIdsIn(command).every(this.mayUsePicture)) return NO_PICTURE;
    return this.execute(seat, id, command, meantFor);
  }

  /** For what the GM asks for over HTTP. */
  commandAsGm(command: Command): Reply {
    return this.execute(this.seats.find(({ role }) => role === 'gm') as Seat, newId(), command);
  }

  prefer(from: Screen, preferences: Preferences): Reply {
    const seat = this.audience.connectionOf(from)?.seat;
    if (!seat) return refuse(GONE);
    this.database.write(() => updateSeat(this.database, this.id, { ...seat, ...preferences }));
    this.refresh();
    return DONE;
  }

  applyRoomCommand(from: Screen, roomCommand: RoomCommand): Reply {
    const { database, id, roster } = this;
    const seat = this.audience.connectionOf(from)?.seat;
    if (!seat) return refuse(GONE);
    this.addresses = this.findAddresses();
    const { crewSlots, addresses, isPaused: paused } = this;
    const context = { roster, crewSlots, addresses, paused, seatRequests: this.seatRequests.waiting };
    const change = applyRoomCommand(context, seat, roomCommand);
    if ('refused' in change) return change;
    if (roomCommand.type === 'autopilot') this.autopilot.error = null;
    const { claims = roster.claims, store } = change;
    const applied = this.table.reseat(this.seats, claims, (changes) =>
      database.write(() => {
        store?.(database, id);
        putClaims(database, id, claims);
        putRecords(database, id, changes);
      }),
    );
    if (roomCommand.type === 'answer-seat-request') this.seatRequests.answer(roomCommand.request, roomCommand.give);
    this.refresh(applied.changes.length > 0 ? applied : undefined);
    return DONE;
  }

  askForSeat({ id, name }: Seat, token: string): ReturnType<SeatRequests['ask']> {
    return this.seatRequests.ask(token, { id, name, online: this.audience.all.some(({ seat }) => seat.id === id) });
  }

  controlReplay(from: Screen, request: ReplayRequest): Reply {
    if (this.audience.connectionOf(from)?.seat.role !== 'gm') return refuse('Only the GM can do that.');
    const reply = this.replayService.handle(request);
    this.broadcast();
    return reply;
  }

  gesture(from: Screen, gesture: Gesture): Reply {
    const connection = this.audience.connectionOf(from);
    return connection ? this.gestures.receive(connection, gesture) : refuse(GONE);
  }

  /** Reads the roster again after a change to it, and disconnects the screens whose keys are no longer in it. */
  refresh(applied?: Applied): void {
    this.roster = rosterOf(this.database, this.id);
    for (const connection of this.audience.all) {
      const seat = seatFor(this.roster, connection.screen);
      if (!seat) this.audience.disconnect(connection);
      else if (JSON.stringify(seat) !== JSON.stringify(connection.seat)) {
        const seesAnew = seat.touch !== connection.seat.touch;
        Object.assign(connection.seat, seat);
        connection.screen.send.seat(seat);
        if (seesAnew) this.audience.update(connection, NOTHING);
      }
    }
    this.broadcast(applied);
  }

  private execute(seat: Seat, id: string, command: Command, meantFor?: Moment): Reply {
    if (this.audience.replay) return refuse('This is a replay. Close it, or resume play from here.');
    const applied = this.table.execute(seat, this.seats, id, command, meantFor);
    if ('refused' in applied) return applied;
    // Otherwise the autopilot would at once repeat the move that was undone.
    if ((command.type === 'undo' || command.type === 'rewind') && this.autopilot.isAwaited) this.stopAutopilot();
    this.broadcast(applied);
    return DONE;
  }

  /** The command is already saved, so a failure to save this too must not refuse it. */
  private stopAutopilot(): void {
    const settings = { ...this.roster.settings, autopilot: false };
    this.roster = { ...this.roster, settings };
    try {
      this.database.write(() => putSettings(this.database, this.id, settings));
    } catch (error) {
      console.error(error);
    }
  }

  private get isPaused(): boolean {
    return this.roster.settings.paused || this.audience.replay !== null;
  }

  private get seats(): Seat[] {
    return this.roster.seatAccesses.map(({ seat }) => seat);
  }

  private get crewSlots(): CrewSlot[] {
    return crewSlotsAt(this.table.ruleset, this.table.state, this.roster.claims);
  }

  private roomStatuses(): (seat: Seat) => RoomStatus {
    const { roster, audience } = this;
    const roomStatus = roomStatusOf(roster, this.crewSlots, audience.all);
    const gmOnly = {
      joinLinks: joinLinksOf(roster, this.addresses),
      seatRequests: this.seatRequests.waiting,
      replay: audience.replay?.controls ?? null,
      autopilot: { on: roster.settings.autopilot, error: this.autopilot.error },
    };
    return (seat) => ({
      ...roomStatus,
      ...(seat.role === 'gm' ? gmOnly : { paused: this.isPaused }),
      replaying: audience.isReplaying(seat),
    });
  }

  /** With no GM here, nobody could stop a replay or the autopilot, so neither goes on. */
  private broadcast(applied?: Applied): void {
    const hasGm = this.audience.all.some(({ seat }) => seat.role === 'gm');
    if (!hasGm) this.replayService.close();
    this.autopilot.review(hasGm && this.roster.settings.autopilot && !this.isPaused, applied);
    this.audience.broadcast(applied);
    this.gestures.review();
  }
}
