import type { CrewSlot, Owned, Unit } from '../kit';
import { crewSlotsOf as everyPlace, isShared, personAt, seated as seatEveryone } from '../kit';
import type { Sheet } from './sheet';
import { berthsOf } from './sheet/design';
import { ACTIONS_A_TURN, actionsLeft, isDown, type Person } from './sheet/person';
import type { SegmentPlay } from './task';

/** One of the crew, with their place in the sheet's list. */
export interface Hand {
  member: number;
  person: Person;
  /** Their control surface has been pervaded. */
  lockedOut: boolean;
}

/** The active crew who are fit to act, at a control surface that still exists. */
export function handsOf(sheet: Sheet): Hand[] {
  const berths = sheet.kind === 'vehicle' ? berthsOf(sheet) : [];
  return sheet.crew.flatMap((person, member) => {
    const berth = berths[member];
    const posted = sheet.kind === 'figure' || (person.active && berth?.destroyed === false);
    return posted && !isDown(person) ? { member, person, lockedOut: berth?.locked ?? false } : [];
  });
}

/** Ruling: the first of the crew who can use their controls is the pilot. */
export function pilotOf(sheet: Sheet): Hand | undefined {
  const hands = handsOf(sheet);
  return hands.find(({ lockedOut }) => !lockedOut) ?? hands[0];
}

export const ownerOf = (sheet: Sheet, hand: Hand | undefined): Owned =>
  isShared(sheet) && hand ? { owner: hand.person.owner } : {};

export const TACTICAL = 1;
export const FULL = ACTIONS_A_TURN;

export function whyNotPay({ person, lockedOut }: Hand, actions: number): string | undefined {
  if (lockedOut) return 'Controls pervaded';
  if (actionsLeft(person) >= actions) return undefined;
  return actionsLeft(person) > 0 ? 'Needs a full action' : 'No action left';
}

export function pay(play: SegmentPlay, id: string, member: number, actions: number): void {
  play.update(id, ({ sheet }) => {
    personAt(sheet, member).turn.spent += actions;
  });
}

/**
 * For each player with a share of the crew, the one who would do a job: someone who `can`, leaving the pilot's actions
 * for last.
 */
export function volunteers(sheet: Sheet, can: (hand: Hand) => boolean): Hand[] {
  const pilot = pilotOf(sheet)?.member;
  const rank = (hand: Hand): number => (can(hand) ? 0 : 2) + Number(hand.member === pilot);
  const hands = handsOf(sheet).sort((a, b) => rank(a) - rank(b));
  return hands.filter((hand) => hand === hands.find(({ person }) => person.owner === hand.person.owner));
}

/**
 * A passenger can do nothing but get out, so only one who came aboard on foot is played. A lone pilot is held as the
 * whole unit, and so is a Base, which its player moves outside a fight.
 */
export function crewSlotsOf(unit: Unit<Sheet>): CrewSlot[] {
  const { sheet } = unit;
  const played = everyPlace(unit).filter((_, member) => {
    const { active, afoot } = personAt(sheet, member);
    return sheet.kind === 'figure' || active || afoot;
  });
  const places =
    sheet.kind === 'vehicle' && sheet.type === 'base'
      ? [{ id: unit.id, unit: unit.id, member: null }, ...played]
      : played;
  return places.length > 1 ? places : places.map((place) => ({ ...place, member: null }));
}

/** Passengers go with the first of the crew, so that they do not make it a shared one. */
export function seated(unit: Unit<Sheet>, holderOf: (place: string) => string | null): unknown {
  const playable = crewSlotsOf(unit).map(({ id }) => id);
  return seatEveryone(unit, (place) => holderOf(playable.includes(place) ? place : (playable[0] ?? place)));
}

export const canSpare = (hand: Hand): boolean => !whyNotPay(hand, TACTICAL);
