import { signal } from '@preact/signals';
import { sum } from '../engine/store/dice';
import type { Appearance, MapEvent } from '../engine/store/map-event';
import type { Update } from '../engine/visibility/feed';
import { turnBetween, wrap } from '../geometry/angle';
import { between, distance } from '../geometry/point';
import type { Pose } from '../geometry/pose';

/** Turning this far takes as long as driving a cell. */
const DEGREES_A_CELL = 60;
const FADE_MS = 200;

function effortsAlong(poses: readonly Pose[]): number[] {
  return poses.slice(1).map((to, i) => {
    const from = poses[i] as Pose;
    return distance(from, to) + Math.abs(turnBetween(from.heading, to.heading)) / DEGREES_A_CELL;
  });
}

/** Where a unit is once `share` of its path is driven. It passes through every pose, and turns on the spot. */
export function poseAlong(poses: readonly Pose[], share: number): Pose {
  const efforts = effortsAlong(poses);
  let left = share * sum(efforts);
  for (const [i, effort] of efforts.entries()) {
    const [from, to] = [poses[i], poses[i + 1]] as [Pose, Pose];
    if (left < effort) {
      const heading = wrap(from.heading + (turnBetween(from.heading, to.heading) * left) / effort, 360);
      return { ...from, ...between(from, to, left / effort), heading };
    }
    left -= effort;
  }
  return poses.at(-1) as Pose;
}

function durationOf(event: MapEvent): number {
  if (event.kind !== 'move') return event.kind === 'shot' || event.kind === 'explosion' ? 450 : 300;
  const effort = sum(effortsAlong(event.poses));
  return event.shoved ? Math.min(600, 250 + effort * 20) : Math.min(900, 600 + effort * 15);
}

/** The events that play now: the first, and any other units' moves that go together with it. */
function playingIn(queue: readonly MapEvent[]): MapEvent[] {
  const end = queue.findIndex(
    (event, index) =>
      event.kind !== 'move' || !event.together || queue.slice(0, index).some(({ unit }) => unit === event.unit),
  );
  return queue.slice(0, end < 0 ? undefined : Math.max(1, end));
}

export interface Moment {
  /** The units that are not yet drawn where the state has them. */
  poses: Map<string, Pose>;
  /** How to draw those of them that are seen only in passing. */
  passers: Map<string, Appearance>;
  /** The unit that is fading in, in place of travelling. */
  fading: { unit: string; alpha: number } | null;
  effect: { event: MapEvent; share: number } | null;
  /** An impact is still to come, so broken scenery should not show yet. */
  impactAhead: boolean;
}

const AT_REST: Moment = { poses: new Map(), passers: new Map(), fading: null, effect: null, impactAhead: false };

/** Plays events one after another. It only changes what is drawn. */
export class Animation {
  readonly moment = signal(AT_REST);
  private queue: MapEvent[] = [];
  private began: number | null = null;

  follow({ puts, events }: Pick<Update, 'puts' | 'events'>): void {
    this.queue.push(...events);
    // After an undo or a free placement, a unit is not where its animation would leave it.
    const stale = puts.some((put) => {
      const last = this.queue.findLast((event) => event.kind === 'move' && event.unit === put.id);
      if (put.kind !== 'unit' || last?.kind !== 'move') return false;
      // One that drives into the fog leaves the view, and is still seen to go.
      return put.after ? distance(last.poses.at(-1) as Pose, put.after.pose) > 0 : !last.looks;
    });
    if (stale) this.stop();
    if (this.began === null) this.show(0, false);
  }

  stop(): void {
    this.queue = [];
    this.began = null;
    this.moment.value = AT_REST;
  }

  tick(time: number, reducedMotion: boolean): void {
    const [event] = this.queue;
    if (!event) return;
    this.began ??= time;
    const share = (time - this.began) / (reducedMotion ? FADE_MS : durationOf(event));
    if (share >= 1) {
      this.queue.splice(0, playingIn(this.queue).length);
      this.began = this.queue.length > 0 ? time : null;
    }
    this.show(share >= 1 ? 0 : share, reducedMotion);
  }

  private show(share: number, reducedMotion: boolean): void {
    const [event] = this.queue;
    if (!event) {
      this.moment.value = AT_REST;
      return;
    }
    const poses = new Map<string, Pose>();
    const passers = new Map<string, Appearance>();
    for (const each of this.queue.toReversed()) {
      if (each.kind === 'move') poses.set(each.unit, each.poses[0] as Pose);
      if (each.kind === 'move' && each.looks) passers.set(each.unit, each.looks);
    }
    for (const move of playingIn(this.queue)) {
      if (move.kind !== 'move') continue;
      const eased = move.shoved ? 1 - (1 - share) ** 2 : (share + share * share * (3 - 2 * share)) / 2;
      poses.set(move.unit, poseAlong(move.poses, reducedMotion ? 1 : eased));
    }
    this.moment.value = {
      poses,
      passers,
      fading: reducedMotion && event.kind === 'move' ? { unit: event.unit, alpha: share } : null,
      effect: event.kind === 'move' ? null : { event, share },
      impactAhead:
        this.queue.slice(1).some(({ kind }) => kind === 'impact' || kind === 'explosion') ||
        (event.kind === 'shot' && typeof event.target !== 'string' && share < 0.5),
    };
  }
}
