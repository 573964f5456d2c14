import type {
  FirePreview,
  ImpactPreview,
  MoveChoice,
  MovePreview,
  Offer,
  Reader,
  Solid,
  Step,
  Stride,
  Unit,
} from '../kit';
import {
  areEnemies,
  contactsAlong,
  describeOutlook,
  distanceOf,
  gridOf,
  hasLeaps,
  isUnit,
  LEFT_BEHIND_HERE,
  leapOf,
  outlookOf,
  percent,
  personAt,
  poseOf,
  posesOf,
  solidOf,
  stridesFrom,
  sum,
  surroundingsOf,
  wouldBeLeft,
} from '../kit';
import { previewMelee } from './attack/melee';
import { previewFire } from './attack/preview';
import { BANDS, shiftBand } from './bands';
import { collisionOf, rammingBlow, returnBlow } from './collision';
import { chanceOf, operateTest } from './d100';
import { damageOdds, describeBlow, withModifiers } from './damage';
import {
  bandOf,
  coastOf,
  GEAR_LABEL,
  type Gear,
  gearIn,
  gearOf,
  passabilityOf,
  setGear,
  unitsUnderWay,
} from './motion';
import { PACES } from './paces';
import { isOut, isUnderWay, knownSheet, publicSheetOf } from './public-sheet';
import { FRESH_TURN, type Sheet, type Vehicle } from './sheet';
import { armourOf, holderOf, toughnessBonusOf } from './sheet/numbers';
import { isMovable } from './shove';
import { meanOf, shareOf } from './worth';

/** What any crash costs beyond its damage, in speed and in shaken crew. */
const JOLT = 0.08;
const FAILED_JUMP = 0.4;

/** Shots that there is no action left for are worth only what they promise for next turn. */
const nextTurn = (fire: FirePreview): FirePreview => ({
  ...fire,
  shots: fire.shots.map((shot) => ({ ...shot, worth: (shot.worth ?? 0) / 3 })),
});

export function previewMove(
  view: Reader,
  unit: Unit<Sheet>,
  offer: Offer,
  move: MoveChoice,
  attackMode: string | null,
): MovePreview {
  const there = (steps: Step[], mover = unit): Unit<Sheet> => ({
    ...mover,
    pose: posesOf(view.scene, unit, steps).at(-1) ?? unit.pose,
  });
  if (unit.sheet.kind === 'figure') {
    const pace = PACES.find(({ id }) => id === move.gait);
    const fire = previewFire(view, there(move.steps), attackMode);
    const spent = move.steps.length > 0 && (pace?.halfActions ?? 0) >= personAt(unit.sheet, 0).turn.halfActions;
    return {
      change: `${pace?.label}, ${pace?.halfActions === 1 ? 'half' : 'full'} action`,
      impacts: [],
      cutShort: null,
      fire: spent ? nextTurn(fire) : fire,
    };
  }
  const gear = gearIn(move.gait);
  const { rest } = unit.sheet.turn;
  const strides = stridesFrom(view.scene, unit, move.steps);
  const mover = { ...unit, sheet: structuredClone(unit.sheet) };
  setGear(mover.sheet, gear, distanceOf(strides) + (rest?.driven ?? 0));
  const chance = chanceOf(operateTest(mover.sheet));
  const test = rest?.test ?? (offer.id === 'run-down' ? 'due' : 'none');
  const hazards = move.steps.flatMap((step, index) =>
    leapOf(step) === 'jump'
      ? { step: index, title: 'Jump', detail: 'An Operate test. A failure is a collision.', chance }
      : [],
  );
  const crashes = previewImpacts(view, mover, move.steps, test === 'due' ? chance / 100 : Number(test !== 'failed'));
  const fire = previewFire(view, there(move.steps.slice(0, crashes.cutShort ?? undefined), mover), attackMode);
  const preview = {
    change: describeChange(gearOf(unit.sheet), gear),
    ...crashes,
    hazards,
    fire: ['run-down', 'floor-it'].includes(offer.id) && unit.sheet.crew.length === 1 ? nextTurn(fire) : fire,
    worth: -hazards.length * FAILED_JUMP * (1 - chance / 100),
  };
  if (offer.id === 'charge' || offer.id === 'hit-and-run')
    return { ...preview, fire: previewMelee(view, mover, offer.id, posesOf(view.scene, unit, move.steps), fire) };
  return hasLeaps(view) && crashes.cutShort === null ? { ...preview, ...roadAhead(view, mover, strides) } : preview;
}

/** On a road a coast follows the barriers, and the last in the pack may be left behind. */
function roadAhead(view: Reader, unit: Unit<Vehicle>, strides: Stride[]): Pick<MovePreview, 'next' | 'warnings'> {
  const end = strides.at(-1)?.to;
  const pose = end ? poseOf(gridOf(view.scene), end, unit.pose.altitude) : unit.pose;
  const moved = { ...unit, pose, sheet: { ...unit.sheet, turn: FRESH_TURN } };
  const coast = coastOf(view, moved);
  const outlook = outlookOf(view, moved, coast, { ...passabilityOf(view, moved), through: unitsUnderWay(view) });
  const text = `Next: coasts ${unit.sheet.motion.distance} ${view.scene.scale}, ${describeOutlook(outlook)}`;
  const warnings = wouldBeLeft(view, moved, isUnderWay(unit)) ? [LEFT_BEHIND_HERE] : [];
  return coast.length === 0
    ? { warnings }
    : { warnings, next: { steps: outlook.steps, crashes: outlook.crashes, text } };
}

/** `passes` is the chance of striking with full force, from 0 to 1. */
export function previewImpacts(
  view: Reader,
  unit: Unit<Vehicle>,
  steps: Step[],
  passes: number,
): Pick<MovePreview, 'impacts' | 'cutShort'> {
  const rammer = structuredClone(unit);
  const strides = stridesFrom(view.scene, unit, steps);
  const impacts: ImpactPreview[] = [];
  for (const { obstacle, index } of contactsAlong(surroundingsOf(view, unit), strides)) {
    const target = view.get('unit', obstacle.id) ?? (solidOf(view, obstacle.id) as Solid);
    const { stops, hitsBack, ...shown } = previewImpact(view, rammer, strides[index] as Stride, target, passes);
    impacts.push({ step: index, obstacle: obstacle.id, ...shown });
    if (stops) return { impacts, cutShort: index };
    if (hitsBack) setGear(rammer.sheet, shiftBand(rammer.sheet.motion.band, -1) ?? 'stationary');
  }
  return { impacts, cutShort: null };
}

function describeChange(from: Gear, to: Gear): string {
  if (to === 'stationary') return 'Brakes to a stop';
  if (to === 'reverse') return 'In reverse';
  if (from === to) return `Stays at ${GEAR_LABEL[to]}`;
  return `${BANDS.indexOf(bandOf(to)) > BANDS.indexOf(bandOf(from)) ? 'Up' : 'Down'} to ${GEAR_LABEL[to]}`;
}

const chanceOfAtLeast = (odds: number[], damage: number): number => sum(odds.slice(damage));

function describeOdds(odds: number[]): string {
  if (odds.length === 1) return 'no damage';
  return `about ${Math.round(meanOf(odds))} damage (${odds.findIndex((chance) => chance > 0)}–${odds.length - 1})`;
}

function previewImpact(
  view: Reader,
  rammer: Unit<Vehicle>,
  stride: Stride,
  target: Unit | Solid,
  passes: number,
): Pick<ImpactPreview, 'title' | 'lines' | 'worth'> & { stops: boolean; hitsBack: boolean } {
  const { sheet } = rammer;
  const collision = collisionOf(gridOf(view.scene), rammer, stride, target);
  const known = isUnit(target) && knownSheet(target);
  const toughness = isUnit(target) ? known && toughnessBonusOf(known) : target.material.toughness;
  const soak = { armour: collision.targetArmour, toughness: toughness || 0 };
  const less = toughness === null ? ', less its unknown Toughness' : '';

  const blow = (failed: boolean): ReturnType<typeof rammingBlow> =>
    withModifiers(rammingBlow(sheet, collision, failed), sheet, holderOf(sheet, 'operator'));
  const [good, poor] = [damageOdds(blow(false), soak), damageOdds(blow(true), soak)];
  const lines: ImpactPreview['lines'] = [
    { text: `${describeBlow(blow(passes === 0))}: ${describeOdds(passes === 0 ? poor : good)}${less}`, tone: 'harm' },
  ];
  if (passes > 0 && passes < 1) {
    lines.push({ text: `If the test fails (${percent(1 - passes)}%): ${describeOdds(poor)}`, tone: 'plain' });
  }

  const ownSoak = { armour: armourOf(sheet)[collision.leading], toughness: toughnessBonusOf(sheet) };
  const back = collision.hitsBack
    ? damageOdds(returnBlow(sheet.motion.band, target, collision, soak.toughness), ownSoak)
    : [1];
  if (collision.hitsBack) lines.push({ text: `${rammer.name} takes ${describeOdds(back)}`, tone: 'risk' });

  const { hitsBack } = collision;
  const cost = JOLT + shareOf(meanOf(back), rammer);
  if (isUnit(target)) {
    lines.push({ text: hitsBack ? 'The move ends there, unless it dodges' : 'It is shoved aside', tone: 'plain' });
    const where = publicSheetOf(target).drive === 'on foot' ? '' : `, ${collision.struck}`;
    const dealt = isOut(target) ? 0 : shareOf(passes * meanOf(good) + (1 - passes) * meanOf(poor), target);
    // About half of those who are rammed get out of the way.
    const worth = (areEnemies(rammer, target) ? dealt / 2 : -dealt) - cost;
    return { title: `Hits ${target.name}${where}`, lines, worth, stops: hitsBack, hitsBack };
  }
  if (!hitsBack) {
    lines.push({ text: isMovable(target) ? 'It is shoved aside' : 'Drives on through it', tone: 'plain' });
    return { title: `Hits ${target.name}`, lines, worth: -cost, stops: false, hitsBack };
  }
  const left = target.material.integrity - target.material.damage;
  const breaks = passes * chanceOfAtLeast(good, left) + (1 - passes) * chanceOfAtLeast(poor, left);
  const through = breaks * (back[0] ?? 0);
  const ending = through > 0 ? `${percent(through)}% to drive on through it` : 'The move ends there';
  lines.push({ text: ending, tone: 'plain' });
  return { title: `Hits ${target.name}`, lines, worth: -cost, stops: through === 0, hitsBack };
}
