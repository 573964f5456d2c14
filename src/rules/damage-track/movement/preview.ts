import type { ImpactPreview, MoveChoice, MovePreview, Offer, Solid, Step, Unit } from '../../kit';
import {
  areEnemies,
  impactsAlong,
  isUnit,
  LEFT_BEHIND_HERE,
  movedAlong,
  nextRound,
  percent,
  sheetIfKnown,
  sum,
  Transaction,
  totalOf,
  wouldBeLeft,
} from '../../kit';
import { previewFire } from '../attack';
import { chanceOf } from '../d20';
import { describeBoxes, describeEffect, effectOf, FACES, forecastOf } from '../harm/scale';
import { bodyOf, isOut, likelyBody, publicSheetOf } from '../public-sheet';
import { freshTurn, type Sheet, type Vehicle } from '../sheet';
import type { SeenUnit, TableView } from '../task';
import { type CliffAhead, cliffAhead, outlookFor } from './cliff';
import { type Collision, collisionOf, dodgeTest, scenerySoak } from './collision';
import { previewJump } from './jump';
import { atSpeedOf, coastOf, cornerOf, unitsUnderWay } from './motion';

/** What a failed corner costs when it hits nothing. */
const OFF_LINE = 0.03;
/** The dodge of someone whose numbers are hidden. */
const USUAL_DODGE = 0.65;

export function previewMove(
  view: TableView,
  unit: Unit<Sheet>,
  _offer: Offer,
  { gait, steps }: MoveChoice,
  attackMode: string | null,
): MovePreview {
  const fireFrom = (sheet: Sheet, path: Step[]): NonNullable<MovePreview['fire']> =>
    previewFire(view, movedAlong(view, { ...unit, sheet }, path), attackMode);
  if (unit.sheet.kind === 'figure') {
    const fire = fireFrom({ ...unit.sheet, moving: steps.some(({ kind }) => kind === 'forward') }, steps);
    if (gait === 'walk') return { change: 'Walk', impacts: [], cutShort: null, fire };
    return { change: 'Run, with no attack', impacts: [], cutShort: null, fire: { ...fire, shots: [] } };
  }
  const mover = { ...unit, sheet: atSpeedOf(view, { ...unit, sheet: unit.sheet }, steps) };
  const crashes = previewImpacts(view, mover, steps);
  const risks = [previewCorner(view, mover, steps), previewJump(mover, steps)];
  const hazards = risks.flatMap((risk) => risk.hazards ?? []);
  const there = movedAlong(view, mover, steps.slice(0, crashes.cutShort ?? undefined));
  return {
    change: describeChange(unit.sheet.speed, mover.sheet),
    ...crashes,
    sheet: mover.sheet,
    ...(hazards.length > 0 && { hazards }),
    worth: sum(risks.map(({ worth = 0 }) => worth)),
    ...(wouldBeLeft(view, there, mover.sheet.speed > 0) && { warnings: [LEFT_BEHIND_HERE] }),
    ...(crashes.cutShort === null && nextCoast(view, mover, steps, crashes.impacts)),
    fire: fireFrom(mover.sheet, steps.slice(0, crashes.cutShort ?? undefined)),
  };
}

/** The planner's own forecast would run into whatever this move has pushed out of the way, and knows nothing of barriers and ramps. */
function nextCoast(
  view: TableView,
  mover: Unit<Vehicle>,
  steps: Step[],
  impacts: ImpactPreview[],
): Pick<MovePreview, 'next'> {
  const { route } = view.scene;
  if (mover.sheet.speed === 0 || (impacts.length === 0 && !route)) return {};
  const cleared = new Transaction(view);
  for (const { obstacle } of impacts) cleared.put(view.get('unit', obstacle) ? 'unit' : 'feature', null, obstacle);
  const there = movedAlong(view, { ...mover, sheet: { ...mover.sheet, turn: freshTurn() } }, steps);
  return { next: nextRound(outlookFor(cleared, there, coastOf(view, there), route && unitsUnderWay(view))) };
}

function describeChange(before: number, { speed, reversing }: Vehicle): string {
  if (speed === 0) return 'Brakes to a stop';
  if (reversing) return `Reverse, ${speed} km/h`;
  return `${speed === before ? 'Stays at' : speed > before ? 'Up to' : 'Down to'} ${speed} km/h`;
}

function previewCorner(view: TableView, mover: Unit<Vehicle>, steps: Step[]): Pick<MovePreview, 'hazards' | 'worth'> {
  const corner = cornerOf(view, mover, steps);
  if (!corner) return { worth: 0 };
  const { test, failed, step } = corner;
  const chance = chanceOf(test);
  const { crash } = outlookFor(view, mover, failed);
  const { impacts } = previewImpacts(view, mover, failed);
  const cost = crash === 'off the map' ? -1 : Math.min(0, sum(impacts.map(({ worth = 0 }) => worth))) - OFF_LINE;
  const odds = `Drive ${totalOf(test.terms)} + d20 against ${totalOf(test.against)}`;
  const detail = `${odds}. Fail, and it goes straight on${crash ? `, ${crash}` : ''}.`;
  return { hazards: [{ step, title: 'Corner', detail, chance }], worth: (1 - chance / 100) * cost };
}

type Outcome = Pick<ImpactPreview, 'lines' | 'worth'> & { stops: boolean };

/** `unit` already has the speed of the move. */
export function previewImpacts(
  view: TableView,
  unit: Unit<Vehicle>,
  steps: Step[],
): Pick<MovePreview, 'impacts' | 'cutShort'> {
  const cliff = cliffAhead(view, unit, steps);
  const met = impactsAlong(view, unit, steps.slice(0, cliff?.step), (mover, target) => {
    const collision = collisionOf(mover, target);
    const title = collision.harmless ? `Nudges ${target.name}` : `Hits ${target.name} at ${collision.closing} km/h`;
    return { title, ...outcomeOf(view, mover, target, collision) };
  });
  return cliff && met.cutShort === null
    ? { impacts: [...met.impacts, onCliff(unit, cliff)], cutShort: cliff.step }
    : met;
}

function onCliff({ name, sheet }: Unit<Vehicle>, { step, name: what, falls, blow }: CliffAhead): ImpactPreview {
  const where = { step, obstacle: 'cliff' };
  if (!blow) return { ...where, title: `Pulls up at a ${what}`, lines: [{ text: 'No harm', tone: 'plain' }], worth: 0 };
  const taken = forecastOf(blow, bodyOf(sheet));
  const title = `${falls ? 'Goes over' : 'Hits'} a ${what} at ${sheet.speed} km/h`;
  return {
    ...where,
    title,
    lines: [{ text: `${name} takes ${describeBoxes(taken)}`, tone: 'risk' }],
    worth: -taken.worth,
  };
}

function outcomeOf(view: TableView, mover: Unit<Vehicle>, target: SeenUnit | Solid, collision: Collision): Outcome {
  if (!collision.harmless)
    return isUnit(target) ? onUnit(view, mover, target, collision) : onScenery(mover, target, collision);
  const text = collision.shoves ? 'No harm, and it steps aside' : 'No harm, but the move ends there';
  return { lines: [{ text, tone: 'plain' }], worth: 0, stops: !collision.shoves };
}

function onUnit(
  view: TableView,
  mover: Unit<Vehicle>,
  target: SeenUnit,
  { blow, returned, shoves }: Collision,
): Outcome {
  const [sheet, body] = [sheetIfKnown(target), likelyBody(target.sheet)];
  const [dealt, taken] = [forecastOf(blow, body), forecastOf(returned(), bodyOf(mover.sheet))];
  const effect = effectOf(blow, body);
  const dodges = shoves && publicSheetOf(target).onFoot && !isOut(target);
  const escapes = dodges ? (sheet ? chanceOf(dodgeTest(sheet)) / 100 : USUAL_DODGE) : 0;
  const harm =
    'harmless' in effect
      ? effect.harmless
      : `d20 + ${totalOf(blow.terms)} · ${describeEffect(effect)}: ${sheet ? describeBoxes(dealt) : 'its soak is unknown'}`;
  const ending = dodges ? `It may dive aside${sheet ? ` (${percent(escapes)}%)` : ''}` : 'It is shoved aside';
  return {
    lines: [
      ...(isOut(target) ? [] : [{ text: harm.replace('+ -', '− '), tone: 'harm' as const }]),
      { text: `${mover.name} takes ${describeBoxes(taken)}`, tone: 'risk' },
      { text: shoves ? ending : 'The move ends there', tone: 'plain' },
    ],
    worth: (1 - escapes) * ((areEnemies(view, mover, target) ? 1 : -1) * dealt.worth - taken.worth),
    stops: !shoves,
  };
}

function onScenery(mover: Unit<Vehicle>, solid: Solid, { blow, returned }: Collision): Outcome {
  const needed = scenerySoak(solid) + solid.material.integrity - solid.material.damage - totalOf(blow.terms);
  const breaks = FACES.filter((face) => face >= needed).length / FACES.length;
  const body = bodyOf(mover.sheet);
  const [through, stopped] = [forecastOf(returned(true), body), forecastOf(returned(false), body)];
  const lines: Outcome['lines'] = [];
  if (breaks > 0)
    lines.push({
      text: `${percent(breaks)}% to break through, taking ${describeBoxes(through)}`,
      tone: 'plain',
    });
  if (breaks < 1)
    lines.push({ text: `${breaks > 0 ? 'Or it' : 'It'} stops there, taking ${describeBoxes(stopped)}`, tone: 'risk' });
  return { lines, worth: -(breaks * through.worth + (1 - breaks) * stopped.worth), stops: breaks === 0 };
}
