import { describe, expect, test } from 'vitest';
import { advise } from '../../src/autopilot/advise';
import { Game } from '../../src/autopilot/game';
import { answerTo, waitsForPilot } from '../../src/autopilot/pilot';
import { openingOf, openStarter } from '../../src/engine/commands/setup/open';
import { isMove } from '../../src/engine/contract/offer';
import { seededStreams } from '../../src/engine/store/dice';
import { State } from '../../src/engine/store/state';
import { project } from '../../src/engine/visibility/projection';
import { recordSchemas } from '../../src/formats/record-schemas';
import { RULESETS } from '../../src/rules/registry';
import { ahead, GM, PLAYER, TestTable } from '../support/table';
import { paintball } from './paintball';

const STARTERS = [...RULESETS, paintball].flatMap((ruleset) =>
  ruleset.starters.map((starter) => [starter.id, ruleset, starter]),
);

const turn = (change) => ({ type: 'turn', change });
const change = (game, kind, unit) => game.run(turn({ kind, unit }));
const active = (game) => game.state.fight.active;
const order = (game) => game.state.fight.order;
const arena = () => new TestTable(paintball, paintball.starters[0]);
const seenBy = (game, seat, kind) =>
  project(kind, game.state.get(kind) ?? null, { seat, ruleset: game.ruleset, state: game.state });

function answerAll(game) {
  while (game.prompt) game.run({ type: 'answer', prompt: game.prompt.id, answer: answerTo(game.prompt.question) });
}

/** Does no more than it must, and gives whose turn it was. */
function endTurn(game) {
  const [unit, before] = [active(game), game.state.fight];
  while (active(game) === unit && String(game.state.fight.done) === String(before.done)) {
    const { offer, choice } = advise(game.state, game.ruleset, unit, { kind: 'attack' }, true);
    answerAll(game.act(unit, offer.id, choice));
  }
  return unit;
}

const endTurns = (game, count) => Array.from({ length: count }, () => endTurn(game));

/** All that says what a unit has spent: its offers, as they would be if it had the turn. */
function spending(game, id) {
  const state = new State(game.state.dump());
  state.apply([{ kind: 'fight', id: '', after: { ...game.state.fight, active: id } }]);
  const moves = game.ruleset.offers(state, game.unit(id)).filter((offer) => isMove(offer) || offer.slot === 'first');
  return moves.slice(0, 1).map(({ id, refusal }) => [id, refusal]);
}

describe('a new place', () => {
  test('lasts through later rounds, edits and a restart', () => {
    const game = arena();
    const [a, b, c, d] = order(game);
    game.run(turn({ kind: 'reorder', unit: d, after: a }));
    game.edit(b, 'skill', 3).reload();
    expect(endTurns(game, 8)).toEqual([a, d, b, c, a, d, b, c]);
  });

  test('gives nobody a second turn in a round, and takes none away', () => {
    const game = arena();
    const [a, b, c, d] = order(game);
    endTurn(game);
    game.run(turn({ kind: 'reorder', unit: a, after: c })).run(turn({ kind: 'reorder', unit: d, after: null }));
    expect(endTurns(game, 7)).toEqual([b, d, c, d, b, c, a]);
  });

  test('gives way to a new initiative, and outlasts being hidden', () => {
    const game = arena();
    const [a, b, c, d] = order(game);
    game.run(turn({ kind: 'reorder', unit: b, after: d }));
    game.edit(b, 'hidden', true, 'profile').edit(b, 'hidden', false, 'profile');
    expect(order(game)).toEqual([a, c, d, b]);
    game.edit(b, 'turn.initiative', 99);
    expect(order(game)).toEqual([b, a, c, d]);
    expect(seenBy(game, PLAYER, 'fight')).not.toHaveProperty('places');
  });
});

test('after a drag, the rules still break a newcomer’s tie', () => {
  const game = arena();
  for (const [id, initiative] of Object.entries({ red: 5, rust: 4, blue: 3, gold: 2 }))
    game.edit(id, 'turn.initiative', initiative);
  game.run(turn({ kind: 'reorder', unit: 'gold', after: 'rust' })).edit('blue', 'turn.initiative', 5);
  expect(order(game)).toEqual(['blue', 'red', 'rust', 'gold']);
});

describe('a free move', () => {
  const open = (id) => new TestTable(...STARTERS.find(([each]) => each === id).slice(1));

  test('has its collisions, and leaves a unit that had moved with no second move', () => {
    const game = open('crossroads');
    if (active(game) !== 'bulwark') change(game, 'act-now', 'bulwark');
    game.move('bulwark', 'steer', 'cruising', ahead(10));
    const { x, y } = game.unit('bulwark').pose;
    game.run({ type: 'place', unit: 'outrider', at: { x, y: y - 3, heading: 90 } });
    game.run({ type: 'reactions', unit: 'outrider', reactions: 'never' });
    const since = game.applied.length;
    answerAll(change(game, 'free-move', 'bulwark').move('bulwark', 'run-down', 'cruising', ahead(10)));
    expect(game.applied.slice(since).flatMap(({ events }) => events.map(({ kind }) => kind))).toContain('impact');
    expect([active(game), game.state.fight.freeMove]).toEqual(['bulwark', undefined]);
    expect(game.unit('bulwark').sheet.crew.map(({ turn }) => turn.halfActions)).toEqual([1, 2, 2]);
    expect(game.offer('bulwark', 'steer').refusal).toBe('Already moved');
  });

  test.each(['long-road', 'own-race'])('in %s goes on over the edge of a new tile', (starter) => {
    const game = open(starter);
    const { id } = game.state.all('unit').toSorted((a, b) => b.pose.x - a.pose.x)[0];
    const [fight, tiles] = [game.state.fight, game.state.all('tile').length];
    const step = () => {
      const { offer, choice } = advise(game.state, game.ruleset, id, { kind: 'flee' });
      answerAll(game.act(id, offer.id, choice));
    };
    for (let moves = 0; moves < 9 && game.state.all('tile').length === tiles; moves++) {
      change(game, 'free-move', id);
      step();
    }
    expect(game.offer(id, 'end-turn').label).toBe('Stop here');
    step();
    const { deeds: _, ...turns } = game.state.fight;
    expect(turns).toEqual(fight);
  });
});

describe('Act now', () => {
  test('takes this round’s turn early, and the interrupted unit goes on with what it had left', () => {
    const game = arena();
    const [a, b, c, d] = order(game);
    game.move(a, 'move', 'go', [{ kind: 'forward' }]);
    change(game, 'act-now', c);
    expect(endTurn(game)).toBe(c);
    expect(game.offer(a, 'move').refusal).toBe('Already moved');
    expect(game.applied.at(-1).gameEvents).toEqual([]);
    expect(endTurns(game, 4)).toEqual([a, b, d, a]);
  });

  test('nests, and goes on when the interrupted unit is removed', () => {
    const game = arena();
    const [a, b, c, d] = order(game);
    change(change(game, 'act-now', c), 'act-now', d).run({ type: 'remove', unit: c });
    expect(endTurns(game, 3)).toEqual([d, a, b]);
  });
});

describe('Delay and Skip', () => {
  test('a delayed unit acts last, in this round only, and only once', () => {
    const game = arena();
    const [a, b, c, d] = order(game);
    change(change(game, 'delay', a), 'delay', b);
    expect(endTurns(game, 2)).toEqual([c, d]);
    expect(game.attempt(turn({ kind: 'delay', unit: a }))).toBe('Already delayed this turn.');
    expect(endTurns(game, 4)).toEqual([a, b, a, b]);
  });

  test('a player may delay their own unit, and do nothing else to the order', () => {
    const game = arena();
    change(game, active(game) === 'blue' ? 'skip' : 'act-now', active(game) === 'blue' ? 'gold' : 'blue');
    expect(game.attempt(turn({ kind: 'delay', unit: 'blue' }), PLAYER)).toBe('Blue is not yours to play.');
    game.state.apply([{ kind: 'unit', id: 'blue', after: { ...game.unit('blue'), owners: [PLAYER.id] } }]);
    expect(game.attempt(turn({ kind: 'free-move', unit: 'blue' }), PLAYER)).toBe('Only the GM can do that.');
    game.run(turn({ kind: 'delay', unit: 'blue' }), PLAYER);
    expect(game.state.fight.delayed).toEqual(['blue']);
  });

  test('Skip loses one turn: the one under way, or else the next', () => {
    const game = arena();
    const [a, b, c, d] = order(game);
    for (const id of [a, a, c, d]) change(game, 'skip', id);
    change(game, 'unskip', d);
    expect(endTurns(game, 6)).toEqual([b, d, b, c, d, a]);
  });

  test('a hidden unit leaves no trace in what players are sent', () => {
    const [game, twin] = [arena(), arena()];
    change(game, 'skip', 'rust').run(turn({ kind: 'reorder', unit: 'rust', after: 'gold' }));
    for (const each of [game, twin]) each.edit('rust', 'hidden', true, 'profile');
    expect(JSON.stringify(seenBy(game, PLAYER, 'fight'))).toBe(JSON.stringify(seenBy(twin, PLAYER, 'fight')));
  });
});

describe.each(STARTERS)('in %s', (_, ruleset, starter) => {
  const open = (seed = 1) => new TestTable(ruleset, starter, seed);
  const onRoad = !!open().state.scene.route;

  test('a table from the home page opens on the party’s turn, in the order that was rolled', () => {
    for (let seed = 0; seed < 6; seed++) {
      const [state, plain] = [true, false].map(
        (partyFirst) =>
          new State(openStarter(ruleset, openingOf(starter, undefined), seededStreams(seed), { partyFirst })),
      );
      expect(state.get('unit', state.fight.active).side).toBe('party');
      expect(waitsForPilot(state, ruleset)).toBe(false);
      expect({ ...state.fight, active: null }).toEqual({ ...plain.fight, active: null });
      expect(state.get('prompt')).toBeUndefined();
    }
  });

  test('a drag is refused only where the rules work out the order', () => {
    const game = open();
    const refusal = game.attempt(turn({ kind: 'reorder', unit: order(game).at(-1), after: null }));
    if (onRoad || ruleset.id === 'segments') expect(refusal).toMatch(/Act now overrides/);
    else expect(refusal).toBeUndefined();
  });

  test('a free move costs nothing of a turn, whether it is made or cancelled', () => {
    const game = open();
    const first = active(game);
    let made = 0;
    for (const id of order(game)) {
      const [before, fight, spent] = [game.snapshot(), game.state.fight, spending(game, id)];
      if (game.attempt(turn({ kind: 'free-move', unit: id }))) continue;
      expect(recordSchemas(ruleset).fight.parse(game.state.fight)).toEqual(game.state.fight);
      expect(waitsForPilot(game.state, ruleset)).toBe(false);
      expect(seenBy(game, PLAYER, 'fight').freeMove?.sheet).toBeUndefined();
      const offers = ruleset.offers(game.state, game.unit(id));
      expect(offers.filter((offer) => !isMove(offer) && offer.slot !== 'gm').map(({ id }) => id)).toEqual(['end-turn']);
      game.act(id, 'end-turn');
      expect(game.snapshot()[`unit ${id}`]).toEqual(before[`unit ${id}`]);
      expect(game.state.fight).toEqual(fight);

      change(game, 'free-move', id).reload();
      // One that has nowhere better to flee to may still give chase.
      const flees = advise(game.state, ruleset, id, { kind: 'flee' }).offer.id !== 'end-turn';
      while (game.state.fight.freeMove) {
        const { offer, choice } = advise(game.state, ruleset, id, { kind: flees ? 'flee' : 'pursue' });
        answerAll(game.act(id, offer.id, choice));
      }
      made += Number(JSON.stringify(game.unit(id).pose) !== JSON.stringify(before[`unit ${id}`].pose));
      expect([active(game), game.state.fight.done]).toEqual([first, []]);
      if (game.unit(id).present) expect(spending(game, id)).toEqual(spent);
      if (made === 2) break;
    }
    expect(made).toBe(2);
  });

  test('an extra turn is a whole one, and leaves everyone else theirs', () => {
    const game = open();
    const a = active(game);
    const fresh = spending(game, a);
    endTurn(game);
    const b = active(game);
    change(game, 'act-now', a);
    expect(spending(game, a)).toEqual(fresh);
    expect([endTurn(game), active(game), game.state.fight.round]).toEqual([a, b, 1]);
  });

  test('in a surprise round only one side acts', () => {
    const game = open().run({ type: 'fight', on: false });
    game.run(turn({ kind: 'surprise', side: 'party' }));
    const acted = [];
    while (game.state.fight.round === 1) acted.push(endTurn(game));
    const party = game.state.all('unit').filter((unit) => unit.side === 'party' && ruleset.canAct(unit));
    expect(acted.toSorted()).toEqual(party.map(({ id }) => id).toSorted());
    expect(game.attempt(turn({ kind: 'surprise', side: 'foe' }))).toBe('Only before anyone has had a turn.');
  });

  test('the autopilot plays on through any change, and each can be undone in one step', () => {
    const game = new Game(ruleset, open().state.dump(), open().table.journal);
    const kinds = ['act-now', 'delay', 'free-move', 'skip', 'act-now', 'free-move', 'delay'];
    let changes = 0;
    for (let step = 0; step < 21 && !game.isOver; step++) {
      const { fight } = game.table.state;
      const kind = kinds[(step / 3) % kinds.length];
      const unit = kind === 'delay' ? fight.active : fight.order[step % fight.order.length];
      const command = turn({ kind, unit });
      if (kind && unit && !('refused' in game.table.execute(GM, [GM], `change ${step}`, command))) {
        game.run({ type: 'undo' });
        expect(game.table.state.fight).toEqual(fight);
        game.run(command);
        changes++;
      }
      game.step();
    }
    expect(changes).toBeGreaterThan(3);
  });

  test.skipIf(ruleset.id === 'zones')('real dice for initiative are asked for on one form', () => {
    const game = open().run({ type: 'fight', on: false }).typeDice().run({ type: 'fight', on: true });
    const { kind, rolls } = game.prompt.question;
    expect([kind, rolls.length]).toEqual(['rolls', order(open()).length]);
    expect(recordSchemas(ruleset).prompt.safeParse(game.prompt).success).toBe(true);
    expect(seenBy(game, PLAYER, 'prompt').question).toBeNull();
    const typed = rolls.map(({ key, dice }) => ({ key, faces: dice.map(() => 2) }));
    const dice = game.state.get('dice');
    game.run({ type: 'answer', prompt: game.prompt.id, answer: { rolls: typed } });
    expect([game.prompt, game.state.fight.round, game.state.get('dice')]).toEqual([undefined, 1, dice]);
  });
});

describe('in the pack', () => {
  function chase() {
    const [, ruleset, starter] = STARTERS.find(([, { id }]) => id === 'road-chase');
    const game = new TestTable(ruleset, starter);
    while (game.state.fight.round < 2) endTurn(game);
    return game;
  }

  test('Act now overrides the rearmost once, and leaves the count towards being left behind alone', () => {
    const game = chase();
    endTurn(game);
    const [rearmost, head, { streak }] = [active(game), order(game).at(-1), game.state.get('pack')];
    change(game, 'act-now', head);
    expect([endTurn(game), active(game), game.state.get('pack').streak]).toEqual([head, rearmost, streak]);
  });

  test('Delay lets the next go first, and Skip hands the turn on', () => {
    const game = chase();
    const [rearmost, next] = order(game);
    change(game, 'delay', rearmost);
    expect([endTurn(game), active(game)]).toEqual([next, rearmost]);
    change(game, 'skip', rearmost);
    expect([rearmost, null]).not.toContain(active(game));
  });
});

test('on the initiative form, a blank is left to its player, or else to the program', () => {
  const game = arena().run({ type: 'fight', on: false }).typeDice();
  game.seats[1].ownDice = true;
  game.state.apply([{ kind: 'unit', id: 'blue', after: { ...game.unit('blue'), owners: [PLAYER.id] } }]);
  game.run({ type: 'fight', on: true });
  const send = (rolls, seat?) => game.attempt({ type: 'answer', prompt: game.prompt.id, answer: { rolls } }, seat);
  expect(game.prompt.question.rolls.filter(({ player }) => player)).toMatchObject([{ unit: 'blue', player: 'Player' }]);
  expect(send([], PLAYER)).toBe('That is not yours to answer.');
  expect(send([{ key: 'initiative red', faces: [7] }])).toMatch(/^Red: initiative\./);
  expect(send([{ key: 'initiative red', faces: [6] }])).toBeUndefined();
  expect(game.prompt).toMatchObject({ unit: 'blue', question: { kind: 'roll' } });
  game.run({ type: 'answer', prompt: game.prompt.id, answer: { faces: [2] } }, game.seats[1]);
  // Each has a knack worth 1.
  expect(['red', 'blue'].map((id) => game.unit(id).sheet.turn.initiative)).toEqual([7, 3]);
});
