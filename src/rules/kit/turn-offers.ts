import { firstOf, type Offer } from '../../engine/contract/offer';
import type { Reader } from '../../engine/store/state';
import type { Unit } from '../../world/unit';
import { withArguments } from './actions';
import { type Crewed, isShared } from './crew';

// The offers and refusals that come with taking turns, under any rules.

export const whyNotItsTurn = ({ fight }: Reader, { id, present, hidden }: Unit): string | undefined =>
  firstOf(
    !present && 'Not in the scene',
    !fight.on && 'No fight is on',
    hidden && 'Reveal it first',
    fight.active !== id && 'Not its turn',
  );

export const END_TURN: Offer = {
  id: 'end-turn',
  label: 'End turn',
  note: '',
  icon: 'end',
  slot: 'end',
  input: { kind: 'none' },
};

/** For a shared crew: the GM ends the whole turn, and each seat that is `waiting` its own part. */
export function sharedEndings(
  whole: Offer,
  waiting: readonly (string | null | undefined)[],
  partOf: (owner: string) => Offer = () => whole,
): Offer[] {
  const owners = new Set(waiting.flatMap((owner) => owner ?? []));
  return [
    { ...whole, owner: null },
    ...[...owners].map((owner) => ({ ...partOf(owner), ...withArguments('end-turn', { owner }), owner })),
  ];
}

/**
 * End turn, for a sheet that lists its crew. `whole` warns of what the end of the turn sets off, such as a coast. In a shared
 * crew, each player with someone `waiting` ends their own part, and is given that warning only if their part `setsItOff`.
 */
export function endTurnOffers(
  sheet: Crewed,
  whole: Offer,
  waiting: Crewed['crew'],
  setsItOff: (owner: string) => boolean,
): Offer[] {
  const owners = waiting.map(({ owner }) => owner);
  return isShared(sheet) ? sharedEndings(whole, owners, (owner) => (setsItOff(owner) ? whole : END_TURN)) : [whole];
}

/** What a band of the gauge does outside a fight. */
export const startingSpeed = (band: string | number, label: string): Offer => ({
  ...withArguments('speed', { band }),
  label: `Start at ${label}`,
  note: '',
  icon: 'boost',
  slot: 'gauge',
  input: { kind: 'none' },
});
