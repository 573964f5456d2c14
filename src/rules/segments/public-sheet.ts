import { enemiesInPlay, type Reader, sheetIfKnown, spanBetween, type Unit } from '../kit';
import { handsOf } from './crew';
import type { Pedestrian, Sheet, Status, Vehicle } from './sheet';
import { designOf, fitted, hullLeft, partsOf, ratedTonnage } from './sheet/design';
import type { Kind } from './sheet/parts';
import { isDown, type Person } from './sheet/person';
import { type Build, isVessel, weightClassOf } from './sheet/types';

type Condition = 'Intact' | 'Damaged' | 'Unhurt' | 'Hurt' | (typeof OUT)[number];
const OUT = ['Crashed', 'Destroyed', 'No controls', 'No crew', 'Down'] as const;

/** What anyone can tell by looking. Ruling: that includes what is in each segment, so that a shot can be called. */
export interface PublicSheet {
  kind: 'public';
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

type Appearance = Omit<PublicSheet, 'kind' | 'model' | 'state'>;

function publicVehicle(vehicle: Vehicle): Appearance {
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

function publicPedestrian({ crew, defence, weapons }: Pedestrian): Appearance {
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

export function toPublicSheet(sheet: Sheet | PublicSheet): PublicSheet {
  if (sheet.kind === 'public') return sheet;
  const { flight, jet, prone, held } = sheet.state;
  const looks = sheet.kind === 'figure' ? publicPedestrian(sheet) : publicVehicle(sheet);
  return { kind: 'public', model: sheet.model, ...looks, state: { flight, jet, prone, held } };
}

/** A stored sheet never changes, and every target of every offer asks. */
const seen = new WeakMap<object, PublicSheet>();

export function publicSheetOf(unit: Unit): PublicSheet {
  const sheet = unit.sheet as Sheet | PublicSheet;
  const looks = seen.get(sheet) ?? toPublicSheet(sheet);
  seen.set(sheet, looks);
  return looks;
}

export const knownSheet = (unit: Unit): Sheet | null => sheetIfKnown(unit as Unit<Sheet>);

export const isOut = (unit: Unit): boolean => (OUT as readonly string[]).includes(publicSheetOf(unit).condition);

/** A Base takes no actions, so it cannot win a fight. It can still be attacked. */
export const canAct = (unit: Unit): boolean => !isOut(unit) && publicSheetOf(unit).type !== 'base';

export const isAloft = ({ flight }: Pick<Status, 'flight'>): boolean => flight === 'flying' || flight === 'falling';

export const enemiesOf = (view: Reader, unit: Unit): Unit[] => enemiesInPlay(view, unit, (enemy) => !isOut(enemy));

export const isWithinReach = (view: Reader, a: Unit, b: Unit): boolean =>
  a.pose.altitude === b.pose.altitude && spanBetween(view, a, b) <= 1 + Math.floor(b.footprint.length / 2);
