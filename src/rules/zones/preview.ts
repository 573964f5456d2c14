import type { Arc, DestinationChoice, Facing, FirePreview, MoveChoice, MovePreview, Offer, Unit } from '../kit';
import { bearing, bestShot, facingsToward, percent, personAt, plural, regionAt, snapped, tollAt } from '../kit';
import {
  type Arm,
  aim,
  armsOf,
  attemptWith,
  type Contest,
  coverOf,
  FRONT_ARC,
  facingStruck,
  forecast,
  sightBetween,
} from './attack/aim';
import { moverOf } from './crew';
import { chanceOf } from './d100';
import { enemiesOf, isKnown, sizedUp } from './public-sheet';
import type { Sheet } from './sheet';
import type { SeenUnit, TableView } from './task';

/** Ranges are in zones, so the drawn arc only shows the way. In metres. */
const ARC_SHOWN = 24;

export const arcOf = ({ pose }: SeenUnit, { arc, range }: Arm): Arc | undefined =>
  arc === 'front' && range !== 'melee' ? { degrees: pose.heading, width: FRONT_ARC, range: ARC_SHOWN } : undefined;

/** An attack's odds in words, leaving out whatever the view does not hold. */
export function weigh(
  view: TableView,
  unit: Unit<Sheet>,
  arm: Arm,
  contest: Contest,
  seen: SeenUnit,
  target = sizedUp(seen),
): { note: string; odds: string; facing?: Facing; hit: number; worth: number } {
  const { hit, harm, worth } = forecast(view, contest, attemptWith(unit, arm), target);
  const facing = facingStruck(target, unit.pose);
  const unknown =
    !isKnown(seen) &&
    (contest.defence
      ? 'Odds unknown, opposed'
      : contest.evasion > 0 && `${percent(chanceOf(contest.test))}% at best, evading`);
  const odds = [unknown || `${percent(hit)}% hit`, !unknown && facing && `${percent(harm)}% crit`]
    .filter(Boolean)
    .join(' · ');
  const reasons = [
    arm.range !== 'melee' && coverOf(view, target) > 0 && 'cover',
    contest.test.edge !== 'none' && (contest.test.edge === 'advantage' ? 'Adv.' : 'Disadv.'),
  ];
  return { note: [odds, ...reasons].filter(Boolean).join(' · '), odds, facing, hit, worth };
}

function bestOf(
  view: TableView,
  unit: Unit<Sheet>,
  arms: Arm[],
  target: SeenUnit,
  sees: () => boolean,
): ReturnType<typeof weigh> | undefined {
  const shots = arms.flatMap((arm) => {
    const contest = aim(view, unit, arm, sizedUp(target), sees);
    return typeof contest === 'string' ? [] : weigh(view, unit, arm, contest, target);
  });
  return bestShot(shots);
}

/** The best shot at each enemy with any of `arms`, and the enemies that could attack in return. */
export function fireFrom(view: TableView, unit: Unit<Sheet>, arms: Arm[]): FirePreview {
  const fire: FirePreview = { arc: arms.map((arm) => arcOf(unit, arm)).find(Boolean) ?? null, shots: [], threats: [] };
  for (const seen of enemiesOf(view, unit)) {
    const sees = sightBetween(view, unit, seen);
    const enemy = sizedUp(seen);
    const shot = bestOf(view, unit, arms, seen, sees);
    const threat = bestOf(view, enemy, armsOf(enemy.sheet), unit, sees);
    const facing = threat?.facing ?? (facingsToward(unit.pose.heading, bearing(unit.pose, seen.pose))[0] as Facing);
    if (shot) fire.shots.push({ unit: seen.id, note: shot.odds, facing: shot.facing, worth: shot.worth });
    if (threat) fire.threats.push({ unit: seen.id, facing, worth: threat.worth });
  }
  return fire;
}

export function previewMove(
  view: TableView,
  seen: Unit<Sheet>,
  { input }: Offer,
  move: MoveChoice | DestinationChoice,
  attackMode: string | null,
): MovePreview {
  const ghost = move.kind === 'destination' ? { ...seen, pose: snapped(view, seen, move.at) } : seen;
  const { sheet } = ghost;
  const region = input.kind === 'destination' ? regionAt(input.regions, ghost.pose) : undefined;
  const zones = region?.via.length ?? 0;
  const toll = input.kind === 'destination' ? tollAt(view, seen, input.regions, ghost.pose) : null;
  const extra = region?.extra ?? toll?.extra;
  const ready = armsOf(sheet).filter(
    ({ member }) => member !== undefined && !personAt(sheet, member).acted && !(extra && member === moverOf(sheet)),
  );
  const picked = ready.filter(({ id }) => id === attackMode);
  const cover = coverOf(view, ghost);
  return {
    change: [
      zones === 0 ? 'Same zone' : plural(zones, 'zone'),
      toll && `${toll.name} +1`,
      extra,
      cover > 0 && `cover +${cover}`,
    ]
      .filter(Boolean)
      .join(' · '),
    impacts: [],
    cutShort: null,
    warnings: extra ? [`Running takes ${sheet.kind === 'figure' ? 'the' : 'the driver’s'} Action.`] : [],
    fire: fireFrom(view, ghost, picked.length > 0 ? picked : ready),
  };
}
