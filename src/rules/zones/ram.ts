import { nameOf, percent } from '../../engine/log';
import { totalOf } from '../../engine/modifiers';
import { firstOf, type ImpactPreview, type Region, type Target } from '../../engine/offer';
import { crossesCliff } from '../../engine/relief';
import { featuresNear } from '../../engine/scenery';
import { isCutOff, regionAt, roomFor, snapped, spotOf, unitsInSight } from '../../engine/spot';
import type { Reader } from '../../engine/state';
import { revealStruck } from '../../engine/travel';
import { bearing, toward, turnBetween } from '../../geometry/angle';
import { overlap } from '../../geometry/polygon';
import type { Pose } from '../../geometry/pose';
import { sceneryObstacles } from '../../world/obstacle';
import { gridOf } from '../../world/scene';
import { distanceTo } from '../../world/token';
import { areEnemies, type Unit } from '../../world/unit';
import { SIZES } from '../../world/zone';
import { armourOn, type Contest, damageTerms, dodgeOf, facingStruck, forecast, lossFrom } from './aim';
import { caughtNear, spendAction, strike } from './attack';
import { moverOf } from './crew';
import { testOf } from './d100';
import { isKnown, sizedUp } from './outward';
import { isImmediate, mapOf, regionsOf } from './reach';
import type { Sheet, Size, Vehicle } from './sheet';
import type { ZonePlay } from './task';
import { countMove, travel } from './travel';

export const RAM_DAMAGE: Record<Size, number> = {
  tiny: 0,
  small: 1,
  medium: 5,
  large: 10,
  enormous: 15,
  monstrous: 20,
};

const BYSTANDER_WORTH = 0.15;

export const ramSpreads = (size: Size): boolean => SIZES.indexOf(size) >= SIZES.indexOf('large');

const contestOf = (sheet: Sheet, target: Sheet): Contest => ({
  test: testOf(sheet, moverOf(sheet) ?? 0, 'pilot'),
  defence: dodgeOf(target),
  evasion: 0,
});

/** Ruling: the run-up is the vehicle's Move, so once that is spent, it can ram only in its own zone. */
const mayEndIn = ({ turn }: Sheet, region: Region | undefined): boolean =>
  region !== undefined && !region.refusal && !region.extra && (!turn.moved || region.via.length === 0);

/** Where it would stop, nose to the target, on the nearest side that has room. Or why it cannot. */
function approachOf(view: Reader, unit: Unit<Sheet>, regions: readonly Region[], target: Unit): Pose | string {
  const { id } = mapOf(view).at(target.pose);
  const region = regions.find((each) => each.id === id) as Region;
  if (region.refusal && region.via.length === 0) return 'Cannot enter its zone';
  if (!mayEndIn(unit.sheet, region))
    return unit.sheet.turn.moved ? 'In another zone, and the Move is spent' : 'Too far';
  if (unit.pose.altitude !== target.pose.altitude) return 'At another height';
  const fits = roomFor(view, unit, [...unitsInSight(view), target]);
  const reach = unit.footprint.length + target.footprint.length + 3;
  const scenery = unit.pose.altitude === 0 ? sceneryObstacles(featuresNear(view, target.pose, reach)) : [];
  const off = (heading: number): number => Math.abs(turnBetween(heading, bearing(unit.pose, target.pose)));
  const headings = gridOf(view.scene).directions.map(({ degrees }) => degrees);
  for (const heading of headings.sort((a, b) => off(a) - off(b))) {
    let nose = toward(target.pose, heading, 0);
    while (distanceTo(target.footprint, target.pose, nose) < 0) nose = toward(nose, heading, -0.25);
    const pose = [0, 0.5, 1, 1.5, 2]
      .map((back) => snapped(view, unit, { ...toward(nose, heading, -unit.footprint.length / 2 - back), heading }))
      .find((each) => fits(each) && mayEndIn(unit.sheet, regionAt(regions, each)));
    const clear = pose && !scenery.some(({ outline }) => overlap([pose, target.pose], outline));
    if (!clear || !isImmediate({ ...unit, pose }, target)) continue;
    if (pose.altitude > 0 || !(crossesCliff(view, [pose, target.pose]) || isCutOff(view, unit, regions, pose)))
      return pose;
  }
  return 'No room for a run at it';
}

export function ramTarget(view: Reader, unit: Unit<Vehicle>, regions: readonly Region[], seen: Unit): Target {
  const plain = { id: seen.id, means: 'ram', unit: seen.id, label: seen.name };
  const from = approachOf(view, unit, regions, seen);
  if (typeof from === 'string') return { ...plain, note: '', refusal: from };
  const { sheet } = unit;
  const target = sizedUp(seen);
  const contest = contestOf(sheet, target.sheet);
  const terms = damageTerms(sheet, 'size', RAM_DAMAGE[sheet.size]);
  const odds = forecast(view, contest, { from, terms, penetration: 0, ranged: false }, target);
  const facing = facingStruck(target, from);
  const recoil = facing ? RAM_DAMAGE[target.sheet.size] - sheet.armour.front : 0;
  const caught = ramSpreads(sheet.size) ? caughtNear(view.all('unit'), unit, target) : [];
  const bystanders = caught.reduce((all, each) => all + (areEnemies(unit, each) ? 1 : -1) * BYSTANDER_WORTH, 0);
  const worth = (areEnemies(unit, seen) ? odds.worth : -odds.worth) + odds.hit * (bystanders - lossFrom(sheet, recoil));

  const against = contest.defence ? `against its ${facing ? 'Pilot' : 'Dodge'}` : 'unopposed';
  const note =
    isKnown(seen) || !contest.defence ? `${percent(odds.hit)}% to hit, ${against}` : `Odds unknown, ${against}`;
  const armour = target.sheet.kind === 'vehicle' && facing && armourOn(target.sheet, facing);
  const takes = `Takes ${RAM_DAMAGE[target.sheet.size]} on its own front armour of ${sheet.armour.front}`;
  const lines: (ImpactPreview['lines'][number] | undefined | false)[] = [
    { text: note, tone: 'plain' },
    { text: `Deals ${totalOf(terms)} + SL${facing ? ` to ${facing} armour of ${armour}` : ''}`, tone: 'good' },
    facing && {
      text: recoil > 0 ? `${takes}: a critical at +${recoil}` : `${takes}: no harm`,
      tone: recoil > 0 ? 'harm' : 'plain',
    },
    caught.length > 0 && { text: `Spread catches ${caught.map(({ name }) => name).join(', ')}`, tone: 'risk' },
  ];
  const impact = {
    step: 0,
    obstacle: seen.id,
    title: `Ram ${seen.name}`,
    lines: lines.filter((line) => !!line),
    worth,
  };
  const short = firstOf(!isKnown(seen) && contest.defence && 'Odds unknown') ?? `${percent(odds.hit)}% hit`;
  return { ...plain, note: short, facing, terms: contest.test.terms, approach: spotOf(from), impact, worth };
}

/** The run-up is a task apart from the blow, so that the table sees it while any dice are rolled. */
export function runUp(play: ZonePlay, id: string, targetId: string): void {
  const [unit, target] = [play.unit<Sheet>(id), play.unit(targetId)];
  const regions = regionsOf(play, unit);
  const to = approachOf(play, unit, regions, target);
  const arrived = typeof to !== 'string' && travel(play, id, regions, to);
  if (typeof to !== 'string' && !unit.sheet.turn.moved) countMove(play, id, regions);
  if (arrived) {
    spendAction(play, id, moverOf(unit.sheet) ?? 0);
    revealStruck(play, targetId, id);
    play.queue({ kind: 'ram', unit: id, target: targetId });
  } else
    play.log({
      says: [nameOf(unit), ' cannot reach ', nameOf(target)],
      verdict: { text: 'Stopped short', tone: 'risk' },
    });
}

export function ram(play: ZonePlay, id: string, targetId: string): void {
  const [unit, target] = [play.unit<Sheet>(id), play.unit<Sheet>(targetId)];
  if (moverOf(unit.sheet) === undefined) return;
  const blow = strike(play, unit, target, {
    title: 'Ram',
    says: [nameOf(unit), ' rams ', nameOf(target)],
    contest: contestOf(unit.sheet, target.sheet),
    damage: damageTerms(unit.sheet, `${unit.sheet.size} ram`, RAM_DAMAGE[unit.sheet.size]),
    penetration: 0,
    ranged: false,
    spread: ramSpreads(unit.sheet.size),
  });
  if (!blow || target.sheet.kind === 'figure') return;
  // Ruling: the rammer takes the value of its target's size.
  const terms = [{ label: `${target.sheet.size} target`, value: RAM_DAMAGE[target.sheet.size] }];
  play.queue({ kind: 'blow', unit: id, blow: { ...blow, by: targetId, terms, guarded: false, onFront: true } });
}
