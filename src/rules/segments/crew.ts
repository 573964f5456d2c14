import type { CrewSlot, Owned, Unit } from '../kit';
import { crewSlotsOf as everySlot, Gone, isShared, personAt, seated as seatEveryone } from '../kit';
import type { Sheet } from './sheet';
import { berthsOf } from './sheet/design';
import { ACTIONS_A_TURN, actionsLeft, isDown, type Person } from './sheet/person';
import type { SegmentPlay } from './task';

/** One of the crew who is at the controls, with their index in the sheet's list. */
export interface Operator {
  member: number;
  person: Person;
  /** Their control surface has been pervaded. */
  lockedOut: boolean;
}

/** The active crew who are fit to act, at a control surface that still exists. */
export function operatorsOf(sheet: Sheet): Operator[] {
  const berths = sheet.kind === 'vehicle' ? berthsOf(sheet) : [];
  return sheet.crew.flatMap((person, member) => {
    const berth = berths[member];
    const posted = sheet.kind === 'figure' || (person.active && berth?.destroyed === false);
    return posted && !isDown(person) ? { member, person, lockedOut: berth?.locked ?? false } : [];
  });
}

/** Ruling: the first of the crew who can use their controls is the pilot. */
export function pilotOf(sheet: Sheet): Operator | undefined {
  const operators = operatorsOf(sheet);
  return operators.find(({ lockedOut }) => !lockedOut) ?? operators[0];
}

export const ownerOf = (sheet: Sheet, operator: Operator | undefined): Owned =>
  isShared(sheet) && operator ? { owner: operator.person.owner } : {};

export const TACTICAL = 1;
export const FULL = ACTIONS_A_TURN;

export function whyNotPay({ person, lockedOut }: Operator, actions: number): string | undefined {
  if (lockedOut) return 'Controls pervaded';
  if (actionsLeft(person) >= actions) return undefined;
  return actionsLeft(person) > 0 ? 'Needs a full action' : 'No action left';
}

export function pay(play: SegmentPlay, id: string, member: number, actions: number): void {
  play.update(id, ({ sheet }) => {
    personAt(sheet, member).turn.spent += actions;
  });
}

/** Spends the actions of `member`, or else the pilot's, and gives whose they were. The task is dropped if they cannot act. */
export function spend(play: SegmentPlay, id: string, actions: number, member?: number): number {
  const { sheet } = play.unit(id);
  const operator = member === undefined ? pilotOf(sheet) : operatorsOf(sheet).find((each) => each.member === member);
  if (!operator) throw new Gone(`Nobody is at the controls of ${id}.`);
  pay(play, id, operator.member, actions);
  return operator.member;
}

/**
 * For each player with a share of the crew, the one who would do a job: someone who `can`, leaving the pilot's actions
 * for last.
 */
export function volunteers(sheet: Sheet, can: (operator: Operator) => boolean): Operator[] {
  const pilot = pilotOf(sheet)?.member;
  const rank = (operator: Operator): number => (can(operator) ? 0 : 2) + Number(operator.member === pilot);
  const operators = operatorsOf(sheet).sort((a, b) => rank(a) - rank(b));
  return operators.filter(
    (operator) => operator === operators.find(({ person }) => person.owner === operator.person.owner),
  );
}

/**
 * A passenger can do nothing but get out, so only one who came aboard on foot is played. A lone pilot is held as the
 * whole unit, and so is a Base, which its player moves outside a fight.
 */
export function crewSlotsOf(unit: Unit<Sheet>): CrewSlot[] {
  const { sheet } = unit;
  const played = everySlot(unit).filter((_, member) => {
    const { active, afoot } = personAt(sheet, member);
    return sheet.kind === 'figure' || active || afoot;
  });
  const slots =
    sheet.kind === 'vehicle' && sheet.type === 'base'
      ? [{ id: unit.id, unit: unit.id, member: null }, ...played]
      : played;
  return slots.length > 1 ? slots : slots.map((slot) => ({ ...slot, member: null }));
}

/** Passengers go with the first of the crew, so that they do not make it a shared one. */
export function seated(unit: Unit<Sheet>, holderOf: (slot: string) => string | null): Sheet {
  const playable = crewSlotsOf(unit).map(({ id }) => id);
  return seatEveryone(unit, (slot) => holderOf(playable.includes(slot) ? slot : (playable[0] ?? slot)));
}

export const canSpare = (operator: Operator): boolean => !whyNotPay(operator, TACTICAL);
