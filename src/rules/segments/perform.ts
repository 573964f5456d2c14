import { addModifier, type Choice, nameOf, splitId } from '../kit';
import { reflexFire, riposte } from './attack/reflex';
import { attack, declareAttack } from './attack/resolve';
import { BOARDING, getIn, takePost } from './boarding';
import { breakFree, takeHold } from './close';
import { type Hand, handsOf, pay, pilotOf, TACTICAL } from './crew';
import { critical, hit, hurt } from './damage';
import { callTest, restore } from './gm-actions';
import { pervade, purge } from './pervade';
import type { Status } from './sheet';
import { modifierSchema } from './sheet/person';
import { coordinate, repair } from './systems';
import type { SegmentPlay, Task } from './task';
import { land, move, takeOff, vault } from './travel';
import { endTurn, finish, settle } from './turns';

type Deed = (play: SegmentPlay, id: string, hand: Hand, choice: Choice) => void;

const targetIn = (choice: Choice): string => (choice.kind === 'target' ? choice.target : '');

function changeStatus(play: SegmentPlay, id: string, { member }: Hand, change: Partial<Status>, says: string): void {
  pay(play, id, member, TACTICAL);
  const unit = play.update(id, ({ sheet }) => Object.assign(sheet.state, change));
  play.log({ says: [nameOf(unit), says] });
}

const DEEDS: Record<string, Deed> = {
  move: (play, id, hand, choice) => choice.kind === 'move' && move(play, id, hand, choice.steps),
  vault: (play, id, hand, choice) => choice.kind === 'move' && vault(play, id, hand, choice.steps),
  land: (play, id, hand, choice) => land(play, id, hand, choice.kind === 'move' ? choice.steps : null),
  'take-off': (play, id, hand, choice) => takeOff(play, id, hand, choice.kind === 'move' ? choice.steps : null),
  attack: (play, id, _, choice) => declareAttack(play, id, targetIn(choice)),
  pervade: (play, id, _, choice) => pervade(play, id, targetIn(choice)),
  hold: (play, id, hand, choice) => takeHold(play, id, hand, targetIn(choice)),
  stand: (play, id, hand) => changeStatus(play, id, hand, { prone: false }, ' stands up'),
  jet(play, id, hand) {
    const jet = !play.unit(id).sheet.state.jet;
    changeStatus(play, id, hand, { jet }, ` ${jet ? 'enters' : 'leaves'} jet mode`);
  },
  'break-free': breakFree,
  purge,
  repair,
  coordinate,
};

export function perform(play: SegmentPlay, id: string, offer: string, choice: Choice): void {
  const [name, subject] = splitId(offer);
  if (choice.kind === 'form') {
    if (name === 'call-test') callTest(play, id, choice.values);
    else addModifier(play, { unit: id, values: modifierSchema.parse(choice.values) });
    return;
  }
  const { sheet } = play.unit(id);
  const hand = subject ? handsOf(sheet).find(({ member }) => `${member}` === subject) : pilotOf(sheet);
  if (name === 'restore') restore(play, id);
  else if (name === 'end-turn') finish(play, id, subject || null);
  else if (name === 'get-in') getIn(play, id, subject);
  else if (name === 'get-out') BOARDING.getOut(play, id, [Number(subject)]);
  else if (name === 'take-post') takePost(play, id, subject);
  else if (hand) DEEDS[name]?.(play, id, hand, choice);
  play.queue({ kind: 'settle' });
}

export function run(play: SegmentPlay, task: Task): void {
  if (task.kind === 'settle') settle(play);
  else if (task.kind === 'attack') attack(play, task);
  else if (task.kind === 'hit') hit(play, task);
  else if (task.kind === 'critical') critical(play, task.unit);
  else if (task.kind === 'hurt') hurt(play, task.unit, task.member, task.damage, task.cause);
  else if (task.kind === 'reflex') reflexFire(play, task.unit, task.target);
  else if (task.kind === 'riposte') riposte(play, task.unit, task.target);
  else endTurn(play, task.unit);
}
