import { noteGoals } from '../goals/note';
import type { GameEvent } from '../store/game-event';
import type { Witnessed } from '../store/map-event';
import type { Change } from '../store/records';
import { type Refusal, refuse } from '../store/refusal';
import { schedule } from '../store/schedule';
import { type Reader, Transaction } from '../store/state';
import { lightGround } from '../visibility/watch';
import { act, answer } from './act';
import { runAgenda } from './agenda';
import { applyVerb, shoveUnit } from './apply-verb';
import { changeFog } from './change-fog';
import { changeTurn } from './change-turn';
import type { Command, CommandOf } from './command';
import { edit } from './edit';
import { arrive } from './encounters/arrive';
import { rewind } from './encounters/rewind';
import { setStartArea } from './encounters/start-area';
import { setFight } from './fight';
import { gameEventsBetween, jobsAfter } from './game-events';
import { duplicate, paste } from './group/paste';
import { hideGroup, placeGroup, removeGroup } from './group/together';
import { handOut, takeDown } from './hand-out';
import { tidyWear } from './harm/wear';
import { noteWrecks } from './harm/wrecks';
import { giveOrder } from './order';
import { playOn, reviewResult } from './play-on';
import { bring } from './players/bring';
import { editOwn } from './players/edit-own';
import { review } from './players/review';
import { roll } from './roll';
import { build } from './scenery/build';
import { setSky, switchLights } from './scenery/light';
import { clearTraces, coverTracks, leaveTraces } from './scenery/traces';
import { hideWaiting } from './script/bring-on';
import { pressButton } from './script/triggers';
import { noteLostNames, writeArea, writeOnward, writeScript } from './script/write';
import type { Handled, Sender } from './sender';
import { changeRoad } from './setup/road';
import { takeUp } from './setup/take-up';
import { changeSides } from './sides/change-sides';
import { addUnit, placeUnit, putBack, removeUnit, setReactions } from './units';

export interface Outcome {
  label: string;
  changes: Change[];
  events: Witnessed[];
  gameEvents: GameEvent[];
}

export type Decidable = Exclude<Command['type'], 'undo' | 'redo' | 'show' | 'annotate'>;
type Handler<Type extends Decidable> = (transaction: Transaction, sender: Sender, command: CommandOf<Type>) => Handled;

const HANDLERS: { [Type in Decidable]: { gmOnly: boolean; handle: Handler<Type> } } = {
  act: { gmOnly: false, handle: act },
  answer: { gmOnly: false, handle: answer },
  place: { gmOnly: false, handle: placeUnit },
  reactions: { gmOnly: false, handle: setReactions },
  add: { gmOnly: true, handle: addUnit },
  remove: { gmOnly: true, handle: removeUnit },
  'place-group': { gmOnly: true, handle: placeGroup },
  'hide-group': { gmOnly: true, handle: hideGroup },
  'remove-group': { gmOnly: true, handle: removeGroup },
  duplicate: { gmOnly: true, handle: duplicate },
  paste: { gmOnly: true, handle: paste },
  'put-back': { gmOnly: true, handle: putBack },
  build: { gmOnly: true, handle: build },
  'clear-traces': { gmOnly: true, handle: clearTraces },
  arrive: { gmOnly: true, handle: arrive },
  rewind: { gmOnly: true, handle: rewind },
  sides: { gmOnly: true, handle: changeSides },
  order: { gmOnly: true, handle: giveOrder },
  edit: { gmOnly: false, handle: editAsSeat },
  bring: { gmOnly: false, handle: bring },
  'take-up': { gmOnly: true, handle: takeUp },
  review: { gmOnly: true, handle: review },
  verb: { gmOnly: true, handle: applyVerb },
  road: { gmOnly: true, handle: changeRoad },
  script: { gmOnly: true, handle: writeScript },
  'lead-on': { gmOnly: true, handle: writeOnward },
  area: { gmOnly: true, handle: writeArea },
  press: { gmOnly: true, handle: pressButton },
  shove: { gmOnly: true, handle: shoveUnit },
  'start-area': { gmOnly: true, handle: setStartArea },
  fog: { gmOnly: true, handle: changeFog },
  sky: { gmOnly: true, handle: setSky },
  lights: { gmOnly: false, handle: switchLights },
  fight: { gmOnly: true, handle: setFight },
  turn: { gmOnly: false, handle: changeTurn },
  'play-on': { gmOnly: true, handle: playOn },
  'hand-out': { gmOnly: true, handle: handOut },
  'take-down': { gmOnly: true, handle: takeDown },
  roll: { gmOnly: false, handle: roll },
};

/** The commands by which the GM puts a unit out of sight. */
const CONCEALING: readonly Decidable[] = ['edit', 'hide-group', 'fog', 'script', 'place', 'place-group'];

function editAsSeat(transaction: Transaction, sender: Sender, command: CommandOf<'edit'>): Handled {
  return (sender.seat.role === 'gm' ? edit : editOwn)(transaction, sender, command);
}

/** Works out all that a command changes, without changing anything. */
export function decide(state: Reader, sender: Sender, command: CommandOf<Decidable>): Outcome | Refusal {
  const { gmOnly, handle } = HANDLERS[command.type];
  if (gmOnly && sender.seat.role !== 'gm') return refuse('Only the GM can do that.');
  const transaction = new Transaction(state);
  const handled = (handle as Handler<Decidable>)(transaction, sender, command);
  if ('refused' in handled) return handled;

  sender.ruleset.roads?.noteCrossings(transaction, state);
  if (command.type !== 'rewind') noteGoals(transaction, state, sender.ruleset);
  // An edit can hurt a unit or put it out. The commands that replace the scene are not events in it.
  const isEdit = command.type === 'edit' || command.type === 'review' || command.type === 'fight';
  const edited = isEdit ? gameEventsBetween(state, transaction, sender.ruleset) : [];
  for (const job of jobsAfter(transaction, edited, sender.ruleset).reverse()) schedule(transaction, job, 'first');
  if (command.type === 'script' || command.type === 'edit') hideWaiting(state, transaction);
  if (isEdit) noteWrecks(transaction, state, sender.ruleset);
  const { events, gameEvents, question } = runAgenda(transaction, sender, handled.interjected);
  if (command.type !== 'rewind') tidyWear(transaction, state, sender.ruleset);
  noteGoals(transaction, transaction, sender.ruleset);
  reviewResult(transaction, sender.ruleset);
  noteLostNames(state, transaction);
  lightGround(transaction, events);
  leaveTraces(transaction, events);
  if (sender.seat.role === 'gm' && CONCEALING.includes(command.type)) coverTracks(state, transaction);
  const waiting = transaction.get('prompt');
  // A change made while a prompt is open must not spoil an answer that is on its way.
  const same = waiting?.unit === question?.unit && waiting?.question?.key === question?.key;
  transaction.put(
    'prompt',
    question && { id: waiting && same ? waiting.id : sender.id, unit: question.unit, question },
  );
  return { label: handled.label, changes: transaction.changes(), events, gameEvents: [...edited, ...gameEvents] };
}
