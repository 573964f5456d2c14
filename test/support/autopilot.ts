import { answerTo, awaitedUnit, Pilot } from '../../src/autopilot/pilot';
import { distance } from '../../src/geometry/point';
import { damageTrack } from '../../src/rules/damage-track';
import { roadChase } from '../../src/rules/road-chase';
import { segments } from '../../src/rules/segments';
import { speedBands } from '../../src/rules/speed-bands';
import { zones } from '../../src/rules/zones';
import { chase } from './chase';
import { merge, TestTable } from './table';
import { zone } from './zones';

const MAX_COMMANDS = 200;

const sheetsOf = (ruleset) => (id) => structuredClone(ruleset.templates.find((each) => each.id === id));

/** Open ground, 100 cells square. A unit is `{ id, template, east, south, side, sheet }`, counted from the middle. */
function field(ruleset, grid, scale, features = []) {
  return (units, scenery = []) => {
    const scene = { name: 'Field', grid, scale, width: 100, height: 100, ground: 'grass', seed: 1 };
    const placements = units.map(({ id, template: kind, east = 0, south = 0, side, sheet = {} }, place) => {
      const template = sheetsOf(ruleset)(kind);
      merge(merge(template.sheet, { turn: { initiative: 9 - place } }), sheet);
      const at = { x: 50.5 + east, y: 50.5 + south, heading: 90 };
      return { id, name: id, template, side: side ?? (place === 0 ? 'party' : 'foe'), colour: 'sky', at };
    });
    return new TestTable(ruleset, { build: () => ({ scene, features: [...features, ...scenery], units: placements }) });
  };
}

const road = (ruleset) => (units) =>
  chase({
    ruleset,
    laid: 12,
    route: { length: 20 },
    templates: sheetsOf(ruleset),
    units: units.map(({ east = 0, south = 0, ...unit }) => ({ ...unit, q: east, r: south })),
  });

const BLOCKS = Array.from({ length: 25 }, (_, i) => zone(`Block ${i}`, [20 * (i % 5), 20 * Math.floor(i / 5), 20, 20]));
const CRUISING = { motion: { band: 'cruising', distance: 9, run: 20 } };

/** Each ruleset on each kind of ground, with an armed vehicle, what sets it `moving`, and a sturdy `mark` for it. */
// biome-ignore format: a table
export const ARENAS = [
  { title: 'speed bands',           open: field(speedBands, 'square', 'dm'),     vehicle: 'pickup',    mark: 'rig',         moving: CRUISING },
  { title: 'road chase',            open: field(roadChase, 'pointy-hex', 'm'),   vehicle: 'raider',    mark: 'bruiser',     moving: { vehicle: { speed: 2 } } },
  { title: 'zones',                 open: field(zones, 'square', 'm', BLOCKS),   vehicle: 'gun-truck', mark: 'gun-truck',   moving: {} },
  { title: 'damage track',          open: field(damageTrack, 'square', 'm'),     vehicle: 'scout',     mark: 'truck',       moving: { speed: 40 } },
  { title: 'segments',              open: field(segments, 'pointy-hex', 'dm'),   vehicle: 'warden',    mark: 'bombard',     moving: {} },
  { title: 'speed bands on a road', open: road(speedBands), onRoad: true,        vehicle: 'pickup',    mark: 'rig',         moving: CRUISING },
  { title: 'road chase on a road',  open: road(roadChase),  onRoad: true,        vehicle: 'raider',    mark: 'bruiser',     moving: { vehicle: { speed: 2 } } },
];

export const arena = (title) => ARENAS.find((each) => each.title === title).open;

/**
 * Gives the unit 'a' an order and plays so many of its turns, while everyone else stands by.
 * Gives what it did: each `{ offer, target }`, with the unit that it attacked, if any.
 */
export function play(game, order, turns = 1) {
  const pilot = new Pilot(game.ruleset);
  const steps = [];
  game.run({ type: 'order', units: ['a'], order });
  for (const { id } of game.state.all('unit'))
    if (id !== 'a') game.run({ type: 'reactions', unit: id, reactions: 'never' });
  const isDone = () =>
    steps.filter(({ offer }) => offer === 'end-turn').length >= turns ||
    !game.unit('a').present ||
    !game.ruleset.canAct(game.unit('a'));
  for (let count = 0; game.prompt || !isDone(); count++) {
    if (count > MAX_COMMANDS) throw new Error(`The turns never ended: ${game.log().slice(-5).join('; ')}`);
    const [{ prompt }, unit] = [game, awaitedUnit(game.state)];
    if (unit?.id === 'a') {
      const { command, seat } = pilot.next(game.state, unit, order);
      const target = command.choice?.target && game.offer('a', command.offer).input.targets;
      if (!prompt)
        steps.push({ offer: command.offer, target: target?.find(({ id }) => id === command.choice.target).unit });
      game.run(command, seat);
    } else if (prompt?.question.key === 'casualty a') game.choose('spare');
    else if (prompt) game.run({ type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) });
    else game.act(unit.id, game.offer(unit.id, 'mandatory') ? 'mandatory' : 'end-turn');
  }
  return steps;
}

export const victimsOf = (steps) => steps.flatMap(({ target }) => target ?? []);

export const offersIn = (steps) => steps.map(({ offer }) => offer);

export const rams = (steps) => steps.some(({ offer }) => offer === 'ram' || offer === 'run-down');

export const gap = (game, other = 'b') => distance(game.unit('a').pose, game.unit(other).pose);
