import { distance } from '../../../geometry/point';
import { isRollingRoad } from '../../../world/scene';
import { areHostile, belongsToPlayers } from '../../../world/sides';
import { isTraffic, type Unit } from '../../../world/unit';
import type { Ruleset } from '../../contract/ruleset';
import { canDrive } from '../../goals/exit';
import { throughExit } from '../../goals/through-exit';
import type { Convoy, Standing } from '../../store/convoy';
import type { Reader } from '../../store/state';

// Who goes on from an exit or a finish to the next encounter, and how they stood as they left.

const isEnemy = (view: Reader, { side }: Unit): boolean => areHostile(view, side, 'party');

/** Why a unit stays behind, unless the GM says otherwise. Null for one that goes on. */
export function whyStays(view: Reader, ruleset: Ruleset, unit: Unit): string | null {
  const { crossed = [], leftBehind = [] } = view.get('pack') ?? {};
  const isOut = [...crossed, ...throughExit(view)].some(({ id }) => id === unit.id);
  if (!ruleset.canAct(unit)) return 'out of the fight';
  if (unit.hidden) return 'hidden';
  if (!unit.present && !isOut) return leftBehind.includes(unit.id) ? 'left behind' : 'off the map';
  if (isTraffic(unit) || !(belongsToPlayers(unit) || isEnemy(view, unit))) return 'no part of the chase';
  // Whoever walks over a road's finish has arrived like anyone else.
  if (canDrive(ruleset, unit) || (isOut && isRollingRoad(view.scene))) return null;
  return ruleset.isOnFoot?.(unit.sheet) ? 'on foot' : 'cannot drive';
}

export const goingOn = (view: Reader, ruleset: Ruleset): Unit[] =>
  view.all('unit').filter((unit) => whyStays(view, ruleset, unit) === null);

export function convoyOf(view: Reader, ruleset: Ruleset, travellers: readonly Unit[]): Convoy {
  const { scene } = view;
  const isRoad = isRollingRoad(scene);
  const out = (isRoad ? (view.get('pack')?.crossed ?? []) : throughExit(view)).map(({ id }) => id);
  const placeOf = ({ id }: Unit): number => (out.includes(id) ? out.indexOf(id) : out.length);
  const inOrder = travellers.toSorted((a, b) => placeOf(a) - placeOf(b) || (isRoad ? b.pose.x - a.pose.x : 0));
  const friends = inOrder.filter((unit) => !isEnemy(view, unit));
  const party = friends.filter((unit) => !unit.hidden && !unit.fogged);
  const [first] = party;

  const behindFirst = (unit: Unit): number => {
    if (!first) return 0;
    if (isRoad) return Math.max(0, first.pose.x - unit.pose.x);
    return out.includes(unit.id) ? 0 : distance(first.pose, unit.pose);
  };
  const fromParty = ({ pose }: Unit): number => {
    if (!first) return 0;
    if (!isRoad) return Math.min(...party.map((each) => distance(each.pose, pose)));
    const along = party.map((each) => each.pose.x);
    return Math.max(0, scene.route?.partyPursues ? pose.x - Math.max(...along) : Math.min(...along) - pose.x);
  };
  const standingOf = (unit: Unit): Standing => ({
    id: unit.id,
    gap: isEnemy(view, unit) ? fromParty(unit) : behindFirst(unit),
    speed: Math.max(0, ruleset.speedOf(view, unit)),
    isEnemy: isEnemy(view, unit),
    unseen: unit.fogged,
  });
  const enemies = inOrder.filter((unit) => isEnemy(view, unit)).map(standingOf);
  return { from: scene, standings: [...friends.map(standingOf), ...enemies.sort((a, b) => a.gap - b.gap)] };
}
