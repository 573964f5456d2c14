import type { Unit } from '../kit';
import type { Rider, Sheet, Vehicle } from './sheet';

/** What anyone can tell by looking. */
export interface PublicSheet {
  kind: 'public';
  vehicle: {
    model: string;
    speed: number;
    silhouette: number;
    armour: number;
    defence: number;
    open: boolean;
    state: 'undamaged' | 'damaged' | 'disabled' | 'destroyed';
    onFire: boolean;
  } | null;
  rider: { state: 'unhurt' | 'wounded' | 'down'; roadside: boolean } | null;
  weapons: string[];
  braced: boolean;
  evading: boolean;
}

export const armourOf = ({ armour, faults }: Vehicle): number => (faults.armour ? 0 : armour);
export const handlingOf = ({ handling, faults }: Vehicle): number => handling - (faults.handling ? 3 : 0);

/** Passing either threshold disables a vehicle. */
export const isDisabled = (vehicle: Vehicle): boolean =>
  vehicle.destroyed || vehicle.trauma > vehicle.hullThreshold || vehicle.strain > vehicle.strainThreshold;

export const isDown = (rider: Rider): boolean =>
  rider.wounds > rider.woundThreshold || rider.strain > rider.strainThreshold;

function publicVehicle(vehicle: Vehicle): PublicSheet['vehicle'] {
  const { model, speed, silhouette, open, faults, destroyed } = vehicle;
  const marked = vehicle.trauma > 0 || vehicle.criticals > 0 ? 'damaged' : 'undamaged';
  const state = destroyed ? 'destroyed' : isDisabled(vehicle) ? 'disabled' : marked;
  const defence = faults.defence ? 0 : vehicle.defence;
  return { model, speed, silhouette, armour: armourOf(vehicle), defence, open, state, onFire: faults.fire };
}

export function toPublicSheet(sheet: Sheet | PublicSheet): PublicSheet {
  if (sheet.kind === 'public') return sheet;
  const { vehicle, rider, turn } = sheet;
  return {
    kind: 'public',
    vehicle: vehicle && publicVehicle(vehicle),
    rider: rider && {
      state: isDown(rider) ? 'down' : rider.wounds > 0 ? 'wounded' : 'unhurt',
      roadside: rider.roadside,
    },
    weapons: vehicle?.weapons.map(({ name }) => name) ?? [],
    braced: turn.braced,
    evading: turn.evading,
  };
}

export const publicSheetOf = (unit: Unit<Sheet | PublicSheet>): PublicSheet => toPublicSheet(unit.sheet);

export const speedOf = (unit: Unit<Sheet | PublicSheet>): number => publicSheetOf(unit).vehicle?.speed ?? 0;

export function canAct(unit: Unit<Sheet | PublicSheet>): boolean {
  const { rider } = publicSheetOf(unit);
  return rider !== null && rider.state !== 'down';
}

export const isRoadside = (unit: Unit<Sheet | PublicSheet>): boolean => publicSheetOf(unit).rider?.roadside ?? false;

/** Everything fills one hex, and can turn in it with a neighbour on every side. */
export const footprint = ({ vehicle }: Sheet): Unit['footprint'] => ({
  length: 0.8,
  width: 0.5,
  height: Math.max(2, vehicle?.silhouette ?? 0),
});
