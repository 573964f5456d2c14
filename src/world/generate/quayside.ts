import { pick } from '../../geometry/chance';
import { type Box, centreOfBox, cornersOfBox, grow, rectangle } from '../../geometry/polygon';
import { newHazard } from '../hazard';
import { basin, cargoIn, craneAt, FENDERING, floodlight, hullAt, ROW, shipOf } from '../lands/docks';
import { prop, road, wall, xyOf } from '../scenery';
import type { Site } from './site';

const ROAD = 4;
const AISLE = 3;
/** No piece of water is too large to be a hazard, at any scale. */
const WATER_PIECE = 15;
/** The water runs this far off the map, so that no quay shows there. */
const BEYOND = 0.6;

function flood(site: Site, quay: number): void {
  const { width, height } = site;
  const cuts = (from: number, to: number): [number, number][] => {
    const count = Math.ceil((to - from) / WATER_PIECE);
    const at = (i: number): number => from + ((to - from) * i) / count;
    return Array.from({ length: count }, (_, i) => [at(i), at(i + 1)]);
  };
  for (const [top, bottom] of cuts(quay, height + BEYOND)) {
    for (const [left, right] of cuts(-BEYOND, width + BEYOND))
      site.lay(basin(cornersOfBox({ left, top, right, bottom }), top === quay ? 'rails' : 'plain'));
  }
}

/** The first ship lies furthest from where the road comes in. Gives the middle of its berth. */
function moor(site: Site, quay: number): number {
  const { width, height, chance } = site;
  const beam = Math.min(4.2, height - quay - FENDERING - 0.3);
  const length = Math.min(beam * 5, width * 0.6);
  const first = width - length / 2 - Math.min(4, width * 0.08);
  for (let x = first; x > length / 2 + 1; x -= length + chance(14, 24)) {
    const way = x === first ? 1 : pick(chance, [-1, 1]);
    site.lay(shipOf(hullAt({ x, y: quay + FENDERING + beam / 2 }, length, beam, way), way, chance));
    for (const share of length > 14 ? [-0.14, 0.16] : [0.05])
      site.lay(craneAt({ x: x + way * share * length, y: quay - 0.75 }, chance));
    site.mark({ x, y: quay - 2 }, 'Berth');
    site.mark({ x, y: quay + 2 }, 'Moorings');
  }
  return first;
}

/** Blocks of cargo with aisles between them, northwards from `south`. */
function stow(site: Site, south: number): void {
  const { width, chance } = site;
  const bays: number[] = [];
  for (let left = 0.6; left < width - 3; left += 8.6 + AISLE) bays.push(left);
  for (let bottom = south; bottom > 1.3; ) {
    const rows = Math.min(pick(chance, [4, 5, 6]), Math.floor((bottom - 0.3) / ROW));
    for (const left of bays) {
      const right = Math.min(left + 8.6, width - 0.4);
      const split = right - left > 8 && chance() < 0.7 ? left + pick(chance, [2.87, 5.73]) : null;
      for (const [from, to] of split
        ? ([
            [left, split - 0.06],
            [split + 0.06, right],
          ] as const)
        : ([[left, right]] as const)) {
        const top = bottom - Math.max(1, rows - pick(chance, [0, 0, 1, 2])) * ROW;
        const cargo = cargoIn({ left: from, top, right: to, bottom }, chance);
        if (site.fit(cargo) && chance() < 0.4)
          site.mark({ x: from, y: top }, cargo[0]?.mass?.form === 'stack' ? 'Stacks' : 'Stores');
      }
      const light = { x: right + AISLE / 2, y: bottom - rows * ROW - AISLE / 2 };
      if (light.y > 0 && light.x < width && chance() < 0.7) site.lay(floodlight(light));
    }
    bottom -= rows * ROW + AISLE;
  }
}

/** Things to fight from behind, most of them near the ship. All leave room to drive round. */
function strewCover(site: Site, apron: Box, berth: number): void {
  const { chance } = site;
  const place = (build: (box: Box) => Parameters<Site['fit']>[0], across: number, down: number, west: number): void =>
    site.strew(1, () => {
      const [left, top] = [chance(west, apron.right - across), chance(apron.top, apron.bottom - down)];
      const box = { left, top, right: left + across, bottom: top + down };
      return box.bottom <= apron.bottom && site.fit(build(box), [cornersOfBox(grow(box, 0.6))]);
    });
  const at = (box: Box): readonly [number, number] => xyOf(centreOfBox(box));
  place((box) => [newHazard('oil', rectangle(centreOfBox(box), 1.8, 1.8, 45))], 2, 2, apron.left);
  for (let i = 0; i < 2 + apron.right / 14; i++) {
    const west = i % 2 ? apron.left : Math.max(apron.left, berth - 12);
    if (i % 2 === 0)
      place(({ left, top, bottom }) => wall('barrier', 'dm', [left + 0.2, top], [left + 0.2, bottom]), 0.4, 2, west);
    place((box) => [prop('container', at(box), ROW, 2.4, i % 3 ? 90 : 70)], 2.6, 1.7, west);
    place((box) => [prop(pick(chance, ['fuel', 'barrels', 'tyres']), at(box), 0.9)], 0.9, 0.9, west);
  }
}

/** A road from the west, between a cargo yard and an open apron on the water. Gives how far south the road lies. */
export function quayside(site: Site): number {
  const { width, height } = site;
  const quay = height - Math.min(10, Math.max(3.2, height * 0.2));
  const y = Math.max(3, Math.round(quay - ROAD / 2 - Math.min(10, height * 0.26)));
  site.lay(road('street', ROAD, [0, y], [width, y]));
  flood(site, quay);
  const berth = moor(site, quay);
  stow(site, y - ROAD / 2 - 0.9);
  const apron = { left: Math.min(10, width * 0.3), top: y + ROAD / 2 + 1, right: width - 1, bottom: quay - 1.9 };
  strewCover(site, apron, berth);
  for (let x = berth + 6; x > 0; x -= 11) site.lay(floodlight({ x, y: quay - 1.7 }));
  return y;
}
