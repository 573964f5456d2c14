import type { Cue } from '../../client/animation';
import { sum } from '../../engine/store/dice';
import { type Appearance, asPlayersSee, type Harm, type MapEvent } from '../../engine/store/map-event';
import type { Reader } from '../../engine/store/state';
import { isSecretUnit } from '../../engine/visibility/pointing';
import { distance, type Point } from '../../geometry/point';
import type { Pose } from '../../geometry/pose';
import { centreOf } from '../../road-tiles/lattice';
import type { Art } from '../../world/art';
import { skidsIn } from '../../world/traces/skids';
import type { Unit } from '../../world/unit';
import { crash, explosion, FALL, SOFT_HIT, STALL, WEAPONS } from './blows';
import { ENGINES, type EngineKind, scrape, squeal } from './engines';
import { delayed, type Sound, scaled } from './synth';
import { train } from './train';

/** A sound at a place on the map, which may travel. */
export interface Placed {
  sound: Sound;
  from: Point;
  to?: Point;
}

// biome-ignore format: a table
const ENGINE_OF: Partial<Record<Art, EngineKind>> = {
  bike: 'bike', buggy: 'bike', car: 'car', police: 'car', pickup: 'car', truck: 'diesel', rig: 'diesel', bus: 'diesel',
  carrier: 'tracks', tank: 'tracks', walker: 'legs', mech: 'legs', hoverbike: 'hover', skimmer: 'hover', flyer: 'jet',
  vessel: 'boat', warship: 'boat', wagon: 'hooves', ballista: 'cart', base: 'feet', figure: 'feet',
};

const ON_RUBBER: readonly EngineKind[] = ['bike', 'car', 'diesel'];
const ON_WHEELS: readonly EngineKind[] = [...ON_RUBBER, 'tracks', 'hooves', 'cart'];

/** A move of so many cells is half way from a crawl to flat out. */
const BRISK_CELLS = 10;
/** A blast this wide, or a vehicle this long, makes the largest explosion. In cells. */
const LARGEST = 6;
/** With reduced motion, or in a long queue, a move is over too soon to be made out. */
const SHORTEST_RUN_SECONDS = 0.45;
const SHORTEST_SKID_SECONDS = 0.3;
const TRAFFIC_GAIN = 0.3;

const cellsAlong = (poses: readonly Pose[]): number =>
  sum(poses.map((pose, i) => distance(poses[i - 1] ?? pose, pose)));

/** The GM's view also has the units that players cannot see. */
function unitInSight(view: Reader, id: string): Unit | undefined {
  const unit = view.get('unit', id);
  return isSecretUnit(unit) ? undefined : unit;
}

/** A GM's own picture does not say what it shows, so it goes by its shape. */
const engineOf = ({ art, footprint }: Appearance): EngineKind =>
  ENGINE_OF[art] ?? (footprint.length > footprint.width ? 'car' : 'feet');

function moveSound(view: Reader, move: MapEvent & { kind: 'move' }, animated: number): Sound {
  const { poses, shoved, braking, together } = move;
  const unit = unitInSight(view, move.unit);
  const looks = move.looks ?? unit;
  if (!looks) return [];
  const [usual, cells] = [engineOf(looks), cellsAlong(poses)];
  const kind = unit?.hovers && ON_RUBBER.includes(usual) ? 'hover' : usual;
  const seconds = Math.max(animated, SHORTEST_RUN_SECONDS);
  const engine = shoved ? [] : ENGINES[kind]({ seconds, pace: cells / (cells + BRISK_CELLS), braking });
  if (together) return scaled(engine, TRAFFIC_GAIN);
  const slide = ON_RUBBER.includes(kind) ? squeal : scrape;
  const skids = (shoved || ON_WHEELS.includes(kind) ? skidsIn(move) : []).flatMap((skid) => {
    const [before, share] = [poses.slice(0, poses.indexOf(skid[0] as Pose) + 1), cellsAlong(skid) / cells];
    return delayed(slide(Math.max(SHORTEST_SKID_SECONDS, seconds * share)), (seconds * cellsAlong(before)) / cells);
  });
  return [...engine, ...skids];
}

function shotSounds(view: Reader, shot: MapEvent & { kind: 'shot' }, flight: number): Placed[] {
  const { unit, target } = shot;
  const { fire, hit, miss, rings } = WEAPONS[shot.weapon];
  const struck = typeof target === 'string' ? unitInSight(view, target) : undefined;
  const [from, to] = [unitInSight(view, unit)?.pose, typeof target === 'string' ? struck?.pose : target];
  // The map draws no shot without both ends.
  if (!from || !to) return [];
  const landing = !shot.hit ? miss : rings && struck && engineOf(struck) === 'feet' ? SOFT_HIT : hit;
  return [
    { sound: fire(flight), from, ...(shot.weapon === 'rocket' && { to }) },
    { sound: delayed(landing, flight), from: to },
  ];
}

/** Other harm has been heard already, as the shot or the crash that did it. */
function outSound(view: Reader, { out, unit }: Harm): Sound {
  if (out !== 'destroyed') return out ? { stopped: STALL, fallen: FALL }[out] : [];
  return explosion(Math.min(1, 0.4 + (unitInSight(view, unit)?.footprint.length ?? 0) / LARGEST));
}

function soundsOfEvent(view: Reader, event: MapEvent, seconds: number): Placed[] {
  switch (event.kind) {
    case 'move':
      return [{ sound: moveSound(view, event, seconds), from: event.poses[0] as Pose, to: event.poses.at(-1) }];
    case 'shot':
      return shotSounds(view, event, seconds);
    case 'impact':
      return [{ sound: crash(event.force ?? 0.5), from: event.at }];
    case 'explosion':
      return [{ sound: explosion(Math.min(1, event.radius / LARGEST)), from: event.at }];
    case 'harm':
      return [{ sound: outSound(view, event), from: event.at }];
    case 'train':
      return [{ sound: train(event.arrives), from: centreOf(event.at, view.scene.route?.pitch ?? 0) }];
    case 'tile':
      return [];
  }
}

/** What is heard as an event begins. The whole room hears it, so even on the GM's screen it is only what players see. */
export const soundsOf = (view: Reader, { event, ms }: Cue): Placed[] =>
  asPlayersSee(event)
    .flatMap((seen) => soundsOfEvent(view, seen, ms / 1000))
    .filter(({ sound }) => sound.length > 0);
