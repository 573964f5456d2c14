import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { destinationOf, nearestDestination } from '../../src/engine/space/destination';
import { problemOf } from '../../src/engine/space/move';
import { viewOf } from '../../src/engine/visibility/projection';
import { between } from '../../src/geometry/point';
import { stanceOf } from '../../src/geometry/pose';
import { NO_CONSTRAINTS } from '../../src/movement/plan';
import { Planner } from '../../src/movement/planner';
import { gridOf } from '../../src/world/scene';

export function randomSource(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const int = (min, max) => uniformInt(generator, min, max);
  return { int, pick: (items) => items[int(0, items.length - 1)] };
}

/** A plan such as a person might ask for: a drag, perhaps with the gauge, a waypoint or a heading. */
export function randomPlan(random, view, unit, input, planner = new Planner(problemOf(view, unit, input))) {
  const gait = random.pick(input.gaits);
  const near = (cells) => ({ x: unit.pose.x + random.int(-cells, cells), y: unit.pose.y + random.int(-cells, cells) });
  const constraints = random.pick([
    NO_CONSTRAINTS,
    NO_CONSTRAINTS,
    { ...NO_CONSTRAINTS, gait: gait.id },
    { ...NO_CONSTRAINTS, gait: gait.id, distance: random.int(gait.min, gait.max) },
    { ...NO_CONSTRAINTS, waypoints: [{ point: near(4) }] },
  ]);
  const victim = random.pick(view.all('unit'));
  const aim = input.rams ? { point: victim.pose, ram: victim.id } : { point: near(gait.max) };
  const { plan, miss } = planner.propose(constraints, aim, random.pick([undefined, random.int(0, 5)]));
  return (input.rams && miss) || (plan && input.error?.(plan.steps)) ? null : plan;
}

/** A way to take up an offer, or null if this try found none. */
export function randomChoice(random, view, unit, { input }) {
  if (input.kind === 'target') {
    const allowed = input.targets.filter(({ refusal }) => !refusal);
    return allowed.length > 0 ? { kind: 'target', target: random.pick(allowed).id } : null;
  }
  if (input.kind === 'destination') {
    const corners = random.pick(input.regions.filter(({ refusal }) => !refusal)).outline;
    const point = between(random.pick(corners), random.pick(corners), random.int(1, 9) / 10);
    const at = nearestDestination(view, unit, input.regions, { ...point, heading: random.int(0, 359) });
    return at && { kind: 'destination', at: destinationOf(at) };
  }
  if (input.kind === 'form') return { kind: 'form', values: input.initial };
  if (input.kind !== 'move') return { kind: 'none' };
  const plan = randomPlan(random, view, unit, input);
  return plan && { kind: 'move', gait: plan.gait, from: stanceOf(gridOf(view.scene), unit.pose), steps: plan.steps };
}

/** Something that the rules offer, chosen with only what `seat` knows. */
export function randomCommand(random, game, seat = game.seats[0]) {
  const { prompt } = game;
  if (prompt) {
    const { options, dice, rolls } = prompt.question;
    const facesOf = (each) => each.map((sides) => random.int(1, sides));
    const typed = () =>
      rolls ? { rolls: rolls.map(({ key, dice }) => ({ key, faces: facesOf(dice) })) } : { faces: facesOf(dice) };
    const answer = options ? { option: random.pick(options).id } : typed();
    return { type: 'answer', prompt: prompt.id, answer };
  }
  const view = viewOf({ seat, ruleset: game.ruleset, state: game.state });
  const unit = view.get('unit', view.fight.active ?? '');
  if (!unit) return null;
  const offers = game.ruleset
    .offers(view, unit)
    .filter(({ refusal, slot }) => !refusal && slot !== 'gm' && slot !== 'gauge');
  for (;;) {
    const offer = random.pick(offers);
    if (offer.slot === 'end' && random.int(0, 2) > 0) continue;
    const choice = randomChoice(random, view, unit, offer);
    if (choice) return { type: 'act', unit: unit.id, offer: offer.id, choice };
  }
}
