import { toward } from '../../geometry/angle';
import { areaOf, breadthOf, distanceTo, within, without } from '../../geometry/carve';
import type { Cell } from '../../geometry/grid';
import { boxAround, boxesMeet, grow, overlap, type Polygon } from '../../geometry/polygon';
import { centreOf, HEXES, tileOutline } from '../lattice';
import { halfWidthOf, placeOn, pointOn, type Roadway } from '../tile';
import type { Place, Plot } from './layout';

/** Anything narrower than this is a sliver. */
const MIN_BREADTH = 0.7;
/** More than a solid's outline moves when its numbers are rounded. */
const ROUNDING = 0.03;

export function placeOf(seed: number, at: Cell, pitch: number): Place {
  const centre = centreOf(at, pitch);
  const outline = tileOutline(at, pitch);
  const gates = HEXES.directions.map(({ degrees }) => toward(centre, degrees, pitch / 2));
  return { seed, at, pitch, centre, outline, box: boxAround(outline), gates };
}

function roadsideOf({ at, pitch }: Place, roads: readonly Roadway[]): Plot['roadside'] {
  return (spacing, out) => {
    const count = Math.max(1, Math.round(pitch / spacing));
    const shares = Array.from({ length: count }, (_, index) => (index + 0.5) / count);
    return roads
      .flatMap((road) =>
        shares
          .filter((share) => share > road.start && share < road.end)
          .flatMap((share) =>
            [-1, 1].map((side) => ({
              ...pointOn(at, road, pitch, share, side * (halfWidthOf(road) + out)),
              side,
              road,
            })),
          ),
      )
      .filter((spot) =>
        roads.every(
          (road) => road === spot.road || Math.abs(placeOn(at, road, pitch, spot).across) > halfWidthOf(road) + 0.5,
        ),
      );
  };
}

export function plotOf(place: Place, roads: readonly Roadway[], clearings: readonly Polygon[], isPlain = true): Plot {
  const boxed = clearings.map((outline) => ({ outline, box: boxAround(outline) }));
  const near = (outline: Polygon, margin: number): Polygon[] => {
    const box = grow(boxAround(outline), margin);
    return boxed.filter((each) => boxesMeet(each.box, box)).map((each) => each.outline);
  };
  const isBroad = (part: Polygon): boolean => breadthOf(part) >= MIN_BREADTH;
  return {
    ...place,
    roads,
    isPlain,
    clearings,
    room: (point) => Math.min(...clearings.map((clearing) => distanceTo(clearing, point))),
    fits(outline) {
      if (outline.some((corner) => distanceTo(place.outline, corner) > ROUNDING)) return false;
      const core = within(outline, outline, ROUNDING);
      return !near(outline, 0).some((clearing) => overlap(core.length < 3 ? outline : core, clearing));
    },
    cut(outline, margin = 0, inset = 0) {
      if (!boxesMeet(boxAround(outline), place.box)) return [];
      const whole = within(outline, place.outline, inset);
      return near(whole, margin)
        .reduce(
          (parts, clearing) => parts.flatMap((part) => without(part, clearing, margin)).filter(isBroad),
          [whole].filter(isBroad),
        )
        .sort((a, b) => areaOf(b) - areaOf(a));
    },
    roadside: roadsideOf(place, roads),
  };
}
