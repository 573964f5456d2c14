import type { Offer } from '../engine/contract/offer';
import { destinationOf, errorInDestination, roomFor, snapped, wayTo } from '../engine/space/destination';
import type { DestinationInput } from '../engine/space/move-input';
import type { Destination } from '../engine/store/choice';
import { bearing } from '../geometry/angle';
import { boxAround } from '../geometry/polygon';
import { encloses, pointsAlong } from '../geometry/ring';
import type { Purpose } from './purpose';
import type { Situation } from './situation';
import { type Advice, best, shortlistFor, weighStop } from './weigh';

// Choosing among moves to a point.

const SAMPLES_ACROSS = 5;

export function weighDestination(situation: Situation, purpose: Purpose, offer: Offer, at: Destination): Advice {
  const { view, ruleset, unit } = situation;
  const choice = { kind: 'destination', at: destinationOf(at) } as const;
  const preview = ruleset.previewMove(view, unit, offer, choice, null);
  const { input } = offer;
  const corners = purpose.dependsOnWay && input.kind === 'destination' ? wayTo(view, unit, input.regions, at) : [];
  const way = corners.flatMap((corner, index) => pointsAlong(corners[index - 1] ?? unit.pose, corner, 1));
  return { offer, choice, ...weighStop(situation, purpose, preview, at, way) };
}

export function bestDestination(
  situation: Situation,
  purpose: Purpose,
  offer: Offer,
  { regions }: DestinationInput,
): Advice | undefined {
  const { view, unit, tactic } = situation;
  const [enemy] = situation.enemies;
  const fits = roomFor(view, unit);
  const facing = ({ x, y }: { x: number; y: number }): Destination =>
    snapped(view, unit, { x, y, heading: bearing({ x, y }, enemy?.pose ?? unit.pose) });
  const shares = Array.from({ length: SAMPLES_ACROSS }, (_, i) => (i + 0.5) / SAMPLES_ACROSS);
  const byRegion = regions
    .filter(({ refusal }) => !refusal && tactic.kind !== 'hold')
    .map(({ outline }) => {
      const { left, top, right, bottom } = boxAround(outline);
      return shares
        .flatMap((across) =>
          shares.map((down) => ({ x: left + (right - left) * across, y: top + (bottom - top) * down })),
        )
        .map(facing)
        .filter((at) => encloses(outline, at) && fits(at))
        .map((at) => ({ ...at, worth: purpose.worthAt(at, true) }));
    });
  // Cover and range depend on the region, so a point from each region is tried.
  const destinations = new Set([
    facing(unit.pose),
    ...(purpose.landmark ? [facing(purpose.landmark)] : []),
    ...shortlistFor(situation, purpose, byRegion.flat()),
    ...byRegion.flatMap((each) => best(each) ?? []),
  ]);
  return best(
    [...destinations].flatMap((at) =>
      errorInDestination(view, unit, regions, at) ? [] : weighDestination(situation, purpose, offer, at),
    ),
  );
}
