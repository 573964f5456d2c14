import { describe, expect, test } from 'vitest';
import { sharedTarget } from '../../../src/client/planning/aiming';
import { nameCaught } from '../../../src/client/planning/caught';
import { audienceOf } from '../../support/audience';
import { boardOn } from '../../support/board';
import { at, fight, mount, person } from '../../support/speed-bands';
import { ahead } from '../../support/table';

const parked = at('stationary', 0);

/** A slow tank with a blast of 25 m. One foe is 2 dm ahead, with a friend and a neutral beside it, and one is far off. */
function crowded() {
  const hardpoints = [mount('turret', { blast: 25, range: 300 })];
  const crew = [person('Driver', 'operator'), person('Gunner', 'gunner')];
  const game = fight({
    units: [
      { id: 'tank', sheet: { ...at('slow', 2), hardpoints, crew } },
      { id: 'near', q: 101, r: 98, sheet: parked },
      { id: 'far', r: 80, sheet: parked },
      { id: 'pal', side: 'party', q: 103, r: 98, sheet: parked },
      { id: 'cart', side: 'neutral', q: 101, r: 96, sheet: parked },
    ],
  });
  const { board } = boardOn(game);
  const { aiming, selection, link } = board;
  const open = (id) => board.take(selection.offers.value.find((offer) => offer.id === id));
  const named = () => aiming.caughtBy(aiming.target.value).map(nameCaught);
  const drive = (cells) => {
    const choice = { kind: 'move', gait: 'slow', from: { q: 100, r: 100, facing: 0 }, steps: ahead(cells) };
    return link.send({ type: 'act', unit: 'tank', offer: 'steer', choice });
  };
  /** Opens a question, and gives the way to answer it. */
  const ask = async () => {
    game.typeDice();
    await link.send({ type: 'roll', dice: '1d6', secret: false });
    return () => link.send({ type: 'answer', prompt: game.prompt.id, answer: { faces: [1] } });
  };
  return { game, board, aiming, selection, link, open, named, drive, ask };
}

describe('a blast', () => {
  test('names everyone in it, with the shooter and friends first', () => {
    const { aiming, open, named } = crowded();
    open('attack');
    aiming.pickTarget('near');
    expect(named()).toEqual(['tank (the shooter)', 'pal (friend)', 'cart (neutral)', 'near']);
    aiming.pickTarget('far');
    expect(named()).toEqual(['far']);
  });

  test('is previewed by hovering, which does not change whom the roll is for', () => {
    const { aiming, open } = crowded();
    open('attack');
    aiming.pickTarget('near');
    aiming.hovered.value = aiming.targets.value.find(({ unit }) => unit === 'far').id;
    expect([aiming.previewed.value.unit, aiming.target.value.unit]).toEqual(['far', 'near']);
  });

  test('is shown on other screens without anyone who is hidden, and not at all if the target is', async () => {
    const { game, aiming, link, open } = crowded();
    const hide = (id) => link.send({ type: 'edit', subject: { kind: 'profile', id }, path: ['hidden'], value: true });
    await hide('cart');
    open('attack');
    aiming.pickTarget('near');
    const { target } = sharedTarget(audienceOf(game).view(), game.ruleset, aiming.shared.value);
    expect(target.area.caught.toSorted()).toEqual(['near', 'pal', 'tank']);
    await hide('near');
    expect(aiming.shared.value?.choice.target ?? '').not.toContain('near');
  });
});

describe('while someone else acts', () => {
  test('an attack’s card stays open at its target, and its area is worked out from the new place', async () => {
    const { aiming, selection, open, named, drive } = crowded();
    open('attack');
    aiming.pickTarget('near');
    expect(await drive(9)).toEqual({ done: true });
    expect([selection.chosen.value.id, aiming.target.value.unit]).toEqual(['attack', 'near']);
    expect(named()).not.toContain('tank (the shooter)');
  });

  test('a card stays open through a question, and cannot be rolled until that is answered', async () => {
    const { aiming, selection, open, ask } = crowded();
    open('attack');
    aiming.pickTarget('far');
    const answer = await ask();
    expect(selection.chosen.value).toMatchObject({ id: 'attack', refusal: 'Waiting' });
    await answer();
    expect([selection.chosen.value.refusal, aiming.target.value.unit]).toEqual([undefined, 'far']);
  });

  test('a planned move is put aside for a question, and comes back after it', async () => {
    const { board, open, ask } = crowded();
    open('steer');
    board.plan.cells.aimAt({ point: { x: 100.5, y: 95.5 } });
    const answer = await ask();
    expect(board.plan.cells.move.value).toBeNull();
    await answer();
    expect(board.plan.cells.move.value.plan.steps).toEqual(ahead(5));
  });

  test('a card closes once the turn has passed, and an undo does not bring it back', async () => {
    const { selection, link, open } = crowded();
    open('attack');
    await link.send({ type: 'act', unit: 'tank', offer: 'end-turn', choice: { kind: 'none' } });
    await link.send({ type: 'undo' });
    expect(selection.chosen.value).toBeNull();
  });
});
