import { type Choice, splitId } from '../kit';
import { attack, spread } from './attack';
import { career } from './career';
import { controlTest, critical } from './criticals';
import { hurt, takeBlow } from './damage';
import { performDeed } from './deeds';
import { declareEvasion, evade } from './evasion';
import { fly } from './flight';
import { performCall } from './gm-actions';
import { ram, runUp } from './ram';
import type { Task, ZonePlay } from './task';
import { leaveMap, move } from './travel';
import { endTurn, finish, settle } from './turns';

export function perform(play: ZonePlay, id: string, offer: string, choice: Choice): void {
  const [name, subject] = splitId(offer);
  if (choice.kind === 'form') performCall(play, id, offer, choice.values);
  else if (choice.kind === 'destination') move(play, id, choice.at);
  else if (choice.kind === 'target' && name === 'ram') runUp(play, id, choice.target);
  else if (choice.kind === 'target') attack(play, id, ...splitId(choice.target));
  else if (name === 'evade') declareEvasion(play, id);
  else if (name === 'fly') fly(play, id);
  else if (name === 'leave') leaveMap(play, id);
  else if (name === 'end-turn') finish(play, id, subject || null);
  else performDeed(play, id, name, subject);
  if (choice.kind !== 'form') play.queue({ kind: 'settle' });
}

export function run(play: ZonePlay, task: Task): void {
  if (task.kind === 'settle') settle(play);
  else if (task.kind === 'ram') ram(play, task.unit, task.target);
  else if (task.kind === 'evade') evade(play, task.unit);
  else if (task.kind === 'blow') takeBlow(play, task.unit, task.blow);
  else if (task.kind === 'spread') spread(play, task.unit, task.blow);
  else if (task.kind === 'critical') critical(play, task);
  else if (task.kind === 'hurt') hurt(play, task);
  else if (task.kind === 'control') controlTest(play, task.unit, task.difficulty);
  else if (task.kind === 'career') career(play, task);
  else endTurn(play, task.unit);
}
