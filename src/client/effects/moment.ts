import type { Appearance, MapEvent } from '../../engine/store/map-event';
import { cellKey } from '../../geometry/grid';
import type { Pose } from '../../geometry/pose';
import { poseIn } from './timing';

export interface Moment {
  /** The units that are not yet drawn where the state has them. */
  poses: Map<string, Pose>;
  /** How to draw those of them that are seen only in passing. */
  passers: Map<string, Appearance>;
  /** The unit that is fading in, in place of travelling. */
  fading: { unit: string; alpha: number } | null;
  /** The tile of the road that is being laid. */
  effect: { event: MapEvent; share: number } | null;
  /** By its tile, how far each moving train has got: from -1 before it comes, through 0 on the crossing, to 1. */
  trains: Map<string, number>;
  /** An impact is still to come, so broken scenery should not show yet. */
  impactAhead: boolean;
}

export const AT_REST: Moment = {
  poses: new Map(),
  passers: new Map(),
  fading: null,
  effect: null,
  trains: new Map(),
  impactAhead: false,
};

/** `events` are all that are still to be seen. Those `playing` are the first of them, and are `share` of the way through. */
export function momentOf(
  events: readonly MapEvent[],
  playing: readonly MapEvent[],
  share: number,
  reducedMotion: boolean,
): Moment {
  const [event] = events;
  if (!event) return AT_REST;
  const poses = new Map<string, Pose>();
  const passers = new Map<string, Appearance>();
  const trains = new Map<string, number>();
  for (const each of events.toReversed()) {
    if (each.kind === 'train')
      trains.set(cellKey(each.at), (each === event && !reducedMotion ? share : 0) - Number(each.arrives));
    if (each.kind === 'move') poses.set(each.unit, each.poses[0] as Pose);
    if (each.kind === 'move' && each.looks) passers.set(each.unit, each.looks);
  }
  for (const move of playing) {
    if (move.kind !== 'move') continue;
    poses.set(move.unit, poseIn(move, reducedMotion ? 1 : share));
  }
  return {
    poses,
    passers,
    trains,
    fading: reducedMotion && event.kind === 'move' ? { unit: event.unit, alpha: share } : null,
    effect: event.kind === 'tile' ? { event, share } : null,
    impactAhead: events.some(
      ({ kind }, i) => kind === 'shot' || (i > 0 && (kind === 'impact' || kind === 'explosion')),
    ),
  };
}
