import type { TableCommand } from '../../engine/commands/command';
import type { Moment } from '../../engine/commands/moment';
import { whyNotBring } from '../../engine/commands/players/bring';
import { crewSlotsAt } from '../../engine/commands/seating';
import type { Sender } from '../../engine/commands/sender';
import { NOTHING, type Table } from '../../engine/commands/table';
import type { Notice } from '../../engine/store/notice';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { type CrewSlot, maySee, type Seat } from '../../engine/store/seat';
import { onlyAnnotates } from '../../engine/visibility/annotations';
import type { Visit } from '../../protocol/encounters';
import type { Gesture } from '../../protocol/gesture';
import { type CommandMessage, DONE, type Preferences, type Reply } from '../../protocol/messages';
import type { ReplayRequest } from '../../protocol/replay';
import type { RoomCommand, RoomStatus } from '../../protocol/room';
import { type Art, pictureIdsIn } from '../../world/art';
import type { Design } from '../../world/unit';
import { type Campaign, idOf, type Updates } from '../campaign/campaign';
import { isWide } from '../campaign/steps';
import { Failure, NO_PICTURE } from '../failure';
import { newId } from '../keys';
import type { Database } from '../storage/database';
import { byHolder } from '../storage/journal';
import { putRecords } from '../storage/records';
import { putClaims, putSettings, type Roster, rosterOf } from '../storage/roster';
import { updateSeat } from '../storage/seats';
import { headingOf } from '../storage/tables';
import { Audience } from './audience';
import { Autopilot } from './autopilot';
import { type Connection, type Screen, seatFor } from './connection';
import { EncounterService } from './encounter-service';
import { Gestures } from './gestures';
import { IN_A_REPLAY, ReplayService } from './replay-service';
import { addsAnnotation, applyRoomCommand, NO_MARKING, PAUSED } from './room-commands';
import { roomStatusesOf } from './room-status';
import { SeatRequests } from './seat-requests';

const GONE = 'Your seat is no longer at this table.';
const GM_ONLY = refuse('Only the GM can do that.');

/** A table in memory, and what its screens ask of it. If a method throws, nothing was changed. */
export class Room {
  readonly id: string;
  readonly encounters: EncounterService;
  private readonly database: Database;
  private readonly seatRequests = new SeatRequests(() => this.isEmpty || this.broadcast());
  private readonly audience: Audience;
  private readonly gestures: Gestures;
  private readonly autopilot: Autopilot;
  private readonly replayService: ReplayService;
  private roster: Roster;
  private addresses: string[] = [];

  constructor(
    private readonly campaign: Campaign,
    private readonly findAddresses: () => string[],
    private readonly mayUsePicture: (id: string) => boolean,
  ) {
    const { database, id } = campaign;
    [this.database, this.id] = [database, id];
    this.roster = rosterOf(database, id);
    this.audience = new Audience(campaign, { id, title: headingOf(database, id).title }, () => this.roomStatuses());
    this.gestures = new Gestures(
      () => this.table.state,
      () => this.audience.atTable,
      () => this.roster.settings.display,
      () => this.isPaused,
    );
    this.autopilot = new Autopilot(
      campaign,
      (seat, command) => this.execute(this.table, seat, newId(), command),
      () => this.broadcast(),
    );
    this.replayService = new ReplayService(campaign, this.audience, {
      commandAsGm: (command) => this.commandAsGm(command),
      broadcast: () => this.broadcast(),
    });
    this.encounters = new EncounterService(campaign, this.audience, {
      asGm: () => this.senderOf(this.gm, newId()),
      announce: (updates, wentBack) => {
        this.seatPlayers();
        this.announce(updates, wentBack);
      },
    });
    this.seatPlayers();
  }

  /** The encounter that the players see. */
  get table(): Table {
    return this.campaign.table;
  }

  get isEmpty(): boolean {
    return this.audience.all.length === 0;
  }

  /** A screen comes to the table, unless it is given an encounter that is backstage. */
  join(screen: Screen, table = this.table): void {
    const seat = seatFor(this.roster, screen);
    if (!seat) throw new Failure(GONE);
    this.addresses = this.findAddresses();
    this.audience.add(screen, seat, seat.role === 'gm' ? table : this.table);
    this.broadcast();
  }

  visit(from: Screen, { encounter }: Visit): Reply | Promise<Reply> {
    const connection = this.audience.connectionOf(from);
    return connection?.seat.role === 'gm' ? this.encounters.visit(connection, encounter) : GM_ONLY;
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
    this.campaign.close();
    for (const connection of this.audience.all) this.audience.disconnect(connection);
    this.broadcast();
  }

  /** Only a step that reaches several encounters is answered later, since it may have to load one. */
  command(from: Screen, { id, command, meantFor }: CommandMessage): Reply | Promise<Reply> {
    const connection = this.audience.connectionOf(from);
    if (!connection) return refuse(GONE);
    const { seat, table } = connection;
    if (table.hasApplied(seat, id)) return DONE;
    if (seat.role !== 'gm') {
      if (this.isPaused) return PAUSED;
      if (!this.roster.settings.playersMark && addsAnnotation(command)) return NO_MARKING;
      return command.type === 'show' ? GM_ONLY : this.execute(table, seat, id, command, meantFor);
    }
    // Only a GM can set art, and a table may fetch whatever art it has, so it must not take another table's.
    if (!pictureIdsIn(command).every(this.mayUsePicture)) return NO_PICTURE;
    if (command.type === 'show') return this.encounters.show(this.senderOf(seat, id), command, meantFor);
    const travels = command.type === 'undo' || command.type === 'redo';
    if (travels && !table.annotationNextTo(command.type) && isWide(table.nextTo(command.type)))
      return this.encounters.travel(this.senderOf(seat, id), command.type, meantFor);
    // The house rules and the players' changes are the table's, wherever the GM deals with them from.
    if (command.type === 'edit' && command.subject.kind === 'house') return this.execute(this.table, seat, id, command);
    if (command.type === 'review') return this.execute(this.table, seat, id, command);
    const waiting = table.state.all('notice');
    const reply = this.execute(table, seat, id, command, meantFor);
    if (command.type === 'add') this.seatBringer(from, id, waiting);
    return reply;
  }

  /** Asked before a player's file is read, and again once it has been. */
  whyNotBring(key: string): Refusal | null {
    const seat = seatFor(this.roster, { key, preview: false });
    if (!seat) return refuse(GONE);
    return this.isPaused ? PAUSED : whyNotBring(this.table.state, seat);
  }

  bring(key: string, design: Design): Reply {
    const seat = seatFor(this.roster, { key, preview: false }) as Seat;
    return this.whyNotBring(key) ?? this.execute(this.table, seat, newId(), { type: 'bring', design });
  }

  commandAsGm(command: TableCommand): Reply {
    return this.execute(this.table, this.gm, newId(), command);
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
        for (const [holder, puts] of byHolder(changes, idOf(this.table)))
          putRecords(database, { table: id, holder }, puts);
      }),
    );
    if (roomCommand.type === 'answer-seat-request') this.seatRequests.answer(roomCommand.request, roomCommand.give);
    this.refresh(new Map(applied.changes.length > 0 ? [[this.table, applied]] : []));
    return DONE;
  }

  askForSeat({ id, name }: Seat, token: string): ReturnType<SeatRequests['ask']> {
    return this.seatRequests.ask(token, { id, name, online: this.audience.all.some(({ seat }) => seat.id === id) });
  }

  controlReplay(from: Screen, request: ReplayRequest): Reply | Promise<Reply> {
    const connection = this.audience.connectionOf(from);
    if (connection?.seat.role !== 'gm') return GM_ONLY;
    if (connection.table.isBackstage) return refuse('A replay shows what happened at the table. Go back there first.');
    return this.replayService.handle(request);
  }

  gesture(from: Screen, gesture: Gesture): Reply {
    const connection = this.audience.connectionOf(from);
    if (!connection) return refuse(GONE);
    return connection.table.isBackstage ? DONE : this.gestures.receive(connection, gesture);
  }

  /** For news from outside the room. */
  sendStatus(): void {
    this.audience.sendRoomStatus();
  }

  /** Reads the roster again after a change to it, and disconnects the screens whose keys are no longer in it. */
  refresh(updates?: Updates): void {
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
    this.broadcast(updates);
  }

  private execute(table: Table, seat: Seat, id: string, command: TableCommand, meantFor?: Moment): Reply {
    if (this.audience.replay && !table.isBackstage) return IN_A_REPLAY;
    const applied = table.execute(seat, this.seats, id, command, meantFor);
    if ('refused' in applied) return applied;
    const wentBack = !table.isBackstage && (command.type === 'undo' || command.type === 'rewind');
    this.announce(new Map([[table, applied]]), wentBack && !onlyAnnotates(applied.changes));
    return DONE;
  }

  /** If the unit that was just added is one that a player brought, they hold all of it. */
  private seatBringer(gm: Screen, unit: string, waited: readonly Notice[]): void {
    const placed = waited.find(({ id }) => !this.table.state.get('notice', id));
    const crewSlots = placed ? this.crewSlots.flatMap((slot) => (slot.unit === unit ? slot.id : [])) : [];
    if (placed && crewSlots.length > 0) this.applyRoomCommand(gm, { type: 'assign', crewSlots, player: placed.seat });
  }

  private announce(updates: Updates, wentBack = false): void {
    // Otherwise the autopilot would at once repeat the move that was undone.
    if (wentBack && this.autopilot.isAwaited) this.stopAutopilot();
    this.broadcast(updates);
    const houseRules = this.campaign.shareHouseRules();
    if (houseRules.size > 0) this.audience.show(houseRules);
  }

  /** For an encounter that has just come on the table. It is done in the same way at each load, so it need not be saved. */
  private seatPlayers(): void {
    this.table.isWatched = () => this.audience.isWatching;
    this.table.reseat(this.seats, this.roster.claims, () => {});
  }

  private senderOf(seat: Seat, id: string): Sender {
    return { ruleset: this.table.ruleset, seats: this.seats, seat, id };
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

  private get gm(): Seat {
    return this.seats.find(({ role }) => role === 'gm') as Seat;
  }

  private get crewSlots(): CrewSlot[] {
    return crewSlotsAt(this.table.ruleset, this.table.state, this.roster.claims);
  }

  private roomStatuses(): (connection: Connection) => RoomStatus {
    const { roster, crewSlots, audience, autopilot, table, isPaused, addresses } = this;
    const [seatRequests, storageAlarm] = [this.seatRequests.waiting, this.database.alarm.current];
    return roomStatusesOf({
      roster,
      crewSlots,
      audience,
      autopilot,
      table,
      isPaused,
      addresses,
      seatRequests,
      storageAlarm,
    });
  }

  /** With no GM here, nobody could stop a replay or the autopilot, so neither goes on. */
  private broadcast(updates: Updates = new Map()): void {
    const hasGm = (connections: Connection[]): boolean => connections.some(({ seat }) => seat.role === 'gm');
    const { audience } = this;
    if (!hasGm(audience.atTable)) this.replayService.close();
    const mayAct = hasGm(audience.all) && this.roster.settings.autopilot && !this.isPaused;
    const applied = updates.get(this.table);
    this.autopilot.review(mayAct, applied && onlyAnnotates(applied.changes) ? undefined : applied);
    audience.show(updates);
    audience.sendRoomStatus();
    this.gestures.review();
  }
}
