import { toward } from '../../../geometry/angle';
import { direction, directionNear, subtractCells } from '../../../geometry/grid';
import { dot, type Point, scale } from '../../../geometry/point';
import { boxHolds } from '../../../geometry/polygon';
import { outlineAt } from '../../../geometry/pose';
import { boundsOf, gridOf } from '../../../world/scene';
import { belongsToPlayers } from '../../../world/sides';
import type { Order, Unit } from '../../../world/unit';
import { colourFor, unitFrom } from '../../contract/new-unit';
import { writeLog } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { explainError } from '../../contract/schema-errors';
import { nameOf } from '../../store/log';
import { type Refusal, refuse } from '../../store/refusal';
import { schedule } from '../../store/schedule';
import type { Reader, Transaction } from '../../store/state';
import { namedAsCopy } from '../../visibility/names';
import { isUnderFog } from '../../visibility/watch';
import type { CommandOf } from '../command';
import { withoutTarget } from '../encounters/arrival';
import { joinGroups } from '../script/write';
import type { Handled, Sender } from '../sender';
import { adopted } from '../sides/adopt';
import { MAX_UNITS } from '../units';
import { type Copy, copyOf } from './copy';
import { landed, middleOfGroup, onLaidRoad, poseInPlace, shifted, shiftOntoMap } from './landing';
import { inWords, unitsNamed } from './together';

/** In cells, between a group and its duplicate. */
const GAP = 0.5;

/** The copies as units of this encounter, standing where their originals stood. */
function unitsFrom(view: Reader, ruleset: Ruleset, copies: readonly Copy[], ids: readonly string[]): Unit[] | Refusal {
  const room = MAX_UNITS - view.all('unit').length;
  if (copies.length > room)
    return refuse(`An encounter holds at most ${MAX_UNITS} units, so there is room for ${Math.max(0, room)} more.`);
  if (ids.length !== copies.length || new Set(ids).size < ids.length)
    return refuse('Each copy needs an id of its own.');
  if (ids.some((id) => view.get('unit', id) || view.get('feature', id) || view.get('removed', id)))
    return refuse('That id is already in use.');
  const copied = new Map(copies.map(({ id }, index) => [id, ids[index] as string]));
  const orderOf = (copy: Copy): Order | undefined => {
    if (copy.order?.target === undefined) return copy.order;
    const target = copied.get(copy.order.target) ?? view.get('unit', copy.order.target)?.id;
    return target ? { ...copy.order, target } : withoutTarget(copy);
  };
  return copies.map((copy, index) => {
    const [id, order] = [ids[index] as string, orderOf(copy)];
    const blank = unitFrom(view, ruleset, { ...copy, id, template: copy, at: copy.pose, order: undefined });
    return { ...blank, ...copy, id, ...(order && { order }) };
  });
}

function enter(transaction: Transaction, wanted: readonly Unit[], verb: string): Handled {
  const units = landed(transaction, wanted);
  if ('refused' in units) return units;
  for (const each of units) {
    // In the party, a colour tells whose a unit is.
    const colour = belongsToPlayers(each) ? colourFor(transaction, each.side) : each.colour;
    const unit = namedAsCopy(transaction, { ...each, colour, fogged: isUnderFog(transaction, each) });
    transaction.put('unit', unit, unit.id);
    writeLog(transaction, { says: [nameOf(unit), ' enters the scene'] });
  }
  schedule(transaction, { kind: 'settle' }, 'last');
  return { label: `${verb} ${inWords(units)}` };
}

export function paste(
  transaction: Transaction,
  { ruleset }: Sender,
  { units: likenesses, sheets, sides, ids, at }: CommandOf<'paste'>,
): Handled {
  const copies: Copy[] = [];
  for (const likeness of likenesses) {
    const given = sheets[likeness.sheet];
    const { data: sheet, error } = ruleset.sheetSchema.safeParse(given);
    if (error) return refuse(`${likeness.name}: ${explainError(error, ruleset.sheetSchema, given)}`);
    copies.push({ ...adopted(transaction, likeness, sides), sheet });
  }
  const units = unitsFrom(transaction, ruleset, copies, ids);
  if ('refused' in units) return units;
  const { scene } = transaction;
  if (!boxHolds(boundsOf(scene), at)) return refuse('That is off the map. Point at where they should go.');
  const grid = gridOf(scene);
  const there = shifted(units, grid.offset(subtractCells(grid.cellAt(at), grid.cellAt(middleOfGroup(units)))));
  const wanted = shifted(there, shiftOntoMap(scene, there)).map((unit) => onLaidRoad(transaction, unit, at));
  return enter(transaction, wanted, 'Paste');
}

/** The shifts by whole cells that put a group clear of itself: to its right, to its left, behind it and ahead. */
function shiftsAside(view: Reader, units: readonly Unit[]): Point[] {
  const grid = gridOf(view.scene);
  const corners = units.flatMap(({ footprint, pose }) => outlineAt(footprint, pose));
  return [90, -90, 180, 0].map((turn) => {
    const way = direction(grid, directionNear(grid, (units[0]?.pose.heading ?? 0) + turn));
    const [step, ahead] = [grid.offset(way), toward({ x: 0, y: 0 }, way.degrees, 1)];
    const along = corners.map((corner) => dot(corner, ahead));
    return scale(step, Math.ceil((Math.max(...along) - Math.min(...along) + GAP) / dot(step, ahead)));
  });
}

export function duplicate(transaction: Transaction, { ruleset }: Sender, command: CommandOf<'duplicate'>): Handled {
  const originals = unitsNamed(transaction, command.units);
  if ('refused' in originals) return originals;
  const copies = originals.map((unit) => copyOf(ruleset, unit));
  const units = unitsFrom(transaction, ruleset, copies, command.ids);
  if ('refused' in units) return units;
  joinGroups(transaction, originals, command.ids);
  const places = shiftsAside(transaction, units).map((shift) => shifted(units, shift));
  const fitting = places.map((place) => place.filter((unit) => poseInPlace(transaction, unit)).length);
  const most = Math.max(...fitting);
  const place = (most > 0 && places[fitting.indexOf(most)]) || units;
  const wanted = place.map((unit, index) => onLaidRoad(transaction, unit, (units[index] as Unit).pose));
  return enter(transaction, wanted, 'Duplicate');
}
