import type { TileOption } from '../engine/store/prompt';
import { type ExtraKind, withBlockage } from '../road-tiles/extras';
import { neighbourOf } from '../road-tiles/lattice';
import { candidatesNamed, type Named } from '../road-tiles/pins';
import { type RoadDesign, USUAL_ROAD } from '../road-tiles/road-rules';
import { type Candidate, candidatesOf, type Site, shapesFor } from '../road-tiles/tables';
import { inTurn, threatsAt } from '../road-tiles/threats';
import type { Route } from '../world/scene';
import type { ChaseTask, TerrainResult } from './tasks';

// What a new tile may be laid as, and what may be added to it.

type LayTile = Extract<ChaseTask, { kind: 'lay-tile' }>;

/** Ruling: a Triumph opens the whole table, but only to a player who has won the choice. */
export const opensEveryRow = (result: TerrainResult | null): boolean => result?.passed === true && result.triumph;

const siteOf = ({ border }: LayTile, { pitch, guided }: Route): Site => ({
  at: neighbourOf(border.from, border.edge),
  heading: border.edge,
  pitch,
  guided,
});

/** A chase that 0.1.0 saved at the question has only its rolls, which were on the usual tables. */
const drawnFor = ({ drawn, table, rolls }: LayTile): NonNullable<LayTile['drawn']> =>
  drawn ?? { die: 6, shapes: rolls.map((chain) => shapesFor(table, chain)), extras: USUAL_ROAD.extras };

function guidanceFor({ name, guided, mirrors }: Candidate): Pick<TileOption, 'guidance'> {
  if (mirrors) return { guidance: `The guided road mirrors “${mirrors}” to “${name}”, towards the destination.` };
  return guided ? { guidance: `The guided road allows only “${name}”, towards the destination.` } : {};
}

export function rolledOptions(task: LayTile, route: Route): TileOption[] {
  const { table, rolls, result } = task;
  const { die, shapes } = drawnFor(task);
  const anyRow = opensEveryRow(result);
  const options = new Map<string, TileOption>();
  for (const [index, chain] of shapes.entries()) {
    for (const [way, candidate] of candidatesOf(siteOf(task, route), table, chain).entries()) {
      const tile = result?.despair ? withBlockage(candidate.tile, route.pitch) : candidate.tile;
      const key = JSON.stringify(tile);
      // Of two rolls that come to one tile, a mirrored one is the one to tell of: it took a choice away. A Triumph has lost none.
      const seen = options.get(key);
      if (seen && (anyRow ? candidate.mirrors || !seen.note.endsWith('mirrored') : !candidate.mirrors)) continue;
      const faces = rolls[index]?.join(', then ');
      const note = `${anyRow || die === 1 ? 'Row' : `d${die} rolled`} ${faces}${candidate.mirrors ? ', mirrored' : ''}`;
      options.set(key, { id: `${index}.${way}`, label: candidate.name, note, tile, ...guidanceFor(candidate) });
    }
  }
  return [...options.values()];
}

/** Ruling: the GM's own tile is laid as it is pictured, with no blockage from a Despair. */
export const namedOptions = (task: LayTile, route: Route, named: Named): TileOption[] =>
  candidatesNamed(siteOf(task, route), task.table, named).map((candidate) => ({
    id: `named.${candidate.side}`,
    label: candidate.name,
    note: 'The GM’s choice',
    tile: candidate.tile,
    ...guidanceFor(candidate),
  }));

/** The proposals take turns among the kinds that the check allows. A blockage calls for a ramp first. */
export function extrasFor(task: LayTile, route: Route): ExtraKind[][] {
  const { advantages = 0, despair = false } = task.result ?? {};
  const { threat, advantage }: RoadDesign['extras'] = drawnFor(task).extras;
  const helps = despair ? advantage.toSorted((a, b) => Number(b === 'ramp') - Number(a === 'ramp')) : advantage;
  const { at } = siteOf(task, route);
  return Array.from({ length: Math.abs(advantages) }, (_, index) =>
    advantages > 0 ? inTurn(helps, index) : threatsAt(route, at, threat, index),
  ).filter((kinds) => kinds.length > 0);
}
