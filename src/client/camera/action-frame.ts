import type { Ruleset } from '../../engine/contract/ruleset';
import type { Area } from '../../engine/store/script/area';
import type { Reader } from '../../engine/store/state';
import { isSecretUnit } from '../../engine/visibility/pointing';
import { toward } from '../../geometry/angle';
import { distance, type Point } from '../../geometry/point';
import { CAR_CELLS } from '../../world/drawn/token';
import { isRollingRoad } from '../../world/scene';
import { areEnemies } from '../../world/sides';
import { isTraffic, type Unit } from '../../world/unit';
import type { Camera } from './camera';

// Which part of a fight to show: what is happening, and as much round it as leaves the vehicles easy to read.

/** The pixels below are for a screen this wide. */
const DESIGN_WIDTH = 1600;
/** A phone is held close, so it needs less than its share. */
const LEAST_SCALE = 0.62;
/** How long a vehicle is shown at best, and how short it may become to bring each of these into view. */
const VEHICLE_PIXELS = { best: 116, bystander: 92, opponent: 76, pack: 46 };
const MARGIN_PIXELS = 145;
const PHONE_MARGIN_PIXELS = 56;
/** A view that holds everything is kept, until it is this much further out than it need be. */
const CLOSE_ENOUGH = 0.82;
/** The same, as a share of the margin. */
const CLEAR_ENOUGH = 0.75;
/** In vehicles' lengths: the ground ahead of the unit that is acting. */
const AHEAD = 1.5;
const MAX_BYSTANDERS = 12;

interface Parts {
  link: { view: Reader; seat: { role: string } };
  ruleset: Pick<Ruleset, 'canAct'>;
  camera: Camera;
}

/** Those that count for the picture. The GM's camera may be followed, so it too ignores what the players cannot see. */
export const unitsInPlay = (view: Reader, ruleset: Parts['ruleset']): Unit[] =>
  view.all('unit').filter((unit) => unit.present && !isTraffic(unit) && !isSecretUnit(unit) && ruleset.canAct(unit));

/** The places that the open goals name. A race's gates are left out, since each racer has a next one of its own. */
export const goalAreas = (view: Reader): Area[] =>
  (view.fight.goals ?? []).flatMap(({ areas = [], secret }) =>
    secret || areas.length > 1 ? [] : areas.flatMap((id) => view.get('area', id) ?? []),
  );

/** In cells: how long the middling vehicle is drawn. */
function usualLength(units: readonly Unit[]): number {
  const lengths = units.flatMap(({ art, footprint }) => (art === 'figure' ? [] : footprint.length));
  return Math.max(CAR_CELLS, lengths.sort((a, b) => a - b)[Math.floor((lengths.length - 1) / 2)] ?? 0);
}

/** The zoom at which the usual vehicle is so many pixels long. */
export const zoomFor = (units: readonly Unit[], pixels: number): number => pixels / usualLength(units);

/** Shows a unit and the `places` that it is concerned with, and then whoever else is near enough to fit. */
export function frameAction(
  { link, ruleset, camera }: Parts,
  unit: Unit,
  places: readonly Point[],
  smoothly: boolean,
): void {
  const { view, seat } = link;
  const { width, height } = camera.size.peek();
  const scale = Math.max(seat.role === 'screen' ? 0 : LEAST_SCALE, Math.max(width, height) / DESIGN_WIDTH);
  const margin = scale === LEAST_SCALE ? PHONE_MARGIN_PIXELS : MARGIN_PIXELS * scale;
  const units = unitsInPlay(view, ruleset);
  const zoomAt = (pixels: number): number => zoomFor(units, pixels * scale);
  const closest = camera.hasChosenZoom ? camera.chosenZoom : zoomAt(VEHICLE_PIXELS.best);

  const { pose } = unit;
  const shown = [pose, toward(pose, pose.heading, AHEAD * usualLength(units)), ...places];
  const include = (at: Point, pixels: number): void => {
    // What fits into the view as it must be anyway costs nothing.
    const least = Math.min(zoomAt(pixels), closest, camera.zoomToFit(shown, margin));
    if (camera.zoomToFit([...shown, at], margin) >= least) shown.push(at);
  };
  const others = units
    .filter(({ id }) => id !== unit.id)
    .sort((a, b) => distance(a.pose, pose) - distance(b.pose, pose));
  const opponent = others.find((other) => areEnemies(view, unit, other));
  if (opponent) include(opponent.pose, VEHICLE_PIXELS.opponent);
  const isChase = isRollingRoad(view.scene) && scale > LEAST_SCALE;
  for (const other of others.slice(0, MAX_BYSTANDERS))
    include(other.pose, isChase ? VEHICLE_PIXELS.pack : VEHICLE_PIXELS.bystander);
  for (const { outline } of goalAreas(view)) for (const corner of outline) include(corner, VEHICLE_PIXELS.bystander);

  const wanted = Math.min(closest, camera.zoomToFit(shown, margin));
  const isCloseEnough = camera.isZoomFixed || camera.viewport.peek().zoom >= wanted * CLOSE_ENOUGH;
  if (smoothly && isCloseEnough && !camera.isGliding && camera.shows(shown, margin * CLEAR_ENOUGH)) return;
  camera.frame(shown, margin, closest, smoothly);
}
