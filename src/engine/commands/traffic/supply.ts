import { wrap } from '../../../geometry/angle';
import { type Chance, chanceOf, pick } from '../../../geometry/chance';
import { type Cell, direction, directionNear, sameCell } from '../../../geometry/grid';
import { distance } from '../../../geometry/point';
import { boxAround, grow } from '../../../geometry/polygon';
import { stanceOf } from '../../../geometry/pose';
import { HEXES, neighbourOf, tileAt, tileId } from '../../../road-tiles/lattice';
import type { Road } from '../../../road-tiles/road';
import { pointOn, type Roadway, type Tile } from '../../../road-tiles/tile';
import { landAt } from '../../../world/lands/land';
import { sceneryObstacles } from '../../../world/obstacle';
import type { Route, Scene } from '../../../world/scene';
import { CIVILIANS, type Density, hasTraffic, isPassing, PASSING_ID, TRAFFIC_MIXES } from '../../../world/traffic';
import type { Order, Unit } from '../../../world/unit';
import { unitFrom } from '../../contract/new-unit';
import type { Play } from '../../contract/play';
import type { Ruleset } from '../../contract/ruleset';
import { trafficLanes } from '../../space/road/lane';
import { hazardsUnder, isOutOfBounds, trafficSpeed } from '../../space/road/traffic-route';
import { featuresNear, roadOf } from '../../space/scenery';
import { isInPlay } from '../../space/units';
import { atSpeed } from './car';
import { isUnder, Room, racersIn } from './room';

// Where a rolling road's traffic comes from. It follows from the scene's seed and the place, and never from the dice.

/** Vehicles to 20 hexes of road, each way. */
const FLOW: Record<Density, Record<Roadway['kind'], number>> = {
  none: { highway: 0, slip: 0 },
  light: { highway: 0.9, slip: 0.4 },
  heavy: { highway: 2.2, slip: 0.9 },
};

const MAX_PASSING = 40;
/** In hexes. Vehicles are drawn longer than they are, so they need more room than a hex. */
const APART = { along: 3.5, abreast: 1.5 };
const TRIES = 4;

/** In hexes: how far from every racer traffic is cleared away. */
export const reachOf = ({ route }: Scene): number => Math.max(36, 1.5 * (route as Route).pitch);

/** One way along a road. `way` is 1 as the road was laid, and -1 against that. */
interface Stream {
  tile: Tile;
  road: Roadway;
  way: number;
  key: string;
  /** Vehicles to a hex. */
  flow: number;
}

/** A slip-road that branches off or joins another road starts no traffic that would have to cross it. */
function waysAlong({ roads }: Tile, { kind, turn, fades }: Roadway): number[] {
  if (fades) return [];
  return kind === 'slip' && turn !== 0 && roads.length > 1 ? [turn] : [1, -1];
}

function streamsOn({ route }: Scene, tile: Tile): Stream[] {
  const flows = FLOW[route?.traffic ?? 'none'];
  return tile.roads.flatMap((road, index) =>
    waysAlong(tile, road).map((way) => {
      const key = `${tileId(tile.at)} ${2 * index + Number(way < 0)}`;
      return { tile, road, way, key, flow: flows[road.kind] / 20 };
    }),
  );
}

/** A whole number that is `mean` on average. */
const about = (chance: Chance, mean: number): number => Math.floor(mean + chance());

const orderUnder = ({ roads }: Ruleset): Order => ({
  kind: 'traffic',
  ...(roads?.trafficSpeed && { speed: roads.trafficSpeed }),
});

function carAt(play: Play, ruleset: Ruleset, stream: Stream, share: number, id: string, chance: Chance): Unit | null {
  const { tile, road, way } = stream;
  const { pitch } = play.scene.route as Route;
  const { degrees, ...point } = pointOn(tile.at, road, pitch, share, way * pick(chance, trafficLanes(road)));
  const mix = TRAFFIC_MIXES[landAt(play.scene.route as Route, point)];
  const kinds = CIVILIANS.flatMap((kind) => Array.from({ length: mix[kind] }, () => kind));
  const template = ruleset.roads?.civilian(play, pick(chance, kinds));
  const cell = HEXES.cellAt(point);
  if (!template || !sameCell(tileAt(cell, pitch), tile.at)) return null;
  const heading = direction(HEXES, directionNear(HEXES, wrap(degrees + (way < 0 ? 180 : 0), 360))).degrees;
  const at = { ...HEXES.centre(cell), heading };
  const unit = unitFrom(play, ruleset, { id, template, name: template.name, side: 'neutral', colour: 'steel', at });
  return { ...unit, order: orderUnder(ruleset) };
}

function hasRoom(play: Play, car: Unit): boolean {
  const { pose, footprint } = car;
  const at = stanceOf(HEXES, pose);
  const isCrowdedBy = (other: Unit): boolean => {
    const isOncoming = isPassing(other) && Math.abs(other.pose.heading - pose.heading) === 180;
    const lengths = (footprint.length + other.footprint.length) / 2;
    return distance(other.pose, pose) < Math.max(lengths + 0.5, isOncoming ? APART.abreast : APART.along);
  };
  return (
    (roadOf(play) as Road).isRoad(at) &&
    !isOutOfBounds(play, car, at) &&
    !play.units().some((other) => isInPlay(other) && isCrowdedBy(other)) &&
    !isUnder(car, sceneryObstacles(featuresNear(play, pose, footprint.length))) &&
    hazardsUnder(play, car, at).every(({ hidden }) => hidden)
  );
}

/** Puts a vehicle down, under way, if that is fair. */
function add(play: Play, ruleset: Ruleset, room: Room, car: Unit | null): Unit[] {
  const isFull = play.units().filter(isPassing).length >= MAX_PASSING;
  if (!car || isFull || play.get('unit', car.id) || !hasRoom(play, car) || !room.isFair(car)) return [];
  const unit = atSpeed(play, ruleset, car, trafficSpeed(play.scene, car));
  play.put('unit', unit, unit.id);
  return [unit];
}

function fill(play: Play, ruleset: Ruleset, room: Room, tile: Tile): void {
  const { seed, route } = play.scene;
  for (const [index, stream] of streamsOn(play.scene, tile).entries()) {
    const chance = chanceOf(seed, tile.at.q, tile.at.r, index);
    const { start, end } = stream.road;
    const count = about(chance, stream.flow * (end - start) * (route as Route).pitch);
    for (let place = 0; place < count; place++) {
      const id = `${PASSING_ID}${stream.key} ${place}`;
      // Each has its own stretch of the road, so that they are spread along it.
      const share = (): number => start + ((end - start) * (place + chance())) / count;
      for (let left = TRIES; left > 0 && !play.get('unit', id); left--)
        add(play, ruleset, room, carAt(play, ruleset, stream, share(), id, chance));
    }
  }
}

function tilesAbout(play: Play, racers: readonly Unit[]): Tile[] {
  const road = roadOf(play) as Road;
  const near = racers.flatMap(({ pose }) => road.tilesIn(grow(boxAround([pose]), road.pitch)));
  return [...new Set(near)];
}

/** `crosser` is the unit whose move has paused at the tile's border. */
export function fillTile(play: Play, ruleset: Ruleset, at: Cell, crosser: string): void {
  const tile = play.get('tile', tileId(at));
  if (tile) fill(play, ruleset, new Room(play, ruleset, racersIn(play, ruleset, crosser)), tile);
}

/** A chase that begins again keeps the traffic that it has. */
export function fillOpening(play: Play, ruleset: Ruleset): void {
  if (!hasTraffic(play.scene.route) || play.units().some(isPassing)) return;
  const racers = racersIn(play, ruleset);
  const room = new Room(play, ruleset, racers);
  for (const tile of tilesAbout(play, racers)) fill(play, ruleset, room, tile);
}

/** Gives the vehicles that come this round, where roads near the pack lead in from land that is not laid. */
export function comeOutOfHaze(play: Play, ruleset: Ruleset, room: Room, racers: readonly Unit[]): Unit[] {
  const { scene, fight } = play;
  const { pitch } = scene.route as Route;
  return tilesAbout(play, racers).flatMap((tile) =>
    streamsOn(scene, tile).flatMap((stream, index) => {
      const { heading, turn, start, end } = stream.road;
      const [isBuilt, edge, share] =
        stream.way > 0 ? [start === 0, heading + 3, 0.8 / pitch] : [end === 1, heading + turn, 1 - 0.8 / pitch];
      const chance = chanceOf(scene.seed, tile.at.q, tile.at.r, index, fight.round);
      const isOpen = isBuilt && !play.get('tile', tileId(neighbourOf(tile.at, wrap(edge, 6))));
      if (!isOpen || about(chance, stream.flow * trafficSpeed(scene, { order: orderUnder(ruleset) })) === 0) return [];
      const id = `${PASSING_ID}${stream.key} round ${fight.round}`;
      return add(play, ruleset, room, carAt(play, ruleset, stream, share, id, chance));
    }),
  );
}
