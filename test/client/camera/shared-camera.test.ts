import { expect, test } from 'vitest';
import { sharedCamera } from '../../../src/client/camera/shared-camera';
import { fog } from '../../support/audience';
import { boardOn } from '../../support/board';
import { at, fight } from '../../support/speed-bands';

const endTurn = (unit) => ({ type: 'act', unit, offer: 'end-turn', choice: { kind: 'none' } });

/** Every centre that the table screen is given, while a foe at `q` takes its turn under the fog. */
async function followed(q) {
  const game = fight({ units: [{ id: 'tank' }, { id: 'foe', q }, { id: 'friend', side: 'party', q: 104 }] });
  const { board } = boardOn(fog(game, { kind: 'mode', mode: 'painted' }));
  board.link.roomStatus.display.camera = 'gm';
  board.showEveryone(false);
  const centres = [];
  sharedCamera(board).subscribe(({ centre }) => centres.push(`${centre.x} ${centre.y}`));
  const glide = () => {
    for (const time of [0, 100, 200, 1000]) board.camera.tick(time, false);
  };
  await board.link.send(endTurn('tank'));
  glide();
  expect(board.camera.viewport.value.centre.x).toBe(q + 0.5);
  await board.link.send(endTurn('foe'));
  glide();
  return [...new Set(centres)];
}

test('the table screen follows the GM alike, wherever an unseen unit takes its turn', async () => {
  const centres = await followed(200);
  expect(centres.at(-1)).toBe('104.5 100.5');
  expect(await followed(20)).toEqual(centres);
});

test('the GM’s drag of a party unit is planned alike with and without something hidden in the way', () => {
  const plans = [100, 150].map((q) => {
    const game = fight({
      units: [
        { id: 'tank', sheet: at('slow', 3) },
        { id: 'foe', q, r: 97 },
      ],
    });
    const { board, drag } = boardOn(game.edit('foe', 'hidden', true, 'profile'));
    drag({ q: 100, r: 100 }, { q: 100, r: 94 });
    const { offer, choice } = board.plan.cells.move.value;
    game.act('tank', offer.id, choice);
    return choice;
  });
  expect(plans[0]).toEqual(plans[1]);
});
