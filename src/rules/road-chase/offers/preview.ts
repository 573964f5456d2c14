import type { DestinationChoice, ImpactPreview, MoveChoice, MovePreview, Offer, Unit } from '../../kit';
import {
  contactsAlong,
  describeOutlook,
  gridOf,
  LEFT_BEHIND_HERE,
  obstacleName,
  poseOf,
  signed,
  stridesFrom,
  sum,
  surroundingsOf,
  wouldBeLeft,
} from '../../kit';
import { featOf, mandatoryOutlook, passabilityOf } from '../advance';
import { dangerousDriving } from '../check';
import { describeCost } from '../cost';
import { collisionBonus, rideOutCheck } from '../harm/collision';
import { poolOf } from '../pool';
import { publicSheetOf, speedOf } from '../public-sheet';
import type { Mounted } from '../sheet';
import { isMounted, type Sheet, unitIs } from '../sheet';
import type { TableView } from '../task';
import { HEXES_A_BAND } from '../task';
import { CRASH, strainCost, trafficCost } from '../worth';

const FEATS = {
  turn: { title: 'Sharp turn', detail: 'A failure turns only 60°.' },
  jump: { title: 'Jump', detail: 'A failure is a critical.' },
};

export function previewMove(
  view: TableView,
  unit: Unit<Sheet>,
  _: Offer,
  move: MoveChoice | DestinationChoice,
): MovePreview {
  const steps = 'steps' in move ? move.steps : [];
  const strides = stridesFrom(view.scene, unit, steps);
  const [contact] = contactsAlong(surroundingsOf(view, unit, passabilityOf(view, unit).through), strides);
  const end = strides.slice(0, contact?.index).at(-1)?.to;
  const moved = end ? { ...unit, pose: poseOf(gridOf(view.scene), end, unit.pose.altitude) } : unit;
  const warnings = wouldBeLeft(view, moved, speedOf(unit) > 0) ? [LEFT_BEHIND_HERE] : [];
  const manoeuvre = !unit.sheet.turn.advance;
  if (!unitIs(moved, isMounted))
    return { change: manoeuvre ? describeCost(unit.sheet, { manoeuvre }) : '', impacts: [], cutShort: null, warnings };

  const { sheet } = moved;
  const hazards = steps.flatMap((step, index) => {
    const feat = featOf(step);
    const pool = feat && poolOf(dangerousDriving(sheet, feat));
    return feat && pool ? { step: index, ...FEATS[feat], chance: pool.chance, pool } : [];
  });
  const action = hazards.length > 0;
  const change = manoeuvre || action ? describeCost(sheet, { manoeuvre, action }) : '';
  const worth = -sum(hazards.map(({ chance }) => 0.1 + CRASH * (1 - chance / 100))) - strainCost(sheet);
  if (contact) {
    const impact = previewCollision(view, contact.obstacle.id, inAdvance(sheet, action));
    return { change, impacts: [{ step: contact.index, ...impact }], cutShort: contact.index, hazards, warnings, worth };
  }
  const outlook = mandatoryOutlook(view, moved, true);
  const text = `Next: ${sheet.vehicle.speed * HEXES_A_BAND} hexes, ${describeOutlook(outlook)}`;
  return {
    change,
    impacts: [],
    cutShort: null,
    hazards,
    warnings,
    worth: worth - (outlook.crashes ? 0 : trafficCost(view, moved)),
    next: { steps: outlook.steps, crashes: outlook.crashes, text },
  };
}

/** The sheet as it will be once the move is paid for. */
function inAdvance(sheet: Mounted, action: boolean): Mounted {
  const { manoeuvres, acted, advance } = sheet.turn;
  const turn = { ...sheet.turn, advanced: true, manoeuvres: manoeuvres + Number(!advance), acted: acted || action };
  return { ...sheet, turn };
}

function previewCollision(view: TableView, obstacle: string, sheet: Mounted): Omit<ImpactPreview, 'step'> {
  const { speed } = sheet.vehicle;
  const bonus = collisionBonus(speed);
  const struck = view.get('unit', obstacle);
  const hitsVehicle = struck && publicSheetOf(struck).vehicle;
  const check = rideOutCheck(view, sheet, speed);
  const harms = [
    `A critical for ${hitsVehicle ? 'each' : 'this'} vehicle${bonus > 0 ? `, at ${signed(bonus)}` : ''}`,
    ...(struck && !hitsVehicle ? [`${speed * HEXES_A_BAND} damage to ${struck.name}, less soak`] : []),
  ];
  const rest = [
    ...(check ? [`Dangerous Driving may spare this one: ${poolOf(check).chance}%`] : []),
    `The move ends, at Speed ${Math.max(1, speed - 1)}`,
  ];
  return {
    obstacle,
    worth: -CRASH,
    title: `Hits ${obstacleName(view, obstacle)}`,
    lines: [
      ...harms.map((text) => ({ text, tone: 'harm' as const })),
      ...rest.map((text) => ({ text, tone: 'plain' as const })),
    ],
  };
}
