import { isMove, type Offer } from '../../../engine/contract/offer';
import { changeFight } from '../../../engine/contract/turns';
import { nameOf } from '../../../engine/store/log';
import { withChanges } from '../../../engine/store/merge';
import { jsonOf, type Reader, Transaction } from '../../../engine/store/state';
import type { Unit } from '../../../world/unit';
import type { Play } from '../play';
import { END_TURN } from '../turn-offers';

const FREE = 'Free move';

const isHalfMade = ({ input, refusal }: Offer): boolean => !refusal && input.kind === 'move' && !!input.pending;

/** A charge is an attack as much as a move. */
const isPlainMove = (offer: Offer): boolean => isMove(offer) && !(offer.input.kind === 'move' && offer.input.strikes);

function asFree({ input, ...offer }: Offer): Offer {
  if (input.kind === 'move') return { ...offer, note: FREE, input: { ...input, oftenLast: false } };
  return { ...offer, note: FREE, input: input.kind === 'destination' ? { ...input, ram: undefined } : input };
}

/** What is left of a unit's offers while it has a free move. */
export function offersForFreeMove(offers: readonly Offer[]): Offer[] {
  const moves = offers.filter(isPlainMove).map(asFree);
  const end = { ...END_TURN, label: moves.some(isHalfMade) ? 'Stop here' : 'Cancel free move' };
  return [...moves, end, ...offers.filter(({ slot }) => slot === 'gm')];
}

/**
 * A free move is a turn in which a unit can only move. It is made on a refreshed sheet, so that it is the rules' own
 * move in every way, and afterwards the unit is given back the turn that it had.
 */
export class FreeMoves<Sheet, House, Task> {
  constructor(
    private readonly refresh: (sheet: Sheet) => void,
    private readonly offers: (view: Reader<Sheet, House>, unit: Unit<Sheet>) => Offer[],
  ) {}

  whyNot(view: Reader<Sheet, House>, unit: Unit<Sheet>): string | undefined {
    const trial = new Transaction(view);
    const fresh = { ...unit, sheet: this.refreshed(unit.sheet) };
    trial.put('unit', fresh, unit.id);
    trial.put('fight', { ...view.fight, active: unit.id });
    const moves = this.offers(trial, fresh).filter(isPlainMove);
    return moves.some(({ refusal }) => !refusal) ? undefined : (moves[0]?.refusal ?? 'It cannot move');
  }

  /** Whoever had the turn must already have been interrupted. */
  begin(play: Play<Sheet, House, Task>, id: string): void {
    const { sheet } = play.unit(id);
    const unit = play.update(id, (each) => this.refresh(each.sheet));
    changeFight(play, { active: id, freeMove: { unit: id, sheet } });
    play.log({ says: [nameOf(unit), ' is allowed a free move'] });
  }

  /** A move that has stopped at the edge of a new tile goes back to its driver first. */
  afterMove(play: Play<Sheet, House, Task>): void {
    const unit = play.get('unit', play.fight.freeMove?.unit ?? '');
    if (!unit || !this.offers(play, unit).some(isHalfMade)) this.end(play);
  }

  end(play: Play<Sheet, House, Task>): void {
    const { freeMove } = play.fight;
    if (!freeMove) return;
    const unit = play.get('unit', freeMove.unit);
    if (unit) {
      const kept = freeMove.sheet as Sheet;
      const sheet = withChanges(kept, this.refreshed(kept), this.refreshed(unit.sheet)) as Sheet;
      play.put('unit', { ...unit, sheet }, unit.id);
    }
    changeFight(play, { active: null, freeMove: undefined });
  }

  private refreshed(sheet: Sheet): Sheet {
    const copy: Sheet = JSON.parse(jsonOf(sheet as object));
    this.refresh(copy);
    return copy;
  }
}
