import { errorInMove } from '../../src/engine/space/move';
import { rectangle } from '../../src/geometry/polygon';
import { FORWARD } from '../../src/movement/step';
import { newHazard } from '../../src/world/hazard';
import { gridOf } from '../../src/world/scene';
import { build } from './scenery';
import { ahead, PLAYER, TestTable, turn } from './table';

/** A wheeled vehicle of each ruleset, and a speed in its own measure at which it goes 6 cells or more. */
const CARS = {
  'speed-bands': ['pickup', 8],
  'damage-track': ['car', 9],
  'road-chase': ['bruiser', 10],
  segments: ['warden', 99],
  zones: [0, 1],
  paintball: [0, 8],
  'any-game': [0, 8],
};

/** Any game has no numbers of its own, so it is given a car for cells of a metre, and dice for control. */
const IN_METRES = { unit: 'metres', topSpeed: 12, acceleration: 4, braking: 4, run: 2, length: 2, width: 1 };
const WITH_DICE = { control: '1d20', controlAgainst: '8' };

/** `us` faces north on open ground, under way and on its own turn. `them` is far off. */
export class HazardTable extends TestTable {
  constructor(ruleset, { seed = 1, car = CARS[ruleset.id][0], speed = CARS[ruleset.id][1] } = {}) {
    const usual = ruleset.templates.find(({ id }) => id === car) ?? ruleset.templates[car];
    const isBlank = ruleset.id === 'any-game';
    const template = isBlank ? { ...usual, sheet: { ...usual.sheet, ...IN_METRES } } : usual;
    const game = isBlank ? { name: 'Test', designs: [], house: { ...ruleset.defaultHouse, ...WITH_DICE } } : undefined;
    const grid = ruleset.grids.includes('square') ? 'square' : 'flat-hex';
    const scene = {
      name: 'Field',
      grid,
      scale: ruleset.scales.includes('m') ? 'm' : ruleset.scales[0],
      width: 120,
      height: 120,
      ground: 'grass',
      seed: 1,
    };
    const placed = (id, side, x) => ({ id, name: id, template, side, colour: 'sky', at: { x, y: 70.5, heading: 0 } });
    const units = [placed('us', 'party', 30.5), placed('them', 'foe', 110.5)];
    super(ruleset, { build: () => ({ scene, features: [], units, game }) }, seed);
    this.run({ type: 'verb', units: ['us'], verb: { kind: 'set-speed', cells: speed } });
    this.activate('us');
    this.state.apply([{ kind: 'unit', id: 'us', after: { ...this.unit('us'), owners: [PLAYER.id] } }]);
    if (this.offer('us', 'mandatory')) this.act('us', 'mandatory');
    this.start = this.unit('us').pose;
  }

  override typeDice() {
    for (const seat of this.seats) seat.ownDice = true;
    return this;
  }

  activate(unit) {
    return this.state.fight.active === unit ? this : this.run({ type: 'turn', change: { kind: 'act-now', unit } });
  }

  /** The centre of the cell so far north of where `us` began. */
  north(cells) {
    const grid = gridOf(this.state.scene);
    return grid.centre(grid.cellAt({ x: this.start.x, y: this.start.y - cells }));
  }

  get gone() {
    return Math.round(this.start.y - this.unit('us').pose.y);
  }

  /** A band across the way, from one cell north to another. */
  lay(style, from, to, own = {}) {
    const outline = rectangle({ x: this.start.x, y: this.start.y - (from + to) / 2 }, to - from + 0.9, 9, 0);
    return this.run(build([{ ...newHazard(style, outline, own), id: style }]));
  }

  /** A legal move of 6 cells or more, straight on or with one turn to the right after `turnAt`. */
  plan(turnAt?) {
    const unit = this.unit('us');
    const offers = this.ruleset.offers(this.state, unit);
    const offer = offers.find(({ input, refusal }) => !refusal && ['move', 'destination'].includes(input.kind));
    if (offer.input.kind === 'destination')
      return { offer, choice: { kind: 'destination', at: { ...this.north(turnAt ?? 8), heading: turnAt ? 90 : 0 } } };
    const speed = Math.min(9, Math.round(this.ruleset.speedOf(this.state, unit)));
    const pivot = { ...turn(1), pivot: true };
    const paths = [speed, 8, 7, 6].flatMap((cells) =>
      turnAt
        ? [turn(1), pivot].map((by) => [...ahead(turnAt), by, ...Array(cells - turnAt - 1).fill(FORWARD)])
        : [ahead(cells)],
    );
    const choices = paths.flatMap((steps) =>
      offer.input.gaits.toReversed().map(({ id }) => ({ kind: 'move', gait: id, from: this.stance('us'), steps })),
    );
    return { offer, choice: choices.find((choice) => !errorInMove(this.state, unit, offer.input, choice)) };
  }

  preview(turnAt?, view = this.state) {
    const { offer, choice } = this.plan(turnAt);
    return this.ruleset.previewMove(view, this.unit('us'), offer, choice, null);
  }

  drive(turnAt?) {
    const { offer, choice } = this.plan(turnAt);
    return this.act('us', offer.id, choice);
  }

  /** Changes what a unit carries, wherever its sheet keeps that. */
  carry(unit, field, value) {
    return this.edit(unit, this.unit(unit).sheet.vehicle ? `vehicle.${field}` : field, value);
  }

  linesWith(words) {
    return this.log().filter((line) => line.includes(words));
  }
}
