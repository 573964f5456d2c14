import { enemiesInPlay, personAt, spanBetween } from '../kit';
import { operatorsOf } from './crew';
import type { Pedestrian, Sheet, Status, Vehicle } from './sheet';
import { designOf, fitted, hullLeft, partsOf, ratedTonnage } from './sheet/design';
import { isDown } from './sheet/person';
import { CONDITION_NAMES, type Condition, type PublicSheet } from './sheet/public';
import { isVessel, weightClassOf } from './sheet/types';
import type { SeenUnit, TableView } from './task';

function conditionOf(vehicle: Vehicle): Condition {
  const { type, crew, state } = vehicle;
  const left = hullLeft(vehicle);
  if (state.flight === 'crashed') return 'crashed';
  if (left.every((points) => points <= 0)) return 'destroyed';
  if (type === 'base') {
    if (crew.length > 0 && crew.every(isDown)) return 'destroyed';
  } else if (fitted(vehicle, 'control').every(({ destroyed }) => destroyed)) {
    return type === 'craft' || type === 'heavy' ? 'destroyed' : 'uncontrolled';
  } else if (operatorsOf(vehicle).length === 0)
    return type === 'heavy' && crew.length > 0 && crew.every(isDown) ? 'destroyed' : 'crewless';
  const marked = Object.values(vehicle.damage).some(Boolean) || partsOf(vehicle).some(({ destroyed }) => destroyed);
  return marked ? 'damaged' : 'intact';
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
  const person = personAt({ crew }, 0);
  return {
    type: 'figure',
    condition: isDown(person) ? 'down' : person.lost > 0 ? 'hurt' : 'unhurt',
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
  const appearance = sheet.kind === 'figure' ? publicPedestrian(sheet) : publicVehicle(sheet);
  return { kind: 'public', model: sheet.model, ...appearance, state: { flight, jet, prone, held } };
}

/** A stored sheet never changes, and every target of every offer asks. */
const seen = new WeakMap<object, PublicSheet>();

export function publicSheetOf({ sheet }: SeenUnit): PublicSheet {
  const publicSheet = seen.get(sheet) ?? toPublicSheet(sheet);
  seen.set(sheet, publicSheet);
  return publicSheet;
}

export const conditionName = (unit: SeenUnit): string => CONDITION_NAMES[publicSheetOf(unit).condition];

const OUT: readonly Condition[] = ['crashed', 'destroyed', 'uncontrolled', 'crewless', 'down'];

export const isOut = (unit: SeenUnit): boolean => OUT.includes(publicSheetOf(unit).condition);

/** A Base takes no actions, so it cannot win a fight. It can still be attacked. */
export const canAct = (unit: SeenUnit): boolean => !isOut(unit) && publicSheetOf(unit).type !== 'base';

export const isAloft = ({ flight }: Pick<Status, 'flight'>): boolean => flight === 'flying' || flight === 'falling';

export const enemiesOf = (view: TableView, unit: SeenUnit): SeenUnit[] =>
  enemiesInPlay(view, unit, (enemy) => !isOut(enemy));

export const isWithinReach = (view: TableView, a: SeenUnit, b: SeenUnit): boolean =>
  a.pose.altitude === b.pose.altitude && spanBetween(view, a, b) <= 1 + Math.floor(b.footprint.length / 2);
