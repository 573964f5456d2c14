import { type Pose, poseOf, stanceOf } from '../geometry/pose';
import { nearestFitting, standsOn } from '../movement/contact';
import { boundsOf, gridOf } from '../world/scene';
import { COLOURS, type Colour, type Side, type Unit } from '../world/unit';
import { playable } from './act';
import { schedule } from './agenda';
import { clearWay, followWay } from './clear-way';
import { type CommandOf, refuse } from './command';
import { explainFault } from './fault';
import { nameOf } from './log';
import { surroundingsOf } from './move';
import { namedApart } from './names';
import { writeLog } from './play';
import { viewOf } from './projection';
import type { Placement, Ruleset } from './ruleset';
import { isOnMap } from './scenery';
import type { Handled, Sender } from './sender';
import type { Draft, Reader } from './state';
import { isUnderFog } from './watch';

// Putting units on the table and taking them off, outside the rules.

const MOST_UNITS = 500;
const MOST_REMOVED = 100;
const FULL = refuse(`A table holds at most ${MOST_UNITS} units.`);

/** A unit that the GM took off, kept so that it can be put back long after. */
export interface Removed {
  unit: Unit;
  /** The later, the higher. */
  number: number;
}

/** The unit's pose snapped to the grid, in the nearest cell of the map where it overlaps nothing. */
export function restingPose(view: Reader, unit: Unit): Pose | null {
  const { scene } = view;
  const grid = gridOf(scene);
  const around = surroundingsOf(view, unit);
  const { left, top, right, bottom } = boundsOf(scene);
  const point = { x: Math.min(right, Math.max(left, unit.pose.x)), y: Math.min(bottom, Math.max(top, unit.pose.y)) };
  const wanted = stanceOf(grid, { ...unit.pose, ...point });
  if (scene.route && !isOnMap(view, wanted)) return null;
  const stance = nearestFitting(
    { ...around, obstacles: [] },
    wanted,
    (at) => isOnMap(view, at) && !standsOn(around, at),
  );
  return stance && poseOf(grid, stance, unit.pose.altitude);
}

/** Stores a unit, moved aside if it would overlap something. False if there is no room for it. */
export function putAtRest(draft: Draft, unit: Unit): boolean {
  const pose = unit.present ? restingPose(draft, unit) : unit.pose;
  if (pose) draft.put('unit', { ...unit, pose }, unit.id);
  return pose !== null;
}

export function unitFrom(
  view: Reader,
  ruleset: Pick<Ruleset, 'footprint'>,
  { id, template, name, side, colour, at, hidden = false }: Placement,
): Unit {
  const { art, sheet } = template;
  const pose = { ...at, altitude: 0 };
  const footprint = ruleset.footprint(sheet, view.scene);
  return {
    id,
    name,
    side,
    colour,
    art,
    hidden,
    present: true,
    revealed: false,
    notes: '',
    fogged: false,
    pose,
    footprint,
    owners: [],
    reactions: 'ask',
    sheet,
  };
}

export function colourFor(view: Reader, side: Side): Colour {
  if (side !== 'party') return side === 'foe' ? 'coral' : 'steel';
  const uses = (colour: Colour): number =>
    view.all('unit').filter((unit) => !unit.hidden && unit.colour === colour).length;
  return COLOURS.filter((colour) => colour !== 'coral' && colour !== 'steel').reduce((a, b) =>
    uses(b) < uses(a) ? b : a,
  );
}

export function addUnit(
  draft: Draft,
  { ruleset, id }: Sender,
  { template: chosen, side, at, hidden }: CommandOf<'add'>,
): Handled {
  const design = typeof chosen === 'string' ? ruleset.templates.find((each) => each.id === chosen) : chosen;
  if (!design) return refuse('These rules have no such unit.');
  const { data: sheet, error } = ruleset.sheetSchema.safeParse(design.sheet);
  if (error) return refuse(`${design.name}: ${explainFault(error, ruleset.sheetSchema, design.sheet)}`);
  const template = { ...design, sheet };
  if (draft.all('unit').length >= MOST_UNITS) return FULL;
  if (draft.get('unit', id) || draft.get('feature', id)) return refuse('That id is already in use.');
  const colour = colourFor(draft, side);
  const wanted = unitFrom(draft, ruleset, { id, template, name: template.name, side, colour, at, hidden });
  const pose = restingPose(draft, wanted);
  if (!pose) return refuse(`There is no room for ${wanted.name} there.`);
  const unit = namedApart(draft, { ...wanted, pose, fogged: isUnderFog(draft, { ...wanted, pose }) });
  draft.put('unit', unit, id);
  writeLog(draft, { says: [nameOf(unit), ' enters the scene'] });
  schedule(draft, { kind: 'settle' }, 'last');
  return { label: `Add ${unit.name}` };
}

export function removeUnit(draft: Draft, { seat }: Sender, command: CommandOf<'remove'>): Handled {
  const unit = playable(draft, seat, command.unit);
  if ('refused' in unit) return unit;
  writeLog(draft, { says: [nameOf(unit), ' is removed'] });
  const earlier = draft.all('removed').toSorted((a, b) => b.number - a.number);
  for (const old of earlier.slice(MOST_REMOVED - 1)) draft.put('removed', null, old.unit.id);
  draft.put('removed', { unit, number: (earlier[0]?.number ?? 0) + 1 }, unit.id);
  draft.put('unit', null, unit.id);
  schedule(draft, { kind: 'settle' }, 'last');
  return { label: `Remove ${unit.name}` };
}

export function putBack(draft: Draft, { ruleset }: Sender, command: CommandOf<'put-back'>): Handled {
  const unit = draft.get('removed', command.unit)?.unit;
  if (!unit || draft.get('unit', unit.id)) return refuse('That unit has not been removed.');
  if (draft.all('unit').length >= MOST_UNITS) return FULL;
  if (!putAtRest(draft, { ...unit, present: true, footprint: ruleset.footprint(unit.sheet, draft.scene) }))
    return refuse(`There is no room for ${unit.name} where it stood.`);
  draft.put('removed', null, unit.id);
  writeLog(draft, { says: [nameOf(unit), ' is back in the scene'] });
  schedule(draft, { kind: 'settle' }, 'last');
  return { label: `Put back ${unit.name}` };
}

/** It is judged on the player's view, so that a refusal tells of nothing unseen. */
function walk(draft: Draft, { seat, ruleset }: Sender, unit: Unit, wanted: Unit): Handled {
  const view = viewOf({ seat, ruleset, state: draft });
  const goal = restingPose(view, wanted);
  if (!goal) return refuse(`There is no room for ${unit.name} there.`);
  const way = clearWay(view, unit, goal);
  if (!way) return refuse(`${unit.name} has no clear way there. Go round in stages, or ask the GM.`);
  draft.put('unit', { ...unit, pose: followWay(draft, unit, way) }, unit.id);
  return { label: `Place ${unit.name}` };
}

export function placeUnit(draft: Draft, sender: Sender, command: CommandOf<'place'>): Handled {
  const { seat } = sender;
  const unit = playable(draft, seat, command.unit);
  if ('refused' in unit) return unit;
  if (seat.role !== 'gm' && draft.fight.on) return refuse('During a fight, only the GM can place a unit freely.');
  if (seat.role !== 'gm' && !unit.present) return refuse(`Only the GM can bring ${unit.name} back.`);
  const placed = { ...unit, present: true, pose: { ...unit.pose, ...command.at } };
  if (seat.role !== 'gm') return walk(draft, sender, unit, placed);
  if (!putAtRest(draft, placed)) return refuse(`There is no room for ${unit.name} there.`);
  if (!unit.present) {
    writeLog(draft, { says: [nameOf(unit), ' is back in the scene'] });
    schedule(draft, { kind: 'settle' }, 'last');
  }
  return { label: `Place ${unit.name}` };
}

export function setReactions(draft: Draft, { seat }: Sender, command: CommandOf<'reactions'>): Handled {
  const unit = playable(draft, seat, command.unit);
  if ('refused' in unit) return unit;
  draft.put('unit', { ...unit, reactions: command.reactions }, unit.id);
  return { label: `${unit.name}: reactions` };
}
