import { firstOf, personAt, type Unit, whyNotItsTurn } from '../../kit';
import { changePeople } from '../harm/people';
import { canAct, conditionLabel, isOut } from '../public-sheet';
import type { Sheet } from '../sheet';
import { isDown } from '../sheet/person';
import type { BandPlay, TableView } from '../task';

// Each person has two Half Actions a turn, of which one may be an Attack and one a Concentration action.

export type Subtype = 'attack' | 'concentration';

/** Why nobody in a unit can act now. */
export function whyNotAct(view: TableView, unit: Unit<Sheet>): string | undefined {
  return firstOf(isOut(unit) && conditionLabel(unit), !canAct(unit) && 'Nobody aboard', whyNotItsTurn(view, unit));
}

export function whyNotSpend(sheet: Sheet, member: number, halfActions: number, subtype?: Subtype): string | undefined {
  const person = personAt(sheet, member);
  const { turn } = person;
  return firstOf(
    isDown(person) && 'Down',
    person.state.stunned > 0 && 'Stunned',
    turn.done && 'Turn ended',
    subtype === 'attack' && turn.attacked && 'Already attacked',
    subtype === 'concentration' && turn.concentrated && 'Already aimed',
    turn.halfActions < halfActions && (turn.halfActions === 0 ? 'No actions left' : 'Needs full action'),
  );
}

export function spend(play: BandPlay, id: string, member: number, halfActions: number, subtype?: Subtype): void {
  changePeople(play, id, [member], ({ turn, state }) => {
    // An aim is lost by doing anything but attack.
    if (subtype !== 'attack') state.aim = 0;
    turn.halfActions = Math.max(0, turn.halfActions - halfActions);
    turn.attacked ||= subtype === 'attack';
    turn.concentrated ||= subtype === 'concentration';
  });
}

export const costNote = (halfActions: number): string => (halfActions === 1 ? 'Half action' : 'Full action');
