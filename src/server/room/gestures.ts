import { refuse } from '../../engine/store/refusal';
import { isOpen, mayAnswer, mayPlay, type Seat } from '../../engine/store/seat';
import type { Reader } from '../../engine/store/state';
import { awaitsSecretUnit, isOnCoveredGround, isOnSecretUnit, isSecretUnit } from '../../engine/visibility/pointing';
import type { Gesture } from '../../protocol/gesture';
import { DONE, type Reply } from '../../protocol/messages';
import type { Display } from '../../protocol/room';
import type { Connection } from './connection';

const PING_MILLISECONDS = 4000;

interface Held {
  from: Connection;
  gesture: Gesture;
  /** The screens that show it, or show the one that it replaced. */
  seenBy: Set<Connection>;
  expiry?: NodeJS.Timeout;
}

/** The latest gesture of each kind from each screen of a room, and who has been shown it. */
export class Gestures {
  private readonly held = new Map<string, Held>();

  constructor(
    private readonly state: Reader,
    private readonly connections: () => Connection[],
    private readonly display: () => Display,
    private readonly isPaused: () => boolean,
  ) {}

  /** One that may not be shown is dropped without a refusal: a screen sends whatever its user is trying out. */
  receive(from: Connection, gesture: Gesture): Reply {
    const refusal = gesture.value && whyNotMake(from.seat, gesture);
    if (refusal) return refuse(refusal);
    const key = `${from.id} ${gesture.kind}`;
    const earlier = this.held.get(key);
    const secret = from.seat.role === 'gm' && pointsAtSecret(this.state, gesture);
    // The table screen stays where it was.
    if (secret && gesture.kind === 'camera') return DONE;
    if (secret || !this.mayStand(from.seat, gesture)) {
      this.takeBack(key);
      return DONE;
    }
    clearTimeout(earlier?.expiry);
    const held: Held = { from, gesture, seenBy: earlier?.seenBy ?? new Set() };
    if (gesture.kind === 'ping') held.expiry = setTimeout(() => this.takeBack(key), PING_MILLISECONDS).unref();
    this.held.set(key, held);
    for (const connection of held.seenBy) tell(connection, from, gesture);
    this.show(held);
    return DONE;
  }

  /** Brings every screen up to date, after a change to the game, the display or who is here. */
  review(): void {
    const connections = this.connections();
    for (const [key, held] of this.held) {
      const { from, gesture, seenBy } = held;
      for (const connection of seenBy) if (!connections.includes(connection)) seenBy.delete(connection);
      if (connections.includes(from) && this.mayStand(from.seat, gesture)) this.show(held);
      else this.takeBack(key);
    }
  }

  /** A paused player may still point at things, but not choose a move or a tile. */
  private mayStand(seat: Seat, gesture: Gesture): boolean {
    const isPlay = gesture.kind === 'plan' || gesture.kind === 'tile';
    return !(isPlay && seat.role !== 'gm' && this.isPaused()) && mayStand(this.state, seat, gesture);
  }

  private show({ from, gesture, seenBy }: Held): void {
    for (const connection of this.connections()) {
      const follows = connection.seat.role === 'screen' && this.display().camera === 'gm';
      const sees = connection !== from && (gesture.kind !== 'camera' || follows);
      if (sees === seenBy.has(connection)) continue;
      tell(connection, from, sees ? gesture : { ...gesture, value: null });
      if (sees) seenBy.add(connection);
      else seenBy.delete(connection);
    }
  }

  private takeBack(key: string): void {
    const held = this.held.get(key);
    if (!held) return;
    this.held.delete(key);
    clearTimeout(held.expiry);
    for (const connection of held.seenBy) tell(connection, held.from, { ...held.gesture, value: null });
  }
}

function tell({ screen }: Connection, from: Connection, gesture: Gesture): void {
  screen.send.gesture({ ...gesture, from: from.id, name: from.seat.name });
}

function whyNotMake({ role, touch }: Seat, { kind }: Gesture): string | null {
  if (kind === 'camera' && role !== 'gm') return 'Only the GM can steer the table screen.';
  const points = kind === 'ping' || kind === 'ruler';
  return points && role === 'screen' && !touch ? 'The GM has not switched on play at the table screen.' : null;
}

/**
 * This is judged only as a gesture is made: taking one back later would tell that something unseen had come under it.
 * Ruling: a ping is never held back, since it has no use but to show players a place.
 */
function pointsAtSecret(state: Reader, { kind, value }: Gesture): boolean {
  if (!value) return false;
  if (kind === 'ruler') return [value.from, value.to].some((end) => isOnSecretUnit(state, end));
  if (kind === 'camera') return awaitsSecretUnit(state) || isOnSecretUnit(state, value.centre);
  if (kind !== 'plan' || value.choice.kind !== 'target') return false;
  const { target } = value.choice;
  // A target's id is the ruleset's own, and holds that of its unit, which may in turn hold a shorter one.
  const named = state.all('unit').filter(({ id }) => target.includes(id));
  return isSecretUnit(named.sort((a, b) => b.id.length - a.id.length)[0]);
}

/** Whether a gesture is its sender's to make as the game now stands, and gives no secret away. */
function mayStand(state: Reader, seat: Seat, gesture: Gesture): boolean {
  if (!gesture.value || whyNotMake(seat, gesture)) return false;
  if (gesture.kind === 'ruler' && seat.role === 'gm')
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
