import { z } from 'zod';
import { actionSchemaOf } from '../../engine/contract/job-schema';
import { firstOf, type Offer } from '../../engine/contract/offer';
import type { Play } from '../../engine/contract/play';
import { putAtRest } from '../../engine/space/resting';
import { featuresNear, putSolid, solidOf } from '../../engine/space/scenery';
import { seesPastScenery } from '../../engine/space/sight';
import { faceOf, nearestOn, placeAt } from '../../engine/space/spot';
import { nameOf } from '../../engine/store/log';
import type { Reader } from '../../engine/store/state';
import { bearing, wrap } from '../../geometry/angle';
import { gap, overlap } from '../../geometry/polygon';
import { type FeatureOf, isDoor, isRubble, middleOf, outlineOf } from '../../world/feature';
import { unitObstacle } from '../../world/obstacle';
import type { Unit } from '../../world/unit';
import { withArguments } from './actions';
import { whyNotItsTurn } from './turn-offers';

type Door = FeatureOf<'wall'>;

/** In cells. It takes in every cell that touches a door, and none beyond. */
const REACH = 0.9;
const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

export const doorActionSchema = actionSchemaOf({ door: { door: z.string(), open: z.boolean() } });

function doorsBeside(view: Reader, unit: Unit): Door[] {
  const { pose, footprint } = unit;
  return featuresNear(view, pose, footprint.length + REACH)
    .filter(isDoor)
    .filter((door) => {
      if (door.secret || isRubble(door) || gap(unitObstacle(unit).outline, outlineOf(door)) > REACH) return false;
      const handle = { ...placeAt(faceOf(door, pose, nearestOn(door, pose))), id: door.id };
      return seesPastScenery(view, unit, handle, {});
    });
}

const inDoorway = (view: Reader, door: Door): Unit[] =>
  view
    .all('unit')
    .filter((unit) => unit.present && unit.pose.altitude === 0 && overlap(unitObstacle(unit).outline, outlineOf(door)));

/** Ruling: it costs nothing, and in a fight is done on the figure's own turn. A lock does not show until it is tried. */
export function doorOffers(view: Reader, unit: Unit): Offer[] {
  const doors = unit.present && unit.pose.altitude === 0 ? doorsBeside(view, unit) : [];
  return doors.map((door) => {
    const [blocker] = door.open ? inDoorway(view, door) : [];
    const way = COMPASS[Math.round(wrap(bearing(unit.pose, middleOf(door)), 360) / 45) % COMPASS.length];
    return {
      ...withArguments('door', { door: door.id, open: !door.open }),
      label: `${door.open ? 'Shut' : 'Open'} ${door.name}`,
      note: `To the ${way}`,
      icon: 'door',
      slot: 'action',
      input: { kind: 'none' },
      refusal: firstOf(view.fight.on && whyNotItsTurn(view, unit), blocker && `${blocker.name} is in the doorway`),
    };
  });
}

export function useDoor(play: Play, { unit: id, door: doorId, open }: z.infer<typeof doorActionSchema>): void {
  const [unit, door] = [play.unit(id), solidOf(play, doorId)];
  if (!door || !isDoor(door)) return;
  const name = { name: door.name };
  if (open && door.locked) {
    play.log({ says: [nameOf(unit), ' tries ', name], verdict: { text: 'Locked', tone: 'risk' } });
    return;
  }
  putSolid(play, { ...door, open });
  // Only someone unseen can be there, and a refusal would give them away.
  for (const other of open ? [] : inDoorway(play, door)) putAtRest(play, other);
  play.log({ says: [nameOf(unit), open ? ' opens ' : ' shuts ', name] });
}
