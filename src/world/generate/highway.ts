import { pick } from '../../geometry/chance';
import { overlap } from '../../geometry/polygon';
import { outlineOf } from '../feature';
import { type NewFeature, prop, ramp, road, smoke, wall } from '../scenery';
import { mire, slough, spill } from './ground';
import { bushes, copse, escarpment, field, outcrop, pond, stain, tree } from './nature';
import { groundAlong, type Site } from './site';
import { buildBeside, crossStreet, lane, lineWithHouses, PREMISES, wreck } from './works';

const CARRIAGEWAY = 5;
/** From the middle of the road to the middle of each carriageway. */
const SPREAD = 3.5;
/** From the middle of a carriageway to its outermost lanes. */
const EDGE = 2;
/** Nothing lies on the road this near to the western edge, where the party comes in. */
const RUN_IN = 16;

/** Barriers along a line, with gaps to turn through and wherever a side road crosses. */
function barriers({ width, chance }: Site, y: number, sideRoads: readonly NewFeature<'road'>[]): NewFeature<'wall'>[] {
  const crossings = sideRoads.flatMap(({ line, width }) => groundAlong(line, width + 5));
  const panels: NewFeature<'wall'>[] = [];
  for (let x = 0.5; x < width - 4; x += Math.round(chance(6, 9))) {
    const end = Math.min(width - 0.5, x + 2 * Math.round(chance(4, 9)));
    panels.push(...wall('barrier', 'dm', [x, y], [end, y]));
    x = end;
  }
  return panels.filter((panel) => !crossings.some((each) => overlap(each, outlineOf({ id: '', ...panel }))));
}

/** Wrecks at the edge of a carriageway, which leave its three middle lanes clear. Some have a ramp or oil before them. */
function pileUps(site: Site, y: number, heading: number): void {
  const { width, chance } = site;
  for (let x = RUN_IN + Math.round(chance(4, 22)); x < width - 8; x += Math.round(chance(20, 40))) {
    const edge = y + pick(chance, [-EDGE, EDGE]);
    site.lay(prop('wreck', [x, edge], 0.75, 1.55, heading + chance(-35, 35)));
    const before = heading === 90 ? -1 : 1;
    if (chance() < 0.35) site.lay(ramp([x + before * 1.9, edge], 1.6, 1.6, heading));
    else if (chance() < 0.65) spill(site, { x: x + before * 2.2, y: edge });
    else site.lay(smoke([x + 0.9, edge - 0.7], 1));
  }
}

/** Gives how far south the eastbound carriageway lies. */
export function highway(site: Site): number {
  const { width, height, chance } = site;
  const y = Math.floor(height * chance(0.42, 0.58)) + 0.5;
  const dual = height >= 20;
  // Traffic keeps to the right.
  const [eastbound, westbound] = dual ? [y + SPREAD + 0.5, y - SPREAD - 0.5] : [y, y];
  const east = road('street', CARRIAGEWAY, [0, eastbound], [width, eastbound]);
  const west = road('street', CARRIAGEWAY, [width, westbound], [0, westbound]);
  const carriageways = dual ? [east, west].map((each) => ({ ...each, oneWay: true })) : [east];
  const junction = { x: Math.round(width * chance(0.55, 0.7)) + 0.5, y };
  const crossing = width >= 28 ? [crossStreet(site, junction, 3)] : [];
  const tracks = Array.from({ length: height >= 24 ? Math.floor(width / 45) : 0 }, (_, i) =>
    lane(site, { x: 10 + i * 22 + chance(0, 8), y: i % 2 ? westbound : eastbound }, i % 2 ? -1 : 1, 1.8),
  );
  site.lay(...carriageways, ...crossing, ...tracks);
  if (dual) site.lay(...barriers(site, y, crossing));
  if (dual)
    site.reserve(
      ...groundAlong(
        [
          { x: 0, y },
          { x: width, y },
        ],
        3,
      ),
    );
  for (const track of tracks) slough(site, track, [...carriageways, ...crossing]);
  if (crossing.length > 0) site.mark(junction, 'Junction');
  pileUps(site, eastbound, 90);
  if (dual) pileUps(site, westbound, 270);

  for (let i = 0; i < width / 90; i++) buildBeside(site, PREMISES.garage, carriageways);
  for (const track of tracks) buildBeside(site, PREMISES.farm, [track]);
  for (const street of crossing) {
    buildBeside(site, PREMISES.warehouse, [street]);
    lineWithHouses(site, street, () => 0.22);
  }
  for (const panel of [westbound - 3.4, eastbound + 3.4].flatMap((edge) =>
    barriers(site, edge, [...crossing, ...tracks]),
  ))
    site.fit([panel]);

  site.strew(site.share(3200), escarpment);
  site.strew(site.share(5000), pond);
  site.strew(site.share(2200) + 1, mire);
  site.strew(site.share(650), field);
  site.strew(site.share(600) + 1, copse);
  site.strew(site.share(1400), (_, at) => outcrop(site, at) && stain(site, 'scrub', at, chance(4, 8)));
  site.strew(site.share(2500), wreck);
  site.strew(site.share(700), bushes);
  site.strew(site.share(260) + 2, tree);
  return eastbound;
}
