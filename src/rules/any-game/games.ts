import type * as kit from '../kit';
import { DEFAULT_HOUSE, type House, templatesFor } from './house';
import type { Figure, Vehicle, Weapon } from './sheet';

type Arm = [name: string, range: number, arc: number, damage: string, seat?: string];
/** A figure has only the first of these. */
type Handling = [top: number, gain?: number, brake?: number, run?: number, length?: number, width?: number];
type Row = [name: string, art: kit.Template['art'], Handling, full: number, armour: number, stats: number[], ...Arm[]];
type About = Pick<kit.ShippedGame<House>, 'id' | 'name' | 'description'>;

/** A row laid over the game's blank vehicle or figure. With armour by facing, the front has 1 more and the rear 1 less. */
function designOf(house: House, [name, art, handling, max, armour, values, ...arms]: Row, usual: Partial<Vehicle>) {
  const [vehicle, figure] = templatesFor(house).map(({ sheet }) => sheet) as [Vehicle, Figure];
  const [topSpeed, acceleration = 0, braking = 0, run = 0, length = 0, width = 0] = handling;
  const tracks = vehicle.tracks.map((track) => ({ ...track, max }));
  const stats = house.stats.map((stat, i) => ({ ...stat, value: values[i] ?? stat.value }));
  const weapons = arms.map(
    ([name, range, arc, damage, seat]): Weapon => ({ name, range, arc, points: 0, damage, ...(seat && { seat }) }),
  );
  const body = { tracks, stats, armour, weapons };
  if (handling.length === 1) return { name, art, sheet: { ...figure, ...body, move: topSpeed } };
  const crew = [...vehicle.crew, ...weapons.flatMap(({ seat }) => (seat ? { name: seat, owner: null } : []))];
  const facings = { front: armour + 1, left: armour, right: armour, rear: Math.max(0, armour - 1) };
  const own = { topSpeed, acceleration, braking, run, length, width, crew, ...(house.byFacing && { facings }) };
  return { name, art, sheet: { ...vehicle, ...usual, ...body, ...own } };
}

/** `usual` is what all its vehicles share. */
export function game(
  about: About,
  rules: Partial<House>,
  rows: Row[],
  usual: Partial<Vehicle>,
): kit.ShippedGame<House> {
  const house = { ...DEFAULT_HOUSE, ...rules };
  return { ...about, house, designs: rows.map((row) => designOf(house, row, usual)) };
}

const stats = (values: Record<string, number>): House['stats'] =>
  Object.entries(values).map(([name, value]) => ({ name, value }));

// biome-ignore format: a table
const WAGONS = game({ id: 'wagons', name: 'Wagons and war machines', description: 'Fantasy with a d20, on 5-foot squares' }, {
  tracks: [{ name: 'Hit points', max: 40 }], stats: stats({ Defence: 13, Attack: 4, Driving: 2 }),
  toHit: '1d20+Attack', against: 'Defence', initiative: '1d20+Driving', control: '1d20+Driving', controlAgainst: '12', collision: '1d6', collisionPer: 20,
}, [
  ['Covered wagon', 'wagon',    [60, 20, 30, 15, 20, 8], 50, 0, [13, 4, 2],  ['Crossbow', 80, 360, '1d8+2', 'Guard']],
  ['Raiders’ cart', 'wagon',    [80, 30, 30, 10, 15, 6], 30, 0, [14, 4, 4],  ['Javelins', 40, 360, '1d6+3', 'Raider']],
  ['Ballista',      'ballista', [20, 10, 20, 5, 10, 8],  40, 2, [14, 6, 0],  ['Great bolt', 150, 60, '3d8', 'Loader']],
  ['Archer',        'figure',   [30],                    14, 0, [14, 5, 2],  ['Bow', 100, 360, '1d8+2'], ['Sword', 5, 360, '1d6+2']],
], { reverse: 5 });

// biome-ignore format: a table
export const CARS = game({ id: 'cars', name: 'Car chases', description: 'Modern cars with 2d6, on 5-metre hexes' }, {
  grid: 'pointy-hex', measure: { length: 5, unit: 'metres', diagonal: 1.5 }, byFacing: true,
  tracks: [{ name: 'Body', max: 20 }], stats: stats({ Evasion: 8, Aim: 0, Driving: 1 }),
  toHit: '2d6+Aim', against: 'Evasion', initiative: '2d6+Driving', control: '2d6+Driving', controlAgainst: '7', collision: '1d4', collisionPer: 20,
}, [
  ['Muscle car', 'car',    [70, 20, 30, 10, 5, 2],   26, 1, [8, 1, 2], ['Pistol', 40, 360, '1d6+1', 'Passenger']],
  ['Patrol car', 'police', [70, 20, 30, 10, 5, 2],   14, 1, [7, 0, 1], ['Pistol', 50, 360, '1d6+1', 'Partner']],
  ['Motorbike',  'bike',   [80, 30, 30, 5, 3, 1.2],  8,  0, [9, 0, 2], ['Pistol', 30, 180, '1d6']],
  ['Saloon',     'car',    [50, 15, 25, 10, 5, 2],   14, 0, [7, 0, 0]],
  ['Bus',        'bus',    [35, 10, 15, 15, 13, 4],  40, 1, [5, 0, 0]],
  ['Officer',    'figure', [10],                     6,  0, [8, 1, 0], ['Shotgun', 25, 360, '2d4']],
], { sharpestTurn: 60, drifts: true, runs: [{ over: 50, run: 15 }] });

// biome-ignore format: a table
const TOYS = game({ id: 'toy-cars', name: 'Toy-car skirmish', description: 'A kitchen-table brawl with a d6, in inches' }, {
  measure: { length: 1, unit: 'inches', diagonal: 1.5 }, attacks: 'one', cover: 1,
  tracks: [{ name: 'Bodywork', max: 8 }], stats: stats({ Dodge: 4, Grip: 0 }),
  toHit: '1d6', against: 'Dodge', initiative: '1d6', control: '1d6+Grip', controlAgainst: '4', collision: '1d2', collisionPer: 4,
}, [
  ['Hot rod',       'car',    [14, 5, 5, 3, 3, 1.2],   8,  0, [4, 1], ['Bonnet guns', 12, 90, '1d4']],
  ['Dune buggy',    'buggy',  [12, 6, 6, 2, 2, 1.2],   6,  0, [5, 2], ['Pop gun', 8, 360, '1d3']],
  ['Monster truck', 'pickup', [9, 3, 4, 3, 3.5, 2],    11, 0, [3, 0], ['Roof cannon', 16, 180, '1d4']],
  ['Tin soldier',   'figure', [3],                     2,  0, [5, 0], ['Rifle', 10, 360, '1d2']],
], { drifts: true });

export const GAMES = [WAGONS, CARS, TOYS];
