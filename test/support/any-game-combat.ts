import { GRIDS } from '../../src/geometry/grid';
import { anyGame } from '../../src/rules/any-game';
import { numbered } from '../../src/world/scenery';
import { merge, TestTable } from './table';

export const BOW = { name: 'Bow', range: 60, arc: 360, points: 0 };

/** Each unit is `[id, template, [cells east, cells north, heading], changes to its sheet]`. The first is the party's. */
function starterOf(units, { grid = 'square', measure = {}, scenery = [] } = {}) {
  const scene = { name: 'Test', grid, scale: 'm', width: 80, height: 80, ground: 'grass', seed: 0 };
  const build = () => ({
    scene: { ...scene, measure: { length: 5, unit: 'feet', diagonal: 1, ...measure } },
    features: numbered(scenery),
    units: units.map(([id, kind, [east = 0, north = 0, heading = 0] = [], changes = {}, side], place) => {
      const template = structuredClone(anyGame.templates.find((each) => each.id === kind));
      merge(template.sheet, { weapons: [BOW], ...changes });
      const at = { ...GRIDS[grid].centre({ q: 40 + east, r: 40 - north }), heading };
      return { id, name: id, template, side: side ?? (place === 0 ? 'party' : 'foe'), colour: 'sky', at };
    }),
  });
  return { id: 'test', title: 'Any game, partly rolled', blurb: '', build };
}

const withHouse = (house) => ({ ...anyGame, houseOn: undefined, defaultHouse: { ...anyGame.defaultHouse, ...house } });

/** A fight on 5-foot squares, with typed dice. */
export const skirmish = (house, units, map?) => new TestTable(withHouse(house), starterOf(units, map)).typeDice();

const seat = (name) => ({ name, owner: null });
const ARMS = [
  BOW,
  { ...BOW, name: 'Sling', damage: '1d4', seat: 'Gunner' },
  { ...BOW, name: 'Dart', toHit: '1d20+Aim' },
  { ...BOW, name: 'Gun', toHit: '1d20', damage: '1d6!', track: 'Fuel' },
];

/** For the suites that run on every starter: no dice, some dice, and stats that are missing, all in one fight. */
export const partlyRolled = {
  ...withHouse({ against: 'Defence' }),
  starters: [
    starterOf([
      ['blue', 'vehicle', [0, 0, 90], { weapons: ARMS, crew: [seat('Driver'), seat('Gunner')] }],
      ['gold', 'figure', [0, 4, 90], { weapons: ARMS, stats: [{ name: 'Defence', value: 9 }] }, 'party'],
      ['red', 'vehicle', [8, 0, 270], { weapons: ARMS, stats: [{ name: 'Defence', value: 12 }] }],
      ['rust', 'figure', [8, 4, 270], { weapons: ARMS, stats: [{ name: 'Aim', value: 2 }] }],
    ]),
  ],
};
