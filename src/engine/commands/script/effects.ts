import { overlap } from '../../../geometry/polygon';
import { isDoor, isRubble, outlineOf } from '../../../world/feature';
import { unitObstacle } from '../../../world/obstacle';
import { withSky } from '../../../world/sky';
import { isTraffic } from '../../../world/unit';
import type { Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { putAtRest } from '../../space/resting';
import { featureOf, putFeature } from '../../space/scenery';
import type { Job } from '../../store/job';
import { readDice } from '../../store/notation/read';
import type { Effect, Trigger } from '../../store/script/event';
import { entrantsOf, targetsOf } from '../../store/script/targets';
import { isAreaSeen, isNoticed } from '../../visibility/noticed';
import { storeFeature } from '../scenery/build';
import { setHostility } from '../sides/hostility';
import { bringOn, bringOnRoad } from './bring-on';

type EffectOf<Kind extends Effect['kind']> = Extract<Effect, { kind: Kind }>;

interface Occasion {
  when: Trigger;
  /** The id of the unit that set the event off. */
  them: string | undefined;
  ruleset: Ruleset;
}

/** Does what it can at once, and gives jobs for what only the rules can do. */
export function carryOut(play: Play, effect: Exclude<Effect, { kind: 'ask' }>, occasion: Occasion): Job[] {
  const { them, ruleset } = occasion;
  if (effect.kind === 'damage') return damage(play, effect, occasion);
  if (effect.kind === 'condition') {
    const verb = { kind: 'set-condition', condition: effect.condition } as const;
    const units = targetsOf(play, effect.whom, them).filter(({ present }) => present);
    return units.map(({ id }) => ({ kind: 'verb', unit: id, verb }));
  }
  if (effect.kind === 'order') return giveOrders(play, effect, them);
  if (effect.kind === 'say') play.log({ says: [effect.text], said: true });
  else if (effect.kind === 'sky') play.put('scene', withSky(play.scene, effect.sky));
  else if (effect.kind === 'door') swingDoor(play, effect);
  else if (effect.kind === 'hostility') setHostility(play, effect.side, effect.to, effect.hostile);
  else if (effect.kind === 'bring-on') {
    const able = entrantsOf(play, effect, them).filter((unit) => unit.hidden || ruleset.canAct(unit));
    if (effect.road) return bringOnRoad(play, able, effect.road, ruleset);
    bringOn(play, able, play.get('area', effect.area ?? ''));
  } else {
    bringOn(play, entrantsOf(play, effect));
    revealGround(play, effect);
  }
  return [];
}

function damage(
  play: Play,
  { whom, dice: written, ignoresArmour, facing = 'front' }: EffectOf<'damage'>,
  { when, them }: Occasion,
): Job[] {
  const dice = readDice(written);
  if ('refused' in dice) {
    play.log({ says: [dice.refused], verdict: { text: 'No damage', tone: 'risk' }, secret: true });
    return [];
  }
  // The log names the place only if the players know of it.
  const place = whom.kind === 'inside' ? whom.id : when.kind === 'enters' ? when.area : '';
  const cause = (isAreaSeen(play, place) && play.get('area', place)?.name) || 'a sudden blow';
  const verb = { kind: 'damage', amount: 1, facing, ignoresArmour, cause } as const;
  const targets = targetsOf(play, whom, them).flatMap(({ id, present }) => (present ? { unit: id, verb } : []));
  return [{ kind: 'rolled-verbs', dice, targets }];
}

function revealGround(play: Play, effect: EffectOf<'reveal'>): void {
  const { kind, id } = effect.what;
  const [area, hazard] = [play.get('area', id), featureOf(play, id)];
  const tell = (name: string): void => play.log({ says: [{ name }, ' is revealed'], secret: !isNoticed(play, effect) });
  if (kind === 'area' && area?.hidden) {
    tell(area.name);
    play.put('area', { ...area, hidden: false }, id);
  } else if (kind === 'hazard' && hazard?.kind === 'hazard' && hazard.hidden) {
    tell(hazard.name);
    const { hidden: _, droppedBy: __, ...shown } = hazard;
    putFeature(play, id, shown);
  }
}

/** Ruling: a lock does not stop it, and a secret door that opens is no longer secret. */
function swingDoor(play: Play, effect: EffectOf<'door'>): void {
  const [door, { open }] = [featureOf(play, effect.door), effect];
  if (!door || !isDoor(door) || isRubble(door) || !!door.open === open) return;
  play.log({ says: [{ name: door.name }, open ? ' opens' : ' shuts'], secret: !isNoticed(play, effect) });
  storeFeature(play, { ...door, open });
  for (const unit of open ? [] : play.units())
    if (unit.present && unit.pose.altitude === 0 && overlap(unitObstacle(unit).outline, outlineOf(door)))
      putAtRest(play, unit);
}

function giveOrders(play: Play, { whom, order }: EffectOf<'order'>, them: string | undefined): Job[] {
  const units = targetsOf(play, whom, them).filter(({ id }) => id !== order?.target);
  for (const { order: _, ...unit } of units) play.put('unit', order ? { ...unit, order } : unit, unit.id);
  // Traffic is outside the turn order.
  return units.some((unit) => isTraffic(unit) !== (order?.kind === 'traffic')) ? [{ kind: 'settle' }] : [];
}
