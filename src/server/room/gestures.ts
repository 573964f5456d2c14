import { refuse } from '../../engine/store/refusal';
import { isOpen, mayAnswer, mayPlay, type Seat } from '../../engine/store/seat';
import type { Reader } from '../../engine/store/state';
import { awaitsSecretUnit, isOnCoveredGround, isOnSecretUnit, isSecretUnit } from '../../engine/visibility/pointing';
import type { Gesture } from '../../protocol/gesture';
import { DONE, type Reply } from '../../protocol/messages';
import type { Display } from '../../protocol/room';
import type { Connection } from './connection';

const PING_MILLISECONDS = 4000;

interface ActiveGesture {
  from: Connection;
  gesture: Gesture;
  /** The screens that show it, or show the one that it replaced. */
  seenBy: Set<Connection>;
  expiry?: NodeJS.Timeout;
}

/** The latest gesture of each kind from each screen at the table, and who has been shown it. */
export class Gestures {
  private readonly active = new Map<string, ActiveGesture>();

  constructor(
    private readonly state: () => Reader,
    private readonly connections: () => Connection[],
    private readonly display: () => Display,
    private readonly isPaused: () => boolean,
  ) {}

  /** One that may not be shown is dropped without a refusal: a screen sends whatever its user is trying out. */
  receive(from: Connection, gesture: Gesture): Reply {
    const refusal = gesture.value && whyNotSend(from.seat, gesture);
    if (refusal) return refuse(refusal);
    const key = `${from.id} ${gesture.kind}`;
    const earlier = this.active.get(key);
    const secret = from.seat.role === 'gm' && pointsAtSecret(this.state(), gesture);
    // The table screen stays where it was.
    if (secret && gesture.kind === 'camera') return DONE;
    if (secret || !this.isAllowed(from.seat, gesture)) {
      this.retract(key);
      return DONE;
    }
    clearTimeout(earlier?.expiry);
    const active: ActiveGesture = { from, gesture, seenBy: earlier?.seenBy ?? new Set() };
    if (gesture.kind === 'ping') active.expiry = setTimeout(() => this.retract(key), PING_MILLISECONDS).unref();
    this.active.set(key, active);
    for (const connection of active.seenBy) sendGesture(connection, from, gesture);
    this.show(active);
    return DONE;
  }

  /** Brings every screen up to date, after a change to the game, the display or who is here. */
  review(): void {
    const connections = this.connections();
    for (const [key, active] of this.active) {
      const { from, gesture, seenBy } = active;
      for (const connection of seenBy) {
        if (connections.includes(connection)) continue;
        seenBy.delete(connection);
        if (connection.table.isBackstage) sendGesture(connection, from, { ...gesture, value: null });
      }
      if (connections.includes(from) && this.isAllowed(from.seat, gesture)) this.show(active);
      else this.retract(key);
    }
  }

  /** A paused player may still point at things, but not choose a move or a tile. */
  private isAllowed(seat: Seat, gesture: Gesture): boolean {
    const isPlay = gesture.kind === 'plan' || gesture.kind === 'tile';
    return !(isPlay && seat.role !== 'gm' && this.isPaused()) && isAllowed(this.state(), seat, gesture);
  }

  private show({ from, gesture, seenBy }: ActiveGesture): void {
    for (const connection of this.connections()) {
      const follows = connection.seat.role === 'screen' && this.display().camera === 'gm';
      const sees = connection !== from && (gesture.kind !== 'camera' || follows);
      if (sees === seenBy.has(connection)) continue;
      sendGesture(connection, from, sees ? gesture : { ...gesture, value: null });
      if (sees) seenBy.add(connection);
      else seenBy.delete(connection);
    }
  }

  private retract(key: string): void {
    const active = this.active.get(key);
    if (!active) return;
    this.active.delete(key);
    clearTimeout(active.expiry);
    for (const connection of active.seenBy) sendGesture(connection, active.from, { ...active.gesture, value: null });
  }
}

function sendGesture({ screen }: Connection, from: Connection, gesture: Gesture): void {
  screen.send.gesture({ ...gesture, from: from.id, name: from.seat.name });
}

function whyNotSend({ role, touch }: Seat, { kind }: Gesture): string | null {
  if (kind === 'camera' && role !== 'gm') return 'Only the GM can steer the table screen.';
  const points = kind === 'ping' || kind === 'ruler' || kind === 'sight';
  return points && role === 'screen' && !touch ? 'The GM has not switched on play at the table screen.' : null;
}

/**
 * Checked only when a gesture arrives: retracting it later would reveal that something hidden had moved under it.
 * Ruling: a ping is never held back, since it has no use but to show players a place.
 */
function pointsAtSecret(state: Reader, { kind, value }: Gesture): boolean {
  if (!value) return false;
  if (kind === 'ruler' || kind === 'sight') return [value.from, value.to].some((end) => isOnSecretUnit(state, end));
  if (kind === 'camera') return awaitsSecretUnit(state) || isOnSecretUnit(state, value.centre);
  if (kind !== 'plan' || value.choice.kind !== 'target') return false;
  const { target } = value.choice;
  // A target's id is the ruleset's own, and holds that of its unit, which may in turn hold a shorter one.
  const named = state.all('unit').filter(({ id }) => target.includes(id));
  return isSecretUnit(named.sort((a, b) => b.id.length - a.id.length)[0]);
}

/** Whether the sender may make this gesture in the game's present state, and gives no secret away. */
function isAllowed(state: Reader, seat: Seat, gesture: Gesture): boolean {
  if (!gesture.value || whyNotSend(seat, gesture)) return false;
  if ((gesture.kind === 'ruler' || gesture.kind === 'sight') && seat.role === 'gm')
    return ![gesture.value.from, gesture.value.to].some((end) => isOnCoveredGround(state, end));
  if (gesture.kind === 'plan') {
    const unit = state.get('unit', gesture.value.unit);
    return unit !== undefined && isOpen(unit) && mayPlay(seat, unit);
  }
  if (gesture.kind !== 'tile') return true;
  const prompt = state.get('prompt');
  if (prompt?.id !== gesture.value.prompt || prompt.question?.kind !== 'tile' || prompt.unit === null) return false;
  const unit = state.get('unit', prompt.unit);
  return unit !== undefined && isOpen(unit) && mayAnswer(seat, unit, prompt.question);
}
