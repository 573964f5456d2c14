import { pick } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { road, xyOf } from '../scenery';
import { blaze, dunes, minefield } from './ground';
import { bushes, escarpment, lone, outcrop, pond, stain } from './nature';
import type { Site } from './site';
import { build, buildBeside, lane, PREMISES, wreck } from './works';

const TRAIL = 3;
const BEND_EVERY = 13;

/** Gives how far south the trail comes in. It runs straight for its first stretch. */
export function wasteland(site: Site): number {
  const { width, height, chance } = site;
  const start = Math.floor(height * chance(0.4, 0.6)) + 0.5;
  const bends = Math.max(1, Math.round(width / BEND_EVERY));
  let y = start;
  const line = Array.from({ length: bends + 1 }, (_, i): Point => {
    if (i > 1) y = Math.min(height * 0.75, Math.max(height * 0.25, y + chance(-7, 7)));
    return { x: (width * i) / bends, y };
  });
  const forks = line.slice(1, -1).filter((_, i) => height >= 20 && i % 3 === 1);
  const first = pick(chance, [-1, 1]);
  const trails = [
    road('track', TRAIL, ...line.map(xyOf)),
    ...forks.map((at, i) => lane(site, at, i % 2 ? first : -first, 2.2)),
  ];
  site.lay(...trails);
  for (const at of forks) site.mark(at, 'Fork');

  for (let i = Math.ceil((width * height) / 9000); i > 0; i--) buildBeside(site, PREMISES.camp, trails);
  site.strew(site.share(1500) + 1, escarpment);
  site.strew(site.share(1500), (_, at) => build(site, PREMISES.ruin, at, pick(chance, [0, 90, 180, 270])));
  site.strew(site.share(5000), (_, at) => pond(site, at) && stain(site, 'grass', at, chance(6, 8)));
  site.strew(site.share(1100) + 1, dunes);
  site.strew(site.share(6000), minefield);
  site.strew(site.share(4000), blaze);
  site.strew(site.share(420) + 1, outcrop);
  site.strew(site.share(1300), (_, at) => lone(site, 'scrap', at, chance(1.6, 3)) && site.mark(at, 'Heap'));
  site.strew(site.share(500) + 1, wreck);
  site.strew(site.share(420) + 1, bushes);
  site.strew(site.share(260) + 1, (_, at) => lone(site, 'rock', at, chance(0.5, 1.1)));
  site.strew(site.share(520) + 1, (_, at) => stain(site, 'dirt', at, chance(3, 9)));
  return start;
}
