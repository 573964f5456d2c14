import type { FirePreview, MoveChoice, MovePreview, Offer, Step, Stride, Unit } from '../../kit';
import {
  describeOutlook,
  distanceOf,
  gridOf,
  hasLeaps,
  LEFT_BEHIND_HERE,
  leapOf,
  outlookOf,
  personAt,
  poseOf,
  posesOf,
  stridesOver,
  wouldBeLeft,
} from '../../kit';
import { previewMelee } from '../attack/melee';
import { previewFire } from '../attack/preview';
import { BANDS, PACES } from '../bands';
import { chanceOf, operateTest } from '../d100';
import { previewImpacts } from '../impact/preview';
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
} from '../motion';
import { isUnderWay } from '../public-sheet';
import { FRESH_TURN, type Sheet, type Vehicle } from '../sheet';
import type { TableView } from '../task';

const FAILED_JUMP = 0.4;

/** Shots that there is no action left for are worth only what they promise for next turn. */
const nextTurn = (fire: FirePreview): FirePreview => ({
  ...fire,
  shots: fire.shots.map((shot) => ({ ...shot, worth: (shot.worth ?? 0) / 3 })),
});

export function previewMove(
  view: TableView,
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
  const strides = stridesOver(view, unit, move.steps);
  const mover = { ...unit, sheet: { ...unit.sheet } };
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
    sheet: mover.sheet,
    hazards,
    fire: ['run-down', 'floor-it'].includes(offer.id) && unit.sheet.crew.length === 1 ? nextTurn(fire) : fire,
    worth: -hazards.length * FAILED_JUMP * (1 - chance / 100),
  };
  if (offer.id === 'charge' || offer.id === 'hit-and-run')
    return { ...preview, fire: previewMelee(view, mover, offer.id, posesOf(view.scene, unit, move.steps), fire) };
  return hasLeaps(view) && crashes.cutShort === null ? { ...preview, ...roadAhead(view, mover, strides) } : preview;
}

/** On a road a coast follows the barriers, and the last in the pack may be left behind. */
function roadAhead(view: TableView, unit: Unit<Vehicle>, strides: Stride[]): Pick<MovePreview, 'next' | 'warnings'> {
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

function describeChange(from: Gear, to: Gear): string {
  if (to === 'stationary') return 'Brakes to a stop';
  if (to === 'reverse') return 'In reverse';
  if (from === to) return `Stays at ${GEAR_LABEL[to]}`;
  return `${BANDS.indexOf(bandOf(to)) > BANDS.indexOf(bandOf(from)) ? 'Up' : 'Down'} to ${GEAR_LABEL[to]}`;
}
