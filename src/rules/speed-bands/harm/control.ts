import type { Step, Unit } from '../../kit';
import { afterStep, facingsToward, goStraightOn, gridOf, METRES_A_CELL, nameOf, stanceOf, sum } from '../../kit';
import { bandRange } from '../bands';
import { betterOf, blowOf, IGNORES_ARMOUR, rollBlow, rollDice } from '../damage';
import { bandTopsOf, setGear, straightRun } from '../motion';
import type { Vehicle } from '../sheet';
import { flies, isWreck, livingOf } from '../sheet/numbers';
import type { BandPlay, TaskOf } from '../task';
import { fallingBlow, setDown } from './crash';
import { freefall } from './freefall';
import { testOrStun } from './people';
import { scatter } from './scatter';
import { changeHarm, harmUnit, logHarm, onHull } from './vehicle';

/** Only a walker, or a flyer with no lift, can lose control while Stationary. */
export function canLoseControl({ sheet, present }: Unit<Vehicle>): boolean {
  const isUnsteady = sheet.drive === 'walker' || (flies(sheet) && sheet.harm.motive === 'destroyed');
  return present && !isWreck(sheet) && (isUnsteady || sheet.motion.band !== 'stationary');
}

/** Out of Control, in whichever form this type of vehicle suffers it. */
export function loseControl(play: BandPlay, { unit: id }: TaskOf<'lose-control'>): void {
  const unit = play.unit(id, 'vehicle');
  const { sheet } = unit;
  if (!canLoseControl(unit)) return;
  if (sheet.drive === 'walker') fallOver(play, unit);
  else if (flies(sheet)) freefall(play, id);
  else {
    changeHarm(play, id, { control: 'lost' });
    // Ruling: the rest of a move that it is making goes straight on.
    goStraightOn(play, id);
    logHarm(play, unit, ' skids, and will career on its next turn', 'Out of Control');
  }
}

/** At the start of its next turn, before anyone aboard may act. */
export function career(play: BandPlay, { unit: id }: TaskOf<'career'>): void {
  const unit = play.unit(id, 'vehicle');
  const { band } = unit.sheet.motion;
  changeHarm(play, id, { control: band === 'stationary' ? 'kept' : 'careering' });
  if (band === 'stationary' || !unit.present) return;
  const detail = 'The first die turns it: 1–4 left, 7–10 right. The other two add metres.';
  const [turnDie = 5, ...metres] = rollDice(play, unit, 'career', 'Out of Control', [10, 10, 10], detail);
  const by = turnDie <= 4 ? -1 : turnDie >= 7 ? 1 : 0;
  const { min, max } = bandRange(bandTopsOf(unit.sheet), band);
  const extra = Math.round(sum(metres) / METRES_A_CELL[play.scene.scale]);
  const distance = Math.min(max, min + extra);

  const turn: Step[] = by === 0 ? [] : [{ kind: 'turn', by }];
  const grid = gridOf(play.scene);
  const start = turn.reduce((at, step) => afterStep(grid, at, step), stanceOf(grid, unit.pose));
  play.update(id, 'vehicle', ({ sheet }) => {
    sheet.turn.moved = true;
    sheet.motion.distance = distance;
  });
  const terms = [
    { label: 'band’s least', value: min },
    { label: `${metres.join('+')} m`, value: extra },
  ];
  const says = [nameOf(unit), ` careers ${['left', 'straight on', 'right'][by + 1]} (d10: ${turnDie})`];
  play.log(
    {
      says,
      verdict: { text: 'Out of Control', tone: 'harm' },
      sums: [{ terms, total: { label: play.scene.scale, value: distance } }],
    },
    unit,
  );
  play.queue({
    kind: 'travel',
    drive: {
      unit: id,
      steps: [...turn, ...straightRun(play, unit, start, distance)],
      test: 'failed',
      coasting: true,
      wild: true,
    },
  });
}

function fallOver(play: BandPlay, unit: Unit<Vehicle>): void {
  const { id, pose } = unit;
  if (unit.sheet.harm.fallen !== 'no') return;
  const toward = facingsToward(pose.heading, scatter(play, unit));
  // On a diagonal, it lands on a side.
  const facing = toward.find((each) => each === 'left' || each === 'right') ?? betterOf(unit, toward);
  play.update(id, 'vehicle', ({ sheet }) => {
    sheet.harm.fallen = facing;
    sheet.turn.halted = true;
    setGear(sheet, 'stationary');
  });
  logHarm(play, unit, ` topples onto its ${facing}`, 'Falling Over');
  const blow = pose.altitude > 0 ? fallingBlow(play, pose.altitude) : blowOf(1, 0, IGNORES_ARMOUR);
  setDown(play, id, 0);
  harmUnit(play, id, onHull(facing), rollBlow(play, unit, `${unit.name}: the fall`, blow), [
    nameOf(unit),
    ' hits the ground',
  ]);
  shakeCrew(play, { unit: id });
}

export const shakeCrew = (play: BandPlay, { unit: id }: TaskOf<'shake-crew'>): void =>
  testOrStun(play, id, livingOf(play.unit(id, 'vehicle').sheet));
