import { nameOf, type Offer, type Unit, worthOfAbandoning } from '../kit';
import { ownerOf, whyNotAct } from './crew';
import type { Sheet } from './sheet';
import type { ActionOf, TableView, TrackPlay } from './task';

// Ruling: the crew of a stranded vehicle may give it up. Otherwise two that cannot hit each other would fight for ever.

/** `attack` is the unit's own offer, which says whether it still has anything to fire at. */
export function abandonOffer(view: TableView, unit: Unit<Sheet>, attack: Offer): Offer {
  const targets = attack.input.kind === 'target' ? attack.input.targets : [];
  const isIdle = !unit.sheet.turn.attacked && !targets.some(({ worth }) => worth);
  return {
    id: 'abandon',
    label: 'Abandon',
    note: 'Out of the fight',
    icon: 'mount',
    slot: 'action',
    input: { kind: 'none' },
    owner: ownerOf(unit.sheet, 'driver'),
    refusal: whyNotAct(view, unit, 'driver'),
    worth: isIdle ? worthOfAbandoning(view.fight.round) : 0,
  };
}

export function abandon(play: TrackPlay, { unit: id }: ActionOf<'abandon'>): void {
  const unit = play.update(id, 'vehicle', ({ sheet }) => Object.assign(sheet, { abandoned: true }));
  play.log({ says: [nameOf(unit), ' is abandoned'], verdict: { text: 'Out of the fight', tone: 'harm' } });
}
