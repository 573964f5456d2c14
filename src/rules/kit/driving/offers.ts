import { wouldBeLeft } from '../../../chase/standings';
import { firstOf, type Offer } from '../../../engine/contract/offer';
import type { MoveInput } from '../../../engine/space/move-input';
import type { Reader } from '../../../engine/store/state';
import type { Gait } from '../../../movement/automaton';
import type { Unit } from '../../../world/unit';

/** A ram that is made in place of the move that `drive` offers, with these of its gaits. */
export const ramWith = (drive: Offer & { input: MoveInput }, gaits: Gait[]): Offer => ({
  ...drive,
  id: 'ram',
  label: 'Ram',
  note: 'As its move',
  icon: 'ram',
  input: { ...drive.input, gaits, rams: true },
  refusal: firstOf(drive.refusal, gaits.length === 0 && 'Cannot move'),
});

/** In a chase, most turns are a move and no more. */
export const asLastOnTheRoad = ({ scene }: Reader, offer: Offer): Offer =>
  scene.route && offer.input.kind === 'move' ? { ...offer, input: { ...offer.input, oftenLast: true } } : offer;

/** What End turn says on the rolling road. `unit` is as it will stand after its coast. */
export const warnIfLeft = (view: Reader, unit: Unit, underWay: boolean): string | undefined =>
  firstOf(wouldBeLeft(view, unit, underWay) && `${unit.name} is still rearmost, and will be left behind.`);
