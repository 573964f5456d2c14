import { isCharted } from '../../engine/charted';
import { plural } from '../../engine/log';
import { firstOf, type Region } from '../../engine/offer';
import { personAt } from '../../engine/places';
import type { Reader } from '../../engine/state';
import { gap } from '../../geometry/polygon';
import { unitObstacle } from '../../world/obstacle';
import type { Unit } from '../../world/unit';
import { SIZES } from '../../world/zone';
import { type Zone, type ZoneMap, zoneMapOf } from '../../world/zone-map';
import { moverOf, speedOf, zonesAt } from './crew';
import type { Sheet } from './sheet';

/** Ruling: Immediate range, in metres. */
const IMMEDIATE = 2;

export const mapOf = (view: Reader): ZoneMap => zoneMapOf(view.scene, view.all('feature'));

export const isImmediate = (a: Unit, b: Unit): boolean =>
  a.pose.altitude === b.pose.altitude && gap(unitObstacle(a).outline, unitObstacle(b).outline) <= IMMEDIATE + 1e-6;

/** For the log, which must not name what the fog hides. */
export const nameInLog = (view: Reader, zone: Zone): string =>
  isCharted(view, zone) ? zone.name : 'unexplored ground';

/** Why it could not normally enter a zone. */
export function whyBarred(sheet: Sheet, { name, foot, flyers, vehicles }: Zone): string | undefined {
  if (sheet.kind === 'figure') return firstOf(!foot && `${name} cannot be entered on foot.`);
  if (sheet.flies) return firstOf(!flyers && `${name} is closed to flyers.`);
  if (vehicles === 'none') return `${name} is closed to vehicles.`;
  return firstOf(SIZES.indexOf(sheet.size) > SIZES.indexOf(vehicles) && `${name} takes vehicles up to ${vehicles}.`);
}

export function mayRun(sheet: Sheet): boolean {
  const mover = moverOf(sheet);
  return mover !== undefined && !personAt(sheet, mover).acted;
}

/** Every zone, as far as a Move goes. Run adds one, and takes the Action. */
export function regionsOf(view: Reader, { pose, sheet }: Unit<Sheet>): Region[] {
  const map = mapOf(view);
  const here = map.at(pose);
  const routes = map.routesFrom(here, (zone) => !whyBarred(sheet, zone));
  const move = zonesAt(speedOf(sheet));
  const most = move + Number(mayRun(sheet));
  return map.zones.map((zone) => {
    const route = routes.get(zone);
    const via = route ? [here, ...route].slice(0, -1).map(({ id }) => id) : [];
    const refusal = route
      ? firstOf(
          via.length > most && `Too far: ${zone.name} is ${plural(via.length, 'zone')} away, and the most is ${most}.`,
        )
      : (whyBarred(sheet, zone) ?? `There is no way through to ${zone.name}.`);
    const runs = !refusal && via.length > move;
    return { id: zone.id, label: zone.name, outline: zone.outline, via, refusal, ...(runs && { extra: 'Run' }) };
  });
}

/** The same, with one zone alone allowed. */
export const only = (regions: readonly Region[], id: string): Region[] =>
  regions.map((region) => ({ ...region, refusal: region.id === id ? undefined : 'Elsewhere' }));

/** Whether its zone reaches the edge of the map. */
export function isAtEdge(view: Reader, { pose }: Unit): boolean {
  const { width, height } = view.scene;
  return mapOf(view)
    .at(pose)
    .outline.some(({ x, y }) => Math.min(x, y, width - x, height - y) < 1);
}
