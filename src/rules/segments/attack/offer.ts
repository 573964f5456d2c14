import { type AttackMode, firstOf, isShared, type Offer, percent, plural, type Target, type Unit } from '../../kit';
import { FULL, type Operator, ownerOf, TACTICAL, volunteers, whyNotPay } from '../crew';
import { strandsCraft } from '../movement/flight';
import { targetOffer, whyNotAct } from '../offering';
import { diceIn, poolOf } from '../pool';
import { enemiesOf, publicSheetOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import type { TableView } from '../task';
import { type Battery, batteriesOf, canDamage, type Line, lineTo, shotsAt, whyNotHit, worthOf } from './aim';

/** Both actions spent on firing groups are a full attack, which fires every other group too. */
export const costToFire = ({ person }: Operator, { grouped }: Battery): number =>
  grouped && person.turn.volleys >= FULL && !person.turn.done ? 0 : TACTICAL;

export interface AttackOption {
  id: string;
  battery: Battery;
  operator: Operator;
  called: boolean;
  dice: number;
  refusal?: string;
}

export function attackOptionsOf(view: TableView, sheet: Sheet): AttackOption[] {
  return batteriesOf(sheet).flatMap((battery) => {
    const whyNot = (operator: Operator): string | undefined => whyNotPay(operator, costToFire(operator, battery));
    return volunteers(sheet, (operator) => !whyNot(operator)).flatMap((operator) => {
      const dice = diceIn(poolOf(view.house, sheet, operator.member, battery.melee ? 'melee' : 'gunnery'));
      return [false, true].map((called) => {
        const id = `${battery.id} ${operator.member} ${called ? 'called' : 'plain'}`;
        return { id, battery, operator, called, dice, refusal: battery.refusal ?? whyNot(operator) };
      });
    });
  });
}

export const rangeOf = (view: TableView, { arms, melee }: Battery): { range: number; normal?: number } => {
  const increments = arms.map(({ range }) => range);
  return melee
    ? { range: 1 }
    : { range: Math.max(...increments) * view.house.increments, normal: Math.min(...increments) };
};

function modeOf(
  view: TableView,
  { sheet, pose }: Unit<Sheet>,
  { id, battery, operator, called, dice, refusal }: AttackOption,
): AttackMode {
  const how = called ? 'Called shot' : `Anywhere, ${dice} dice`;
  return {
    id,
    group: battery.label,
    label: isShared(sheet) ? `${operator.person.name}, ${called ? 'called' : `${dice} dice`}` : how,
    arc: { degrees: pose.heading, width: 360, ...rangeOf(view, battery) },
    refusal,
    ...ownerOf(sheet, operator),
  };
}

function targetOf(view: TableView, option: AttackOption, line: Line): Target {
  const { battery, called, dice } = option;
  const enemy = line.target;
  const args = { battery: battery.id, member: option.operator.member, called };
  const target = { id: `${option.id} ${enemy.id}`, args, attackMode: option.id, unit: enemy.id, label: enemy.name };
  const shots = shotsAt(view, line, battery.arms, dice, called);
  const { resilience, parts } = publicSheetOf(enemy);
  const refusal = firstOf(
    option.refusal,
    shots.length === 0 && battery.arms.map((arm) => whyNotHit(view, line, arm)).at(-1),
    called && parts.every(({ destroyed }) => destroyed) && 'No equipment to call',
    called && !shots.some(({ arm }) => canDamage(arm, enemy)) && 'Too weak to damage a part',
  );
  if (refusal) return { ...target, note: '', refusal };
  const odds = shots.map(({ arm, chance }) => `${percent(chance)}% for ${Math.max(0, arm.damage - resilience)}`);
  const { terms } = shots.reduce((a, b) => (b.chance > a.chance ? b : a));
  return { ...target, note: odds.join(' · '), terms, worth: worthOf(shots, enemy, called) };
}

export function attackOffer(view: TableView, unit: Unit<Sheet>): Offer {
  const { sheet } = unit;
  const options = attackOptionsOf(view, sheet);
  const lines = whyNotAct(view, unit) ? [] : enemiesOf(view, unit).map((enemy) => lineTo(view, unit, enemy));
  const targets = options.flatMap((option) =>
    lines.map((line) => {
      const target = targetOf(view, option, line);
      return strandsCraft(view, sheet, option.operator) ? { ...target, worth: -0.5 } : target;
    }),
  );
  const ready = new Set(options.flatMap(({ battery, refusal }) => (refusal ? [] : battery.id)));
  const free = options.some(({ operator, battery, refusal }) => !refusal && costToFire(operator, battery) === 0);
  const note = free ? 'Full attack goes on' : `${plural(ready.size, 'attack')} ready`;
  const attackModes = options.map((option) => modeOf(view, unit, option));
  return targetOffer(
    view,
    unit,
    { id: 'attack', label: 'Attack', icon: 'attack', note },
    attackModes,
    targets,
    'No weapon left',
  );
}
