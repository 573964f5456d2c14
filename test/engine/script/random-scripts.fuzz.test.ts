import { describe, expect, test } from 'vitest';
import { startersOf } from '../../../src/engine/contract/ruleset';
import { RecordChecker } from '../../../src/formats/check-record';
import { audienceOf, SCREEN } from '../../support/audience';
import { randomCommand, randomSource } from '../../support/random-play';
import { ALL_RULESETS } from '../../support/rulesets';
import {
  ANYONE,
  BUTTON,
  deal,
  drawArea,
  entering,
  groupNamed,
  say,
  THEM,
  unitNamed,
  writeEvent,
  writeGroup,
} from '../../support/script';
import { GM, TestTable } from '../../support/table';

const COMMANDS = 25;
const AREAS = ['a', 'b', 'c'];

/** Each is just ahead of someone, so that moves come into them. */
function drawAreas(game, hidden) {
  const units = game.state.all('unit').filter((unit) => !unit.hidden);
  for (const [index, id] of AREAS.entries()) {
    const { x, y, heading } = units[index % units.length].pose;
    const radians = (heading * Math.PI) / 180;
    drawArea(game, id, { x: x + 3 * Math.sin(radians), y: y - 3 * Math.cos(radians) }, 4, hidden);
  }
}

function randomTrigger({ pick, int }, who) {
  return pick([
    { kind: 'round', round: int(1, 2) },
    entering(pick(AREAS), who()),
    entering(pick(AREAS)),
    { kind: 'hurt', who: who(), how: pick(['at-all', 'badly']) },
    { kind: 'put-out', who: who(), all: pick([true, false]) },
    BUTTON,
  ]);
}

function writeAnything(random, game) {
  const { pick, int } = random;
  const ids = game.state.all('unit').map(({ id }) => id);
  const who = () => pick([ANYONE, groupNamed('wave'), unitNamed(pick(ids)), { kind: 'side', id: 'foe' }]);
  const whom = () => pick([who(), who(), THEM, { kind: 'inside', id: pick(AREAS) }]);
  const effect = () =>
    pick([
      { kind: 'reveal', what: pick([groupNamed('wave'), { kind: 'area', id: pick(AREAS) }]) },
      { kind: 'bring-on', whom: groupNamed('wave'), area: pick([undefined, ...AREAS]) },
      say('Look out'),
      deal(pick(['1', '1d6', '3d10']), whom()),
      { kind: 'condition', whom: whom(), condition: { name: 'Marked', icon: 'flag', rounds: 1 } },
      { kind: 'order', whom: whom(), order: pick([null, { kind: 'flee' }]) },
      { kind: 'hostility', side: 'foe', to: pick(['party', 'neutral']), hostile: pick([true, false]) },
      { kind: 'ask', text: 'Now?' },
    ]);
  drawAreas(writeGroup(game, 'wave', [pick(ids), pick(ids)]), pick([true, false]));
  for (let id = 0; id < 8; id++)
    writeEvent(
      game,
      `${id}`,
      randomTrigger(random, who),
      Array.from({ length: int(1, 3) }, effect),
      pick([true, false]),
    );
}

describe.each(startersOf(ALL_RULESETS).map((each, seed) => ({ ...each, seed })))(
  '$ruleset.title: $starter.id',
  ({ ruleset, starter, seed }) => {
    test('under any script, play goes on, all that is stored can be read back, and Undo restores everything', () => {
      const [game, random] = [new TestTable(ruleset, starter, seed), randomSource(seed + ruleset.id.length)];
      const [start, checker] = [game.snapshot(), new RecordChecker(ruleset)];
      writeAnything(random, game);
      if (seed % 2) game.typeDice();
      for (let count = 0; count < COMMANDS; count++) {
        if (random.int(0, 2) === 0) game.attempt({ type: 'press', event: `${random.int(0, 7)}` });
        const isForm = game.prompt?.question.kind === 'rolls';
        const command = isForm
          ? { type: 'answer', prompt: game.prompt.id, answer: { rollForMe: true } }
          : randomCommand(random, game);
        if (command) game.run(command);
        expect(!game.state.get('agenda')).toBe(!game.prompt);
      }
      for (const { kind, id, after } of game.applied.flatMap(({ changes }) => changes))
        checker.record(kind, id, JSON.parse(JSON.stringify(after)), 'the table');
      while (!game.attempt({ type: 'undo' }));
      expect(game.snapshot()).toEqual(start);
    });

    test('a script that the players see nothing of sends them the same messages as none', () => {
      const tables = [0, 1].map(() => new TestTable(ruleset, starter, seed));
      const [[plain, scripted], random] = [tables, randomSource(seed + 1)];
      const { id, ...foe } = plain.state.all('unit').find(({ side, hidden }) => side === 'foe' && !hidden);
      const lurker = { ...foe, id: 'lurker', name: 'Lurker', hidden: true, pose: { ...foe.pose, x: -200 } };
      for (const game of tables) game.state.apply([{ kind: 'unit', id: lurker.id, after: lurker }]);
      const audiences = tables.map(audienceOf);
      drawAreas(scripted, true);
      const unseen = () =>
        random.pick([
          { kind: 'order', whom: unitNamed(id), order: { kind: 'pursue' } },
          { kind: 'condition', whom: unitNamed('lurker'), condition: { name: 'Marked', icon: 'flag' } },
          { kind: 'reveal', what: unitNamed(id) },
          deal('1d2', unitNamed('lurker'), false),
        ]);
      const triggers = [
        ...AREAS.map((area) => entering(area)),
        { kind: 'round', round: 1 },
        { kind: 'hurt', who: ANYONE, how: 'badly' },
        BUTTON,
      ];
      for (const [index, when] of triggers.entries())
        writeEvent(scripted, `${index}`, when, [unseen(), unseen()], true);
      for (let count = 0; count < COMMANDS; count++) {
        if (count % 8 === 0) scripted.run({ type: 'press', event: '5' });
        const actor = plain.unit((plain.prompt ? plain.prompt.unit : plain.state.fight.active) ?? '');
        const seat = actor?.side === 'party' ? SCREEN : GM;
        const command = randomCommand(random, plain, seat);
        for (const game of command ? tables : [])
          expect(game.attempt(command, seat, `shared-${count}`)).toBeUndefined();
        expect(audiences[1].news()).toEqual(audiences[0].news());
      }
      expect(scripted.state.get('fired').length).toBeGreaterThan(0);
    });
  },
);
