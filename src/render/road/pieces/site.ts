import type { Chance } from '../../../geometry/chance';
import type { Frame } from '../../../road-tiles/pieces/frame';
import type { Tile } from '../../../road-tiles/tile';
import type { Land } from '../../../world/lands/land';
import type { Brush, Line } from '../../terrain/brush';
import { trace } from '../../terrain/brush';

/** What a set piece is made of in one land. A land that is `built` has concrete where the others have earth. */
export interface Materials {
  built: boolean;
  /** From the shallows to the deep. */
  water: [string, string];
  bank: string;
  /** From the top down. */
  rock: [string, string, string];
  /** Whatever covers a hill. */
  turf: string;
  leaf: string;
  steel: string;
}

// biome-ignore format: a table
export const MATERIALS: Record<Land, Materials> = {
  country: { built: false, water: ['#6FA39A', '#35697A'], bank: '#B9A982', rock: ['#A98F6C', '#8C7357', '#65564A'], turf: '#7C8B58', leaf: '#4F6F46', steel: '#B5493A' },
  forest:  { built: false, water: ['#76B0A6', '#356F78'], bank: '#96977A', rock: ['#94968A', '#777B76', '#555C5E'], turf: '#62794F', leaf: '#2F5A43', steel: '#B5493A' },
  canyon:  { built: false, water: ['#4F9890', '#2B666F'], bank: '#D6A87C', rock: ['#B8714B', '#97523A', '#653731'], turf: '#CB9468', leaf: '#8A9458', steel: '#D9D4C4' },
  snow:    { built: false, water: ['#86B4CB', '#2F5B7C'], bank: '#F1F5F9', rock: ['#9AA7BA', '#748199', '#4E5A72'], turf: '#E4EBF3', leaf: '#3A5C58', steel: '#C2483B' },
  city:    { built: true,  water: ['#548FA0', '#346A88'], bank: '#A9A79F', rock: ['#97968F', '#7A7B79', '#565A60'], turf: '#6F7885', leaf: '#4A6B4B', steel: '#E8E6DE' },
  docks:   { built: true,  water: ['#4F8F91', '#316876'], bank: '#ABA79A', rock: ['#98948A', '#7B7973', '#57595A'], turf: '#75858F', leaf: '#4A6B4B', steel: '#E0B141' },
};

export const CONCRETE = '#BDBAB0';
export const WARNING = { yellow: '#F2C230', black: '#23252B', red: '#D8392E', white: '#F4F1E8' };

/** All that a set piece's painter is given. */
export interface Site extends Frame, Materials {
  brush: Brush;
  tile: Tile;
  land: Land;
  /** A random series of the tile's own, for each key. */
  chanceFor(key: number): Chance;
  /** Whether a river or a railway runs on past the tile's corner on one side, as it does until a tile is laid there. */
  runsOn(side: number): boolean;
}

export interface PieceArt {
  /** What crosses under the road, and may run on beyond the tile. */
  beneath?(site: Site): void;
  /** What lies on the road, under the grid. */
  flat?(site: Site): void;
  standing(site: Site): void;
}

/** How far a river or a railway is seen to run on, in pitches. */
export const RUNS_ON = 0.62;

/** Paints everywhere but on some shapes, which must not overlap. */
export function outside({ brush, box, pitch }: Site, shapes: readonly Line[], paint: () => void): void {
  brush.context.save();
  brush.context.beginPath();
  for (const shape of [box(-2 * pitch, 2 * pitch, -2 * pitch, 2 * pitch), ...shapes]) trace(brush, shape);
  brush.context.clip('evenodd');
  paint();
  brush.context.restore();
}

/** Evenly spaced numbers about `gap` apart, with both ends. */
export function stepsFrom(from: number, to: number, gap: number): number[] {
  const count = Math.max(1, Math.round(Math.abs(to - from) / gap));
  return Array.from({ length: count + 1 }, (_, i) => from + ((to - from) * i) / count);
}
