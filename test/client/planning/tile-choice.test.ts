import { expect, test } from 'vitest';
import { isScenery } from '../../../src/road-tiles/hazards';
import { boardOn } from '../../support/board';
import { chase, shows } from '../../support/chase';

test('pointing at a tile only previews it, and the one that was clicked is laid', async () => {
  const game = chase({ laid: 0, units: [{ id: 'rider', q: 2, speed: 2 }] }).typeDice();
  shows(game.act('rider', 'mandatory'), 'S').roll(2, 3);
  const { tileChoice } = boardOn(game).board;
  const [left, right] = game.prompt.question.options;
  const shown = () => [tileChoice.chosen.value.option.label, tileChoice.preview.value.option.label];

  tileChoice.choose(right.id);
  tileChoice.pointAt(left.id);
  expect(shown()).toEqual(['Curves right', 'Curves left']);
  tileChoice.pointAt(null);
  expect(shown()).toEqual(['Curves right', 'Curves right']);
  tileChoice.pointAt(left.id);
  await tileChoice.lay();
  const laid = game.state.get('tile', '1,0');
  expect({ ...laid, features: laid.features.filter((feature) => !isScenery(feature)) }).toEqual(right.tile);
});
