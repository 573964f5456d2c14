import type { Cell } from '../geometry/grid';
import type { Point } from '../geometry/point';
import { HEXES, rowOf, tileAt } from './lattice';
import type { NamedTile, Pin, RoadRules } from './road-rules';
import type { TableName } from './shapes';
import { type Candidate, candidatesOf, type Site } from './tables';

// Tiles that the GM has named, which are laid with no roll.

export type Named = NamedTile | Pin;

/** A tile's number on the way to the destination. No step adds more than 1, so the road skips none. */
export const numberOf = (at: Cell): number => Math.floor(rowOf(at));

export const tileNumberAt = (point: Point, pitch: number): number => numberOf(tileAt(HEXES.cellAt(point), pitch));

/** What is to be laid at a place, if the GM has said. A pin that gave way to the next tile takes the one after. */
export function namedAt({ next, pins, laid = [] }: RoadRules, at: Cell): Named | undefined {
  const due = pins.filter(({ tile }) => tile <= numberOf(at) && !laid.includes(tile));
  return next ?? due.sort((a, b) => a.tile - b.tile)[0];
}

export function withNamedLaid(rules: RoadRules, named: Named): RoadRules {
  const { next: _, ...rest } = rules;
  return 'tile' in named ? { ...rules, laid: [...(rules.laid ?? []), named.tile] } : rest;
}

/** The GM chose the next tile from pictures, so it is not guided. A pin cannot know how the road will come in, so it is. */
export function candidatesNamed(site: Site, from: TableName, named: Named): Candidate[] {
  if ('tile' in named) return candidatesOf(site, from, [named.shape]);
  return candidatesOf({ ...site, guided: false }, from, [named.shape]).filter(({ side }) => side === named.side);
}
