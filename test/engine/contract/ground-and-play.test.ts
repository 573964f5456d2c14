import { describe, expect, test } from 'vitest';
import { answerTo } from '../../../src/autopilot/pilot';
import { packOf } from '../../../src/chase/standings';
import { hazardsAt } from '../../../src/engine/space/hazards';
import { rectangle } from '../../../src/geometry/polygon';
import { REVERSE } from '../../../src/movement/step';
import { HEXES, tileId } from '../../../src/road-tiles/lattice';
import { damageTrack } from '../../../src/rules/damage-track';
import { segments } from '../../../src/rules/segments';
import { speedBands } from '../../../src/rules/speed-bands';
import { newHazard } from '../../../src/world/hazard';
import { chase } from '../../support/chase';
import { ending, field, slide, unit, untilRound, viewFor } from '../../support/goals';
import { HazardTable } from '../../support/hazards';
import { ALL_RULESETS } from '../../support/rulesets';
import { build } from '../../support/scenery';
import { BUTTON, drawArea, entering, say, writeEvent } from '../../support/script';
import { duel, north } from '../../support/segments';
import { ahead, turn } from '../../support/table';

const HARMLESS = { damage: { dice: 0, sides: 6, bonus: 0, ignoresArmour: false } };
const lay = (game, id, style, at, across, down, own = {}) =>
  game.run(build([{ ...newHazard(style, rectangle(at, down, across, 0), own), id }]));
const isHidden = (game, id) => !!game.state.get('feature', id).hidden;

describe.each(ALL_RULESETS)('$title', (ruleset) => {
  test('a move that begins in hidden mud finds it, and pays as one that enters it at once', () => {
    const gone = (from) => {
      const game = new HazardTable(ruleset).lay('mud', from, 30, { hidden: true }).drive();
      expect(isHidden(game, 'mud')).toBe(false);
      return game.gone;
    };
    expect(gone(-2)).toBe(gone(1));
  });

  test('spikes slow a vehicle unless the GM says not, and fire does not', () => {
    const speedAfter = (style, own = {}) => {
      const game = new HazardTable(ruleset).lay(style, 2, 2, { ...HARMLESS, ...own }).drive();
      return ruleset.speedOf(game.state, game.unit('us'));
    };
    const whole = speedAfter('mines');
    expect([speedAfter('fire'), speedAfter('spikes', { slows: false })]).toEqual([whole, whole]);
    // A speed of one zone cannot be halved.
    if (whole > 1) expect(speedAfter('spikes')).toBeLessThan(whole);
  });
});

test('a vehicle that backs over spikes is still in reverse', () => {
  const game = new HazardTable(damageTrack, { speed: 0 }).lay('spikes', -1, -1, HARMLESS);
  const { offer } = game.plan();
  const backs = ({ automaton }) => automaton[0].steps.some(({ step }) => step.kind === 'reverse');
  const { id, max } = offer.input.gaits.find(backs);
  game.move('us', offer.id, id, Array(max).fill(REVERSE));
  expect([game.gone, game.unit('us').sheet.reversing]).toEqual([-max, true]);
});

test('the card says that spikes slow', () => {
  const [met] = new HazardTable(speedBands).lay('spikes', 2, 2).preview().ground;
  expect(met.detail).toBe('1d10+2 damage, past armour, and half its speed lost');
});

describe('deep water', () => {
  const shore = (own) =>
    lay(field({ id: 'Van' }, { id: 'Boss', east: -30 }), 'lake', 'deep-water', { x: 66, y: 50 }, 20, 20, own);

  test('that is hidden shows when it stops a shove, even one that paused on the way', () => {
    const game = lay(shore({ hidden: true }), 'fire', 'fire', { x: 52.5, y: 50 }, 0.9, 9, HARMLESS);
    expect([slide(game, 'Van', 9).unit('Van').pose.x, isHidden(game, 'lake')]).toEqual([55.5, false]);
  });

  test('that is hidden shows when it stops traffic', () => {
    const game = shore({ hidden: true }).run({ type: 'order', units: ['Van'], order: { kind: 'traffic', speed: 9 } });
    expect([untilRound(game, 2).unit('Van').pose.x, isHidden(game, 'lake')]).toEqual([55.5, false]);
  });

  test('is not where an event brings a unit on', () => {
    const game = drawArea(shore({}), 'quay', { x: 60, y: 50 }, 12);
    writeEvent(game, 'e', BUTTON, [{ kind: 'bring-on', whom: unit('Boss'), area: 'quay' }]);
    const { pose } = game.run({ type: 'press', event: 'e' }).unit('Boss');
    expect([pose.x > 54, hazardsAt(game.state, pose)]).toEqual([true, []]);
  });

  test('is cleared by a vault, though an area lies over it', () => {
    const game = drawArea(
      lay(duel('lancer', 'warden', 9), 'ditch', 'deep-water', north(1), 5, 0.9),
      'pit',
      north(1),
      0.9,
    );
    writeEvent(game, 'e', entering('pit'), [say('Mind the gap.')]);
    game
      .move(
        'us',
        'vault',
        'move',
        ['air', 'landing'].map((over) => ({ kind: 'forward', over })),
      )
      .score(3);
    expect([game.unit('us').pose, game.log().includes('Mind the gap.')]).toMatchObject([north(2), true]);
  });
});

test('someone who gets out of traffic over water stands on the bank, and stays there', () => {
  const game = new HazardTable(segments).run({ type: 'fight', on: false }).lay('deep-water', -3, 3);
  game.run({ type: 'order', units: ['us'], order: { kind: 'traffic' } }).act('us', 'get-out 0');
  const { pose } = game.unit('us out 1');
  expect(hazardsAt(game.state, pose)).toEqual([]);
  expect(untilRound(game.run({ type: 'fight', on: true }), 2).unit('us out 1').pose).toEqual(pose);
});

describe('on the rolling road', () => {
  const riders = [
    { id: 'Wren', speed: 2 },
    { id: 'Boss', q: -6, speed: 2 },
  ];
  const TRAFFIC = { kind: 'traffic', speed: 6 };
  function withCar() {
    const game = chase({ units: riders });
    game
      .run({ type: 'duplicate', units: ['Boss'], ids: ['car'] })
      .run({ type: 'order', units: ['car'], order: TRAFFIC });
    game.edit('car', 'side', 'neutral', 'profile').run({ type: 'order', units: ['car'], order: TRAFFIC });
    game.run({ type: 'place', unit: 'car', at: { ...HEXES.centre({ q: 40, r: 0 }), heading: 90 } });
    return game.run({ type: 'fight', on: false }).run({ type: 'fight', on: true });
  }

  test('traffic drives on, outside the standings, and stays where it is when it is given another order', () => {
    const game = withCar();
    const from = game.unit('car').pose.x;
    const { pose } = untilRound(game, 2).unit('car');
    expect(pose.x - from).toBeGreaterThan(4);
    expect([
      packOf(game.state)
        .map(({ id }) => id)
        .sort(),
      ending(game),
    ]).toEqual([['Boss', 'Wren'], null]);
    expect(game.run({ type: 'order', units: ['car'], order: { kind: 'attack' } }).unit('car').pose).toEqual(pose);
  });

  test('one patch of oil calls one test, though the move waits on it for a new tile', () => {
    const game = chase({
      units: [
        { id: 'Wren', q: -30, speed: 3 },
        { id: 'Boss', q: -50 },
      ],
      laid: 0,
    });
    game
      .act('Wren', 'mandatory')
      .run({ type: 'place', unit: 'Wren', at: { ...HEXES.centre({ q: 8, r: 0 }), heading: 30 } });
    lay(game, `${tileId({ q: 0, r: 0 })}/oil`, 'oil', { x: 7, y: 0 }, 20, 20);
    const tests = () => game.log().filter((line) => line.includes('against oil')).length;
    const gait = () => game.offer('Wren', 'advance').input.gaits[0].id;
    game.move('Wren', 'advance', gait(), [turn(1), ...ahead(4)]);
    while (game.prompt) game.run({ type: 'answer', prompt: game.prompt.id, answer: answerTo(game.prompt.question) });
    expect([tests(), game.state.all('tile').length]).toEqual([1, 5]);

    const rest = game.moveCommand('Wren', 'advance', gait(), [...ahead(1), turn(-1)]);
    const [view, offer] = [viewFor(game.reload()), game.offer('Wren', 'advance')];
    expect(game.ruleset.previewMove(view, view.get('unit', 'Wren'), offer, rest.choice, null).ground).toBeUndefined();
    game.run(rest);
    expect([tests(), game.unit('Wren').going]).toEqual([1, undefined]);
  });

  test('a unit that is brought on in an area stays there', () => {
    const game = chase({ units: [...riders, { id: 'Wave', q: -12 }] });
    game.edit('Wave', 'hidden', true, 'profile').run({ type: 'fight', on: false }).run({ type: 'fight', on: true });
    const at = HEXES.centre({ q: 40, r: 0 });
    writeEvent(drawArea(game, 'block', at, 3), 'e', BUTTON, [{ kind: 'bring-on', whom: unit('Wave'), area: 'block' }]);
    expect(game.run({ type: 'press', event: 'e' }).unit('Wave').pose).toMatchObject(at);
  });
});
