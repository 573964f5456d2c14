import { chaseOpening } from '../../src/chase/setup';
import { problemOf } from '../../src/engine/space/move';
import { SYMBOL_DICE } from '../../src/engine/store/symbol-dice';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { HEXES } from '../../src/road-tiles/lattice';
import { straightHighway } from '../../src/road-tiles/tables';
import { roadChase } from '../../src/rules/road-chase';
import { templateOf } from '../../src/rules/road-chase/templates';
import { merge, TestTable } from './table';

const EAST = 1;

/**
 * A chase on a straight highway along row 0, laid from tile -3 to tile `laid`, with a pitch of 20.
 * Units act in the order given, and the first is the party's. Each is `{ id, template, q, r, facing, side, speed, sheet }`.
 */
export function chase({
  units,
  laid = 5,
  tiles = [],
  route = {},
  seed = 1,
  ruleset = roadChase,
  templates = templateOf,
}) {
  const placements = units.map(
    ({ id, template: kind = 'scout', q = 0, r = 0, facing = EAST, side, speed, sheet = {} }, place) => {
      const template = templates(kind);
      merge(template.sheet, { turn: { initiative: 50 - place }, ...(speed !== undefined && { vehicle: { speed } }) });
      merge(template.sheet, sheet);
      const at = { ...HEXES.centre({ q, r }), heading: HEXES.directions[facing].degrees };
      return { id, name: id, template, side: side ?? (place === 0 ? 'party' : 'foe'), colour: 'sky', at };
    },
  );
  const setup = { direction: 'south', length: 10, pitch: 20, guided: false, seed: null, ...route };
  const highway = Array.from({ length: laid + 4 }, (_, index) => straightHighway({ q: index - 3, r: 0 }, setup.pitch));
  const opening = { ...chaseOpening('Test', setup, placements), tiles: [...highway, ...tiles] };
  return new TestTable(ruleset, { build: () => opening }, seed);
}

/** Faces for a pool: each wanted face goes on the first die that has it, and the rest are blank. */
export function facesFor(dice, ...wanted) {
  const faces = dice.map(() => 1);
  for (const symbols of wanted) {
    const place = dice.findIndex((die, index) => faces[index] === 1 && SYMBOL_DICE[die].includes(symbols));
    if (place < 0) throw new Error(`No die of ${dice} is left to show ${symbols}.`);
    faces[place] = SYMBOL_DICE[dice[place]].indexOf(symbols) + 1;
  }
  return faces;
}

export const shows = (game, ...wanted) => game.roll(...facesFor(game.prompt.question.pool.dice, ...wanted));

const LETTERS = { ability: 'd', proficiency: 'c', boost: 'b', difficulty: 'D', challenge: 'C', setback: 'S' };

/** A pool as the page writes it, with the hostile dice in capitals after a slash. */
export function letters({ dice }) {
  const all = Object.entries(LETTERS)
    .flatMap(([die, letter]) => dice.filter((each) => each === die).map(() => letter))
    .join('');
  return all.replace(/[A-Z]/, '/$&');
}

/** The best stop for a driver who wants to get on: far along, on the road, with a clear run after it. */
export function bestAdvance(ruleset, view, unit, offer) {
  const planner = new Planner(problemOf(view, unit, offer.input));
  const from = HEXES.cellAt(unit.pose);
  const plans = planner.reachMap(NO_CONSTRAINTS).direct.flatMap(({ cells }) =>
    cells
      .toSorted((a, b) => HEXES.centre(b).x - HEXES.centre(a).x)
      .slice(0, 8)
      .flatMap((cell) =>
        [0, 1, 2].map((facing) => planner.propose(NO_CONSTRAINTS, { point: HEXES.centre(cell) }, facing).plan),
      ),
  );
  const scored = plans.map((plan) => {
    const choice = {
      kind: 'move',
      gait: plan.gait,
      from: { ...from, facing: (unit.pose.heading - 30) / 60 },
      steps: plan.steps,
    };
    const { next, hazards = [] } = ruleset.previewMove(view, unit, offer, choice);
    const turnsAway = Math.abs(plan.end.facing - EAST);
    return {
      plan,
      choice,
      score: HEXES.centre(plan.end).x - 12 * Number(next?.crashes ?? false) - 14 * hazards.length - 3 * turnsAway,
    };
  });
  return scored.reduce((a, b) => (b.score > a.score ? b : a), { score: -Infinity });
}

/** The next command of a rider who never attacks, and takes the first answer to everything. */
export function sensibleCommand(ruleset, view) {
  const prompt = view.get('prompt');
  if (prompt) {
    const { options } = prompt.question;
    const option =
      options.find(({ degrees }) => degrees === 30) ?? options.find(({ label }) => label !== 'Collapse') ?? options[0];
    return { type: 'answer', prompt: prompt.id, answer: { option: option.id } };
  }
  const unit = view.get('unit', view.fight.active);
  const offers = ruleset.offers(view, unit).filter(({ refusal }) => !refusal);
  const offer = ['mandatory', 'accelerate', 'advance', 'end-turn']
    .map((id) => offers.find((each) => each.id === id))
    .find(Boolean);
  const choice = offer.input.kind === 'move' ? bestAdvance(ruleset, view, unit, offer).choice : { kind: 'none' };
  return { type: 'act', unit: unit.id, offer: choice ? offer.id : 'end-turn', choice: choice ?? { kind: 'none' } };
}
