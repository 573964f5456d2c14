import { capitalised, type Gauge, plural, sheetIfKnown, signed, type Track, tagged, type UnitCard } from '../kit';
import { handlingOf, type PublicSheet, publicSheetOf } from './public-sheet';
import type { Sheet, Vehicle } from './sheet';
import type { SeenUnit, TableView } from './task';
import { HEXES_A_BAND } from './task';

const FAULT_TAGS: Record<keyof Vehicle['faults'], string> = {
  armour: 'Armour stripped',
  handling: 'Handling −3',
  engine: 'Engine failing',
  defence: 'No defence',
  brakes: 'No brakes',
  fire: 'On fire',
};

export function card(view: TableView, unit: SeenUnit): UnitCard {
  const seen = publicSheetOf(unit);
  const { vehicle, rider } = seen;
  const sheet = sheetIfKnown(unit);
  const wrecked = rider ? rider.state === 'down' : vehicle?.state === 'destroyed';
  const condition = conditionOf(seen);
  const going = vehicle ? (vehicle.state === 'disabled' ? 'Disabled' : `Speed ${vehicle.speed}`) : 'On foot';
  return {
    subtitle: vehicle
      ? `${vehicle.model}${rider ? '' : ', with no rider'}`
      : rider?.roadside
        ? 'At the roadside'
        : 'On foot',
    status: wrecked ? condition : going,
    condition,
    wrecked,
    out: outOf(seen),
    creature: !vehicle,
    underWay: (vehicle?.speed ?? 0) > 0,
    marks: vehicle?.onFire ? [{ badge: 'fire', text: 'On fire' }] : [],
    crew: [],
    tags: tagsOf(seen, sheet),
    armour: null,
    stats: statsOf(seen, sheet),
    tracks: sheet ? tracksOf(sheet) : [{ label: 'Condition', left: null, note: condition }],
    gauge: sheet?.vehicle && rider ? gaugeOf(view, sheet.vehicle) : null,
    actions: {
      title: 'Activation',
      note: sheet && view.fight.active === unit.id ? whatIsLeft(sheet) : '',
      reacts: false,
      drivesFirst: !!sheet?.vehicle,
    },
  };
}

/** A rider may outlast their vehicle, and a vehicle its rider. */
function outOf({ vehicle, rider }: PublicSheet): UnitCard['out'] {
  if (vehicle?.state === 'destroyed') return 'destroyed';
  return vehicle && (vehicle.state === 'disabled' || rider?.state === 'down') ? 'stopped' : undefined;
}

function conditionOf({ vehicle, rider }: PublicSheet): string {
  if (!vehicle || rider?.state === 'down') return capitalised(rider?.state ?? '');
  return rider?.state === 'wounded' ? `${capitalised(vehicle.state)}, rider wounded` : capitalised(vehicle.state);
}

function statsOf({ vehicle }: PublicSheet, sheet: Sheet | null): UnitCard['stats'] {
  const stats = {
    Silhouette: vehicle?.silhouette,
    Handling: sheet?.vehicle && signed(handlingOf(sheet.vehicle)),
    Armour: vehicle?.armour,
    Defence: vehicle?.defence,
    Agility: sheet?.rider?.agility,
    Soak: sheet?.rider?.soak,
  };
  return Object.entries(stats).flatMap(([label, value]) =>
    value === undefined || value === null ? [] : { label, value: String(value) },
  );
}

/** What is left before each threshold is reached. One more than that passes it. */
function tracksOf({ vehicle, rider }: Sheet): Track[] {
  const track = (label: string, taken: number, of: number): Track => ({
    label,
    left: { value: Math.max(0, of - taken), of },
    note: '',
  });
  return [
    ...(vehicle
      ? [track('Hull', vehicle.trauma, vehicle.hullThreshold), track('System', vehicle.strain, vehicle.strainThreshold)]
      : []),
    ...(rider
      ? [track('Wounds', rider.wounds, rider.woundThreshold), track('Strain', rider.strain, rider.strainThreshold)]
      : []),
  ];
}

function gaugeOf(view: TableView, { speed, topSpeed }: Vehicle): Gauge {
  const bands = Array.from({ length: topSpeed + 1 }, (_, each) => {
    const step = each === speed + 1 ? 'accelerate' : each === speed - 1 ? 'decelerate' : undefined;
    const hexes = each * HEXES_A_BAND;
    return {
      id: `speed ${each}`,
      label: `Speed ${each}`,
      min: hexes,
      max: hexes,
      note: '',
      offer: view.fight.on ? step : `speed ${each}`,
    };
  });
  return { bands, current: `speed ${speed}`, distance: speed * HEXES_A_BAND };
}

function tagsOf({ vehicle, braced, evading }: PublicSheet, sheet: Sheet | null): UnitCard['tags'] {
  const known = sheet?.vehicle;
  const harms = [
    vehicle?.state === 'disabled' && 'Disabled',
    !known && vehicle?.onFire && FAULT_TAGS.fire,
    known?.criticals && plural(known.criticals, 'critical'),
    ...Object.entries(known?.faults ?? {}).map(
      ([fault, holds]) => holds && FAULT_TAGS[fault as keyof Vehicle['faults']],
    ),
    ...(known?.weapons ?? []).map(({ name, lost }) => lost && `${name} lost`),
    known?.doomedRound && !known.destroyed && `Breaks up after round ${known.doomedRound}`,
  ];
  const helps = [braced && 'Braced', evading && 'Evading', ...(sheet?.modifiers ?? []).map(({ label }) => label)];
  return [...tagged('harm', ...harms), ...tagged('good', ...helps)];
}

function whatIsLeft({ turn: { manoeuvres, acted } }: Sheet): string {
  if (manoeuvres >= 2) return acted ? 'Nothing left' : 'Action left, for 2 strain';
  if (manoeuvres === 1) return acted ? 'Manoeuvre left, for 2 strain' : 'Action or manoeuvre left';
  return acted ? 'Manoeuvre left' : 'Action and manoeuvre left';
}
