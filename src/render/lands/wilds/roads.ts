import { toward } from '../../../geometry/angle';
import { withArcs } from '../../../geometry/arcs';
import { add, distance, nearestOnSegment, type Point } from '../../../geometry/point';
import { boxHolds, grow } from '../../../geometry/polygon';
import { halfWidthOf, pointOn } from '../../../road-tiles/tile';
import type { FeatureOf } from '../../../world/feature';
import { afterDark, paintHalo } from '../../light/glow';
import { light, SHADE, translucent } from '../../palette';
import { coat, sharesOn } from '../../road/carriageways';
import { clearOf } from '../../road/stretches';
import { type Brush, fillDisc, type Line, shows, stroke } from '../../terrain/brush';
import { swell } from '../../terrain/noise';
import { beside, stationsOn, strokeStack } from '../../terrain/roads/centre-line';
import { paintBlemish } from '../../terrain/roads/streets';
import { paintTracks } from '../../terrain/roads/tracks';
import { fall, SHADOW_PAINT } from '../../terrain/shadows';
import type { RoadLook, Roads } from '../look';

/** A place on the edge of a road, and the compass direction away from the road. */
export interface Kerb extends Point {
  out: number;
}

/** The unbroken runs of the places that are wanted. */
function runsOf<Each>(kerbs: readonly Each[], isWanted: (kerb: Each) => boolean): Each[][] {
  const runs: Each[][] = [[]];
  for (const kerb of kerbs) {
    if (isWanted(kerb)) runs.at(-1)?.push(kerb);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs;
}

/** The edges of a rolling road near the view, but for where another road joins. With `ends`, a run reaches the next tile's. */
export function kerbsOf(brush: Brush, { stretches }: Roads, spacing: number, ends = false): Kerb[][] {
  const near = grow(brush.view, 2);
  return stretches
    .filter(({ gate }) => !gate)
    .flatMap((stretch) => {
      const { at, road, pitch, closed } = stretch;
      const others = stretches.filter((other) => other !== stretch && other.at === at && !other.gate);
      const shares = [
        ...(ends && !closed[0] ? [road.start - 0.001] : []),
        ...sharesOn(stretch, spacing, 0.4),
        ...(ends && !closed[1] ? [road.end + 0.001] : []),
      ];
      return [-1, 1].flatMap((side) =>
        runsOf(
          shares.map((share) => {
            const { x, y, degrees } = pointOn(at, road, pitch, share, side * halfWidthOf(road));
            return { x, y, out: degrees + 90 * side };
          }),
          (kerb) => boxHolds(near, kerb) && others.every((other) => clearOf(other, kerb) > 0.05),
        ),
      );
    });
}

/** Sand or snow, blown in from the edge in tongues that are up to `reach` grains long. */
export function paintDrifts(brush: Brush, runs: readonly Kerb[][], colour: string, reach: number): void {
  const { grain } = brush;
  for (const [alpha, lift] of [
    [0.28, 0.3],
    [1, 0],
  ] as const) {
    const tongues = runs.map((run) => [
      ...run.map((kerb) => toward(kerb, kerb.out, -0.04)),
      ...run.toReversed().map((kerb) => {
        const depth = lift + 0.2 + 0.62 * swell(brush, kerb, 4.2 * grain) + 0.24 * swell(brush, kerb, 0.9 * grain);
        const cells = Math.max(0, depth) * reach * grain;
        return toward(toward(kerb, kerb.out, -0.04 - cells), 80, cells * 0.7);
      }),
    ]);
    for (const tongue of tongues) coat(brush, translucent(colour, alpha), [tongue]);
  }
}

/** Posts that stand `out` cells from the edge, each with a reflector. */
export function paintMarkers(brush: Brush, kerbs: readonly Kerb[], out: number, cap: string, glow: string): void {
  const { grain } = brush;
  if (!shows(brush, 0.15 * grain)) return;
  const posts = kerbs.map((kerb) => toward(kerb, kerb.out, out));
  stroke(
    brush,
    SHADOW_PAINT,
    0.06 * grain,
    posts.map((post) => [post, add(post, fall(0.36 * grain))]),
  );
  for (const post of posts) fillDisc(brush, cap, post, 0.085 * grain);
  afterDark(brush, () => {
    for (const post of posts) {
      paintHalo(brush.context, glow, post, 0.5 * grain, 0.5);
      fillDisc(brush, light(glow, 0.45), post, 0.06 * grain);
    }
  });
}

const fromLine = (line: Line, point: Point): number =>
  Math.min(...line.slice(1).map((to, i) => distance(point, nearestOnSegment(point, line[i] as Point, to))));

/** A fixed map's roads, which have no barriers. `paintEdges` is given their edges, with a place every quarter of a grain. */
export function paintOpenRoads(
  brush: Brush,
  roads: readonly FeatureOf<'road'>[],
  { asphalt, marking, verge }: RoadLook,
  paintEdges: (runs: (Kerb & { step: number })[][]) => void,
): void {
  const { grain, view } = brush;
  paintTracks(
    brush,
    roads.filter(({ surface }) => surface === 'track'),
    verge,
  );
  const streets = roads
    .filter(({ surface }) => surface === 'street')
    .map(({ line, width }) => ({ width, line: withArcs(line, width * 1.2) }));
  const coats = [
    [translucent(verge, 0.4), 0.7],
    [verge, 0.35],
    [asphalt, 0],
    [marking, -0.2],
    [asphalt, -0.27],
  ] as const;
  for (const [paint, margin] of coats)
    for (const { line, width } of streets)
      strokeStack(brush, line, [[paint, Math.max(width / 2, width + 2 * margin * grain)]]);
  const edges = streets.flatMap((street) => {
    const { line, width } = street;
    const near = grow(view, width / 2 + 2 * grain);
    const stations = stationsOn(line, grain / 4).map((station, step) => ({ ...station, step }));
    const isOwn = (at: Point): boolean =>
      streets.every((other) => other === street || fromLine(other.line, at) > other.width / 2);
    const seen = stations.filter((station) => boxHolds(near, station));
    const sparse = stations.filter(({ step }) => step % 2 === 0);
    for (const share of [-0.33, -0.14, 0.14, 0.33])
      strokeStack(brush, beside(sparse, share * width), [[translucent(SHADE, 0.08), width * 0.09]]);
    for (const station of seen) if (station.step % 2 && shows(brush, 0.12 * grain)) paintBlemish(brush, station, width);
    const dashes = seen
      .filter((at) => at.step % 9 === 2 && isOwn(at))
      .map(({ step }) => stations.slice(step, step + 5));
    stroke(brush, marking, 0.08 * grain, dashes);
    return [-90, 90].flatMap((side) =>
      runsOf(
        stations.map((at) => ({
          ...toward(at, at.heading + side, width / 2 + 0.06),
          out: at.heading + side,
          step: at.step,
        })),
        (kerb) => boxHolds(near, kerb) && isOwn(kerb),
      ),
    );
  });
  paintEdges(edges);
}
