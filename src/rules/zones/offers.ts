import type { Offer, Region, Target, Unit } from '../kit';
import { capitalised, END_TURN, endTurnOffers, firstOf, isWanted, ownerOf, percent, plural, sum } from '../kit';
import { attackOffer } from './attack/offer';
import { RAM_DAMAGE, ramTarget } from './attack/ram';
import { moverOf, speedOf, whyStill, zonesAt } from './crew';
import { crewOffers, whyNoPiloting, whyNotNow } from './crew-actions';
import { chanceOf } from './d100';
import { gmActions } from './gm-actions';
import { evasiveTest } from './movement/evasion';
import { flightOffer } from './movement/flight';
import { isAtEdge, mayRun, regionsOf } from './movement/reach';
import { fireFrom } from './preview';
import { enemiesOf } from './public-sheet';
import { isAble, type Sheet, type Vehicle } from './sheet';
import type { TableView } from './task';

/** About how much of the fire that it faces a passed test saves. */
const EVASION_SAVES = 0.4;

export function offers(view: TableView, unit: Unit<Sheet>, wanted?: string): Offer[] {
  const { sheet } = unit;
  const vehicle = sheet.kind === 'vehicle' ? { ...unit, sheet } : null;
  let found: Region[] | undefined;
  const regions = (): Region[] => {
    found ??= regionsOf(view, unit);
    return found;
  };
  const makers: [kinds: string[], make: () => Offer | Offer[] | null | false][] = [
    [['move'], () => view.fight.on && moveOffer(view, unit, regions())],
    [['attack'], () => view.fight.on && attackOffer(view, unit)],
    [['ram'], () => view.fight.on && vehicle && ramOffer(view, vehicle, regions())],
    [['evade'], () => view.fight.on && vehicle && evadeOffer(view, vehicle)],
    [['fly'], () => vehicle?.sheet.flies === true && flightOffer(view, vehicle)],
    [['get-in', 'get-out', 'douse', 'take-wheel', 'take-seat'], () => crewOffers(view, unit)],
    [['leave'], () => view.fight.on && isAtEdge(view, unit) && leaveOffer(view, unit)],
    [['end-turn'], () => view.fight.active === unit.id && endings(sheet)],
    [['call-test', 'add-modifier', 'rule-facing'], () => gmActions(sheet)],
  ];
  return makers.flatMap(([kinds, make]) => (isWanted(wanted, ...kinds) && make()) || []);
}

function whyNoMove(view: TableView, unit: Unit<Sheet>): string | undefined {
  const { sheet } = unit;
  return firstOf(
    whyStill(sheet),
    whyNotNow(view, unit, moverOf(sheet)),
    sheet.turn.careered && 'Out of Control this turn',
    sheet.turn.moved && 'Move spent',
  );
}

function moveOffer(view: TableView, unit: Unit<Sheet>, regions: Region[]): Offer {
  const { sheet } = unit;
  const zones = zonesAt(speedOf(sheet));
  return {
    id: 'move',
    label: 'Move',
    note: (zones > 0 ? plural(zones, 'zone') : 'In its zone') + (mayRun(sheet) ? `, or Run ${zones + 1}` : ''),
    icon: sheet.kind === 'figure' ? 'walk' : 'steer',
    slot: 'action',
    owner: ownerOf(sheet, moverOf(sheet)),
    input: { kind: 'destination', regions, ...(sheet.kind === 'vehicle' && { ram: 'ram' }) },
    refusal: whyNoMove(view, unit),
  };
}

function ramOffer(view: TableView, unit: Unit<Vehicle>, regions: Region[]): Offer {
  const { sheet } = unit;
  const refusal = whyNoPiloting(view, unit);
  const owner = ownerOf(sheet, moverOf(sheet));
  const targets = refusal ? [] : enemiesOf(view, unit).map((seen) => ramTarget(view, unit, regions, seen));
  return {
    id: 'ram',
    label: 'Ram',
    note: `Damage ${RAM_DAMAGE[sheet.size]} + SL`,
    icon: 'ram',
    slot: 'action',
    owner,
    input: {
      kind: 'target',
      attackModes: [{ id: 'ram', group: capitalised(sheet.model), label: 'Ram', owner }],
      targets,
    },
    refusal: refusal ?? whyNoTarget(targets),
  };
}

function whyNoTarget(targets: readonly Target[]): string | undefined {
  const reasons = new Set(targets.map(({ refusal }) => refusal));
  if (reasons.has(undefined)) return undefined;
  return reasons.size === 1 ? targets[0]?.refusal : 'Nobody in reach';
}

function evadeOffer(view: TableView, unit: Unit<Vehicle>): Offer {
  const { sheet } = unit;
  const plain = {
    id: 'evade',
    label: 'Evade',
    icon: 'evade',
    slot: 'action',
    owner: ownerOf(sheet, moverOf(sheet)),
  } as const;
  const refusal = whyNoPiloting(view, unit);
  if (refusal) return { ...plain, note: '', input: { kind: 'none' }, refusal };
  const test = evasiveTest(view, sheet);
  const chance = chanceOf(test);
  const danger = sum(fireFrom(view, unit, []).threats.map(({ worth = 0 }) => worth));
  const worth = chance * danger * EVASION_SAVES;
  if (!sheet.turn.moved) return { ...plain, note: 'Rolls after its Move', input: { kind: 'none' }, worth };
  const detail = `to pass Pilot ${test.target}. Its SL come off ranged attacks on ${unit.name} until its next turn.`;
  const input = { kind: 'gamble', chance: percent(chance), detail } as const;
  return { ...plain, note: `${percent(chance)}% to pass`, input, worth };
}

const leaveOffer = (view: TableView, unit: Unit<Sheet>): Offer => ({
  id: 'leave',
  label: 'Leave',
  note: 'Off the map',
  icon: 'end',
  slot: 'action',
  owner: ownerOf(unit.sheet, moverOf(unit.sheet)),
  input: { kind: 'none' },
  warning: `${unit.name} will leave the map, and the fight.`,
  refusal: whyNoMove(view, unit),
  effect: { kind: 'exit' },
});

function endings(sheet: Sheet): Offer[] {
  const burns = sheet.kind === 'vehicle' && sheet.harm.burning;
  const whole = { ...END_TURN, note: burns ? 'The fire rolls a critical' : '' };
  const waiting = sheet.crew.filter((person) => isAble(person) && !person.done);
  // The fire waits for the last of them.
  return endTurnOffers(sheet, whole, waiting, (owner) => waiting.every((each) => each.owner === owner));
}
