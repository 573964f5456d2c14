import { enemiesInPlay, sheetIfKnown, spanBetween } from '../../engine/space/units';
import type { Reader } from '../../engine/store/state';
import type { Unit } from '../../world/unit';
import { handsOf } from './crew';
import type { Figure, Sheet, Status, Vehicle } from './sheet';
import { designOf, fitted, hullLeft, partsOf, ratedTonnage } from './sheet/design';
import type { Kind } from './sheet/parts';
import { isDown, type Person } from './sheet/person';
import { type Build, isVessel, weightClassOf } from './sheet/types';

type Condition = 'Intact' | 'Damaged' | 'Unhurt' | 'Hurt' | (typeof OUT)[number];
const OUT = ['Crashed', 'Destroyed', 'No controls', 'No crew', 'Down'] as const;

/** What anyone can tell by looking. Ruling: that includes what is in each segment, so that a shot can be called. */
export interface Outward {
  kind: 'outward';
  model: string;
  type: Build;
  condition: Condition;
  /** How many of a vehicle's people are down. */
  down: number;
  defence: number;
  resilience: number;
  /** The row of the tonnage table, which hints at its Hull Points. */
  weightClass: number;
  segments: ('whole' | 'damaged' | 'lost')[];
  parts: { name: string; kind: Kind | 'weapon'; segment: number; destroyed: boolean; locked: boolean }[];
  /** Those that still work. */
  weapons: { size: number; range: number; melee: boolean; capital: boolean }[];
  pervadable: boolean;
  state: Pick<Status, 'flight' | 'jet' | 'prone' | 'held'>;
}

function conditionOf(vehicle: Vehicle): Condition {
  const { type, crew, state } = vehicle;
  const left = hullLeft(vehicle);
  if (state.flight === 'crashed') return 'Crashed';
  if (left.every((points) => points <= 0)) return 'Destroyed';
  if (type === 'base') {
    if (crew.length > 0 && crew.every(isDown)) return 'Destroyed';
  } else if (fitted(vehicle, 'control').every(({ destroyed }) => destroyed)) {
    return type === 'craft' || type === 'heavy' ? 'Destroyed' : 'No controls';
  } else if (handsOf(vehicle).length === 0)
    return type === 'heavy' && crew.length > 0 && crew.every(isDown) ? 'Destroyed' : 'No crew';
  const marked = Object.values(vehicle.damage).some(Boolean) || partsOf(vehicle).some(({ destroyed }) => destroyed);
  return marked ? 'Damaged' : 'Intact';
}

type Looks = Omit<Outward, 'kind' | 'model' | 'state'>;

function vehicleLooks(vehicle: Vehicle): Looks {
  const { type } = vehicle;
  const { defence, resilience, hull } = designOf(vehicle);
  return {
    type,
    condition: conditionOf(vehicle),
    down: vehicle.crew.filter(isDown).length,
    defence,
    resilience,
    weightClass: weightClassOf(ratedTonnage(vehicle)).tonnes,
    segments: hullLeft(vehicle).map((left) => (left <= 0 ? 'lost' : left < hull ? 'damaged' : 'whole')),
    parts: partsOf(vehicle).map((part) => {
      const { name, segment, destroyed } = part;
      return {
        name,
        segment,
        destroyed,
        kind: 'kind' in part ? part.kind : 'weapon',
        locked: 'kind' in part && part.locked,
      };
    }),
    weapons: vehicle.weapons
      .filter(({ destroyed }) => !destroyed)
      .map(({ size, range, melee, capital }) => ({ size, range, melee, capital: capital || isVessel(type) })),
    pervadable: vehicle.networked || (type !== 'personal' && type !== 'afv'),
  };
}

function figureLooks({ crew, defence, weapons }: Figure): Looks {
  const person = crew[0] as Person;
  return {
    type: 'figure',
    condition: isDown(person) ? 'Down' : person.lost > 0 ? 'Hurt' : 'Unhurt',
    down: 0,
    defence,
    resilience: person.resilience,
    weightClass: 0,
    segments: [],
    parts: [],
    weapons: weapons.map(({ range, melee }) => ({ size: 0, range, melee, capital: false })),
    pervadable: false,
  };
}

export function outwardOf(sheet: Sheet | Outward): Outward {
  if (sheet.kind === 'outward') return sheet;
  const { flight, jet, prone, held } = sheet.state;
  const looks = sheet.kind === 'figure' ? figureLooks(sheet) : vehicleLooks(sheet);
  return { kind: 'outward', model: sheet.model, ...looks, state: { flight, jet, prone, held } };
}

/** A stored sheet never changes, and every target of every offer asks. */
const seen = new WeakMap<object, Outward>();

export function looksOf(unit: Unit): Outward {
  const sheet = unit.sheet as Sheet | Outward;
  const looks = seen.get(sheet) ?? outwardOf(sheet);
  seen.set(sheet, looks);
  return looks;
}

export const knownSheet = sheetIfKnown<Sheet>;

export const isOut = (unit: Unit): boolean => (OUT as readonly string[]).includes(looksOf(unit).condition);

/** A Base takes no actions, so it cannot win a fight. It can still be attacked. */
export const canAct = (unit: Unit): boolean => !isOut(unit) && looksOf(unit).type !== 'base';

export const isAloft = ({ flight }: Pick<Status, 'flight'>): boolean => flight === 'flying' || flight === 'falling';

export const enemiesOf = (view: Reader, unit: Unit): Unit[] => enemiesInPlay(view, unit, (enemy) => !isOut(enemy));

export const isWithinReach = (view: Reader, a: Unit, b: Unit): boolean =>
  a.pose.altitude === b.pose.altitude && spanBetween(view, a, b) <= 1 + Math.floor(b.footprint.length / 2);
