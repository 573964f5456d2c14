import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { MAX_INITIATIVE } from '../../engine/store/turn-change';
import type { Unit } from '../../world/unit';
import { Dialog } from '../parts/Dialog';
import { UnitArt } from '../parts/UnitArt';

const initiativeOf = ({ sheet }: Unit): number =>
  (sheet as { turn?: { initiative: number | null } }).turn?.initiative ?? 0;

/** Everyone's initiative as the table rolled it, on one form. */
export function TypedInitiative({ link, onClose }: { link: Board['link']; onClose(): void }): JSX.Element {
  const units = link.view.fight.order.flatMap((id) => link.view.get('unit', id) ?? []);
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = [...new FormData(event.currentTarget as HTMLFormElement)].filter(([, text]) => text !== '');
    const scores = typed.map(([unit, text]) => ({ unit, initiative: Number(text) }));
    if (scores.length > 0) void link.send({ type: 'turn', change: { kind: 'initiative', scores } });
    onClose();
  };
  return (
    <Dialog title="Initiative" onClose={onClose}>
      <form class="initiative" onSubmit={submit}>
        <ul>
          {units.map((unit) => (
            <li key={unit.id}>
              <UnitArt art={unit.art} colour={unit.colour} width={34} height={26} />
              <b class="who">{unit.name}</b>
              <input
                type="number"
                name={unit.id}
                aria-label={unit.name}
                min={-MAX_INITIATIVE}
                max={MAX_INITIATIVE}
                placeholder={`${initiativeOf(unit)}`}
              />
            </li>
          ))}
        </ul>
        <p class="dim">The highest goes first. Any that you leave empty stay as they are.</p>
        <button type="submit" class="primary">
          Set the order
        </button>
      </form>
    </Dialog>
  );
}
