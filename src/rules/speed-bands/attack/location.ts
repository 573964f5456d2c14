import { FACINGS, type Facing, pickAtRandom, turnBetween, type Unit } from '../../kit';
import { randomMember } from '../harm/people';
import type { SeenUnit } from '../public-sheet';
import { type Mount, publicSheetOf } from '../public-sheet';
import type { Vehicle } from '../sheet';
import { isOpenTopped } from '../sheet/numbers';
import type { BandPlay, Location } from '../task';

export const LOCATION_NAMES: Record<Location, string> = {
  hull: 'Hull',
  weapon: 'Weapon',
  turret: 'Turret',
  motive: 'Motive Systems',
};

// biome-ignore format: a table
const HIT_LOCATIONS = [
  { upTo: 10,  location: 'crew' },
  { upTo: 50,  location: 'hull' },
  { upTo: 60,  location: 'weapon' },
  { upTo: 80,  location: 'turret' },
  { upTo: 100, location: 'motive' },
] as const;

/** A number is a member of the crew. */
export interface Struck {
  location: Location | number;
  hardpoint?: number;
  /** The d100, if one was rolled. */
  rolled?: number;
}

/** The hardpoints that a hit on this location and facing could strike. Of several turrets, it is the nearest. */
function hardpointsAt({ mounts }: { mounts: Mount[] }, location: Location, facing: Facing): number[] {
  const intact = [...mounts.entries()].filter(([, { destroyed }]) => !destroyed);
  if (location === 'weapon')
    return intact.flatMap(([index, mount]) => (mount.mounting !== 'turret' && mount.facing === facing ? index : []));
  const away = (mount: Mount): number =>
    Math.abs(turnBetween(90 * FACINGS.indexOf(mount.facing), 90 * FACINGS.indexOf(facing)));
  const turrets = intact.filter(([, { mounting }]) => mounting === 'turret').sort(([, a], [, b]) => away(a) - away(b));
  return turrets.slice(0, 1).map(([index]) => index);
}

/** Whether a vehicle has this location, as seen from one facing. */
export function hasLocation(unit: SeenUnit, location: Location, facing: Facing): boolean {
  const seen = publicSheetOf(unit);
  if (location === 'hull' || location === 'motive')
    return seen.drive !== 'on foot' && (location === 'hull' || seen.hasMotive);
  return hardpointsAt(seen, location, facing).length > 0;
}

/** What a hit on a location strikes. Whatever the vehicle does not have is the Hull. */
export function strikeAt(play: BandPlay, unit: Unit<Vehicle>, location: Location, facing: Facing): Struck {
  if (!hasLocation(unit, location, facing)) return { location: 'hull' };
  if (location === 'hull' || location === 'motive') return { location };
  const { hardpoints } = unit.sheet;
  const indexes = hardpointsAt(publicSheetOf(unit), location, facing);
  const hardpoint = pickAtRandom(play, unit, 'weapon', indexes, (index) => hardpoints[index]?.weapon.name ?? '');
  // A coaxial gun is in its main gun's turret.
  const struck = hardpoints[hardpoint ?? 0];
  const main =
    location === 'turret' && struck?.mounting === 'coaxial'
      ? hardpoints.findIndex(({ name }) => name === struck.mainGun)
      : -1;
  return { location, hardpoint: main >= 0 ? main : hardpoint };
}

export function rollLocation(
  play: BandPlay,
  unit: Unit<Vehicle>,
  facing: Facing,
  mayHitCrew: boolean,
  roller: string | null = null,
): Struck {
  const [rolled = 50] = play.roll({
    key: 'location',
    unit: roller,
    title: `Hit location on ${unit.name}`,
    detail: '',
    dice: [100],
  });
  const { location } = HIT_LOCATIONS.find(({ upTo }) => rolled <= upTo) ?? HIT_LOCATIONS[1];
  if (location !== 'crew') return { ...strikeAt(play, unit, location, facing), rolled };
  const [member] = mayHitCrew && isOpenTopped(unit.sheet) ? randomMember(play, unit.id) : [];
  return { location: member ?? 'hull', rolled };
}
