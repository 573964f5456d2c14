import type { DestinationChoice, FirePreview, MoveChoice, MovePreview, Offer, Step, Unit } from '../kit';
import { gridOf, obstacleName, PLAIN_PASSABILITY, percent, poseOf, stridesFrom, sum, trace } from '../kit';
import { batteriesOf, lineTo, shotsAt, threatFrom, worthOf } from './attack/aim';
import { attackOptionsOf, rangeOf } from './attack/offer';
import { oddsAgainst } from './close';
import { pilotOf, volunteers } from './crew';
import { isAirborne, stayAloftTerms } from './movement/flight';
import { VAULT, vaultedEnemy } from './movement/travel';
import { chanceOf, diceIn, difficultyOf, poolOf } from './pool';
import { canAct, enemiesOf } from './public-sheet';
import type { Sheet } from './sheet';
import type { TableView } from './task';

function fireFrom(view: TableView, ghost: Unit<Sheet>, attackMode: string | null): FirePreview {
  const { sheet, pose } = ghost;
  const batteries = batteriesOf(sheet);
  const option = attackMode === null ? undefined : attackOptionsOf(view, sheet).find(({ id }) => id === attackMode);
  const shown = batteries.find(({ id }) => id === option?.battery.id) ?? batteries[0];
  const member = volunteers(sheet, ({ lockedOut }) => !lockedOut)[0]?.member ?? 0;
  const diceFor = (melee: boolean): number => diceIn(poolOf(view.house, sheet, member, melee ? 'melee' : 'gunnery'));
  const lines = enemiesOf(view, ghost).map((enemy) => lineTo(view, ghost, enemy));
  const shots = lines.flatMap((line) => {
    const each = batteries.map((battery) => shotsAt(view, line, battery.arms, diceFor(battery.melee), false));
    const picked = shown ? each[batteries.indexOf(shown)] : undefined;
    const best = Math.max(...(picked?.length ? picked : each.flat()).map(({ chance }) => chance));
    const worth = Math.min(1, sum(each.map((some) => worthOf(some, line.target, false))));
    return best >= 0 ? { unit: line.target.id, note: `${percent(best)}%`, worth } : [];
  });
  const threats = lines.flatMap((line) => {
    const enemy = line.target;
    const worth = canAct(enemy) ? threatFrom(view, { ...line, target: ghost }, enemy) : null;
    return worth === null ? [] : { unit: enemy.id, worth };
  });
  return { arc: shown ? { degrees: pose.heading, width: 360, ...rangeOf(view, shown) } : null, shots, threats };
}

type Hazard = NonNullable<MovePreview['hazards']>[number];

function hazardOf(view: TableView, unit: Unit<Sheet>, offer: string, steps: Step[]): Hazard | null {
  const house = view.house;
  const dice = diceIn(poolOf(house, unit.sheet, pilotOf(unit.sheet)?.member ?? 0, 'piloting'));
  const step = steps.length - 1;
  if (offer === 'vault') {
    const enemy = vaultedEnemy(view, unit, steps);
    const chance = percent(enemy ? oddsAgainst(view, unit, enemy).chance : chanceOf(house, dice, difficultyOf(VAULT)));
    const title = enemy ? `Vault over ${enemy.name}, at roughly` : 'Vault';
    return { step, title, detail: 'A failure leaves it prone where it is.', chance };
  }
  const terms = offer === 'move' && isAirborne(view, unit.sheet) ? stayAloftTerms(unit) : [];
  if (terms.length === 0) return null;
  const detail = 'A failure at the end of the turn is a crash.';
  return { step, title: 'Stay in the air', detail, chance: percent(chanceOf(house, dice, difficultyOf(terms))) };
}

export function previewMove(
  view: TableView,
  unit: Unit<Sheet>,
  offer: Offer,
  move: MoveChoice | DestinationChoice,
  attackMode: string | null,
): MovePreview {
  const steps = move.kind === 'move' ? move.steps : [];
  const { driven, halt } = trace(view, unit, steps, PLAIN_PASSABILITY);
  const end = (halt ? driven : stridesFrom(view.scene, unit, steps)).at(-1)?.to;
  const altitude = { land: 0, 'take-off': 1 }[offer.id] ?? unit.pose.altitude;
  const ghost = end ? { ...unit, pose: poseOf(gridOf(view.scene), end, altitude) } : unit;
  const hazard = hazardOf(view, unit, offer.id, steps);
  const obstacle = halt?.why === 'contact' ? halt.obstacle : null;
  const title = `Stops at ${obstacleName(view, obstacle ?? '')}`;
  return {
    change: offer.id === 'land' || offer.id === 'take-off' ? 'Full action' : 'Tactical action',
    impacts: obstacle === null ? [] : [{ step: driven.length, obstacle, title, lines: [], worth: 0 }],
    cutShort: halt && driven.length,
    hazards: hazard ? [hazard] : [],
    fire: fireFrom(view, ghost, attackMode),
    worth: offer.id === 'vault' && hazard ? -0.001 * (100 - hazard.chance) : (offer.worth ?? 0),
  };
}
