// One small table file for each ruleset, for `npm run fixture`. Each is in the middle of a fight with real dice, at an
// open prompt. It has a checkpoint at an earlier prompt, and a second encounter in its list.
import { answerTo, awaitedUnit, Pilot } from '../../src/autopilot/pilot';
import { snapshotOf } from '../../src/engine/commands/encounters/rewind';
import { openingOf, openStarter } from '../../src/engine/commands/setup/open';
import { Table } from '../../src/engine/commands/table';
import { seededStreams } from '../../src/engine/store/dice';
import { MemoryJournal } from '../../src/engine/store/journal';
import { State } from '../../src/engine/store/state';
import { SAVE_VERSION } from '../../src/formats/migrations';
import { randomSource } from '../support/random-play';
import { GM } from './sample';

const SCENERY_KEPT = 8;
const MAX_COMMANDS = 600;

const trimmed = (opening) => ({
  ...opening,
  features: opening.features.filter(({ kind }, index) => kind === 'zone' || index < SCENERY_KEPT),
});

export function fightOf(ruleset) {
  const opening = trimmed(openingOf(ruleset.starters[0], undefined));
  const foe = opening.units.find(({ side }) => side === 'foe');
  const putAway = { ...opening, scene: { ...opening.scene, name: 'Put away' }, units: [{ ...foe, id: 'lookout' }] };
  const journal = new MemoryJournal();
  const state = new State(openStarter(ruleset, opening, seededStreams(1)));
  const table = new Table(ruleset, state, journal);
  const gm = { ...GM };
  let sent = 0;
  const send = (command) => {
    const outcome = table.execute(gm, [gm], `fight-${++sent}`, command);
    if ('refused' in outcome) throw new Error(`${ruleset.id}: ${outcome.refused}`);
  };
  if (!state.fight.on) send({ type: 'fight', on: true });
  gm.ownDice = true;

  const [pilot, random, checkpoints] = [new Pilot(ruleset), randomSource(1), []];
  while (sent < MAX_COMMANDS) {
    const prompt = state.get('prompt');
    const hasMoreToDo = state.get('agenda')?.length > 1;
    if (prompt && checkpoints.length === 0)
      checkpoints.push({ name: 'First question', savedAt: 0, records: snapshotOf(state) });
    else if (hasMoreToDo && state.fight.done.length + state.fight.round > 2) break;
    const unit = awaitedUnit(state);
    const faces = prompt?.question.dice?.map((sides) => random.int(1, sides));
    if (faces) send({ type: 'answer', prompt: prompt.id, answer: { faces } });
    else if (!unit && prompt) send({ type: 'answer', prompt: prompt.id, answer: answerTo(prompt.question) });
    else send(pilot.next(state, unit, { kind: 'attack' }).command);
  }
  const history = Array.from({ length: journal.stepsDone }, (_, index) => journal.entriesOf(index + 1)).flat();
  const [{ id: starter, title }] = ruleset.starters;
  return {
    version: SAVE_VERSION,
    title,
    starter,
    records: state.dump(),
    history,
    stepsDone: journal.stepsDone,
    checkpoints,
    backstage: openStarter(ruleset, putAway, seededStreams(1)),
  };
}
