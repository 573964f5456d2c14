import type { AttackMode, Offer, Reader, Target, Unit } from '../../kit';
import { firstOf, isShared, percent, plural } from '../../kit';
import { FULL, type Hand, ownerOf, TACTICAL, volunteers, whyNotPay } from '../crew';
import { strandsCraft } from '../flight';
import { targetOffer, whyNotAct } from '../offering';
import { diceIn, poolOf } from '../pool';
import { enemiesOf, publicSheetOf } from '../public-sheet';
import type { Sheet } from '../sheet';
import { houseOf } from '../sheet/house';
import { type Battery, batteriesOf, canDamage, type Line, lineTo, shotsAt, whyNotHit, worthOf } from './aim';

/** Both actions spent on firing groups are a full attack, which fires every other group too. */
export const costToFire = ({ person }: Hand, { grouped }: Battery): number =>
  grouped && person.turn.volleys >= FULL && !person.turn.done ? 0 : TACTICAL;

export interface Way {
  id: string;
  battery: Battery;
  hand: Hand;
  called: boolean;
  dice: number;
  refusal?: string;
}

export function waysToAttack(view: Reader, sheet: Sheet): Way[] {
  return batteriesOf(sheet).flatMap((battery) => {
    const whyNot = (hand: Hand): string | undefined => whyNotPay(hand, costToFire(hand, battery));
    return volunteers(sheet, (hand) => !whyNot(hand)).flatMap((hand) => {
      const dice = diceIn(poolOf(houseOf(view), sheet, hand.member, battery.melee ? 'melee' : 'gunnery'));
      return [false, true].map((called) => {
        const id = `${battery.id} ${hand.member} ${called ? 'called' : 'plain'}`;
        return { id, battery, hand, called, dice, refusal: battery.refusal ?? whyNot(hand) };
      });
    });
  });
}

export const rangeOf = (view: Reader, { arms, melee }: Battery): { range: number; normal?: number } => {
  const increments = arms.map(({ range }) => range);
  return melee
    ? { range: 1 }
    : { range: Math.max(...increments) * houseOf(view).increments, normal: Math.min(...increments) };
};

function modeOf(
  view: Reader,
  { sheet, pose }: Unit<Sheet>,
  { id, battery, hand, called, dice, refusal }: Way,
): AttackMode {
  const how = called ? 'Called shot' : `Anywhere, ${dice} dice`;
  return {
    id,
    group: battery.label,
    label: isShared(sheet) ? `${hand.person.name}, ${called ? 'called' : `${dice} dice`}` : how,
    arc: { degrees: pose.heading, width: 360, ...rangeOf(view, battery) },
    refusal,
    ...ownerOf(sheet, hand),
  };
}

function targetOf(view: Reader, way: Way, line: Line): Target {
  const { battery, called, dice } = way;
  const enemy = line.target;
  const target = { id: `${way.id} ${enemy.id}`, attackMode: way.id, unit: enemy.id, label: enemy.name };
  const shots = shotsAt(view, line, battery.arms, dice, called);
  const { resilience, parts } = publicSheetOf(enemy);
  const refusal = firstOf(
    way.refusal,
    shots.length === 0 && battery.arms.map((arm) => whyNotHit(view, line, arm)).at(-1),
    called && parts.every(({ destroyed }) => destroyed) && 'No equipment to call',
    called && !shots.some(({ arm }) => canDamage(arm, enemy)) && 'Too weak to damage a part',
  );
  if (refusal) return { ...target, note: '', refusal };
  const odds = shots.map(({ arm, chance }) => `${percent(chance)}% for ${Math.max(0, arm.damage - resilience)}`);
  const { terms } = shots.reduce((a, b) => (b.chance > a.chance ? b : a));
  return { ...target, note: odds.join(' · '), terms, worth: worthOf(shots, enemy, called) };
}

export function attackOffer(view: Reader, unit: Unit<Sheet>): Offer {
  const { sheet } = unit;
  const ways = waysToAttack(view, sheet);
  const lines = whyNotAct(view, unit) ? [] : enemiesOf(view, unit).map((enemy) => lineTo(view, unit, enemy));
  const targets = ways.flatMap((way) =>
    lines.map((line) => {
      const target = targetOf(view, way, line);
      return strandsCraft(view, sheet, way.hand) ? { ...target, worth: -0.5 } : target;
    }),
  );
  const ready = new Set(ways.flatMap(({ battery, refusal }) => (refusal ? [] : battery.id)));
  const free = ways.some(({ hand, battery, refusal }) => !refusal && costToFire(hand, battery) === 0);
  const note = free ? 'Full attack goes on' : `${plural(ready.size, 'attack')} ready`;
  const attackModes = ways.map((way) => modeOf(view, unit, way));
  return targetOffer(
    view,
    unit,
    { id: 'attack', label: 'Attack', icon: 'attack', note },
    attackModes,
    targets,
    'No weapon left',
  );
}
