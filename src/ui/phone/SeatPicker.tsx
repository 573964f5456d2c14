import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { namesOf } from '../../client/connection/waiting';
import type { RoomStatus } from '../../protocol/room';
import { crewSlotsByUnit } from '../parts/crew-slots';
import { LinkNotice } from '../parts/LinkNotice';
import { UnitArt } from '../parts/UnitArt';
import { Warning } from '../parts/Warning';
import { BringVehicle } from './Owning';

/** A tap takes a free vehicle or crew seat, and another gives it back. */
export function SeatPicker({ session, onDone }: { session: Session; onDone(): void }): JSX.Element {
  const me = session.seat.id;
  const { paused } = session.roomStatus;
  const trouble = paused
    ? 'The GM has paused the game. Seats can be picked when it goes on.'
    : session.refusal.value?.text;
  const toggle = (label: string, crewSlots: RoomStatus['crewSlots'], picture?: JSX.Element): JSX.Element => {
    const free = crewSlots.filter(({ holder }) => holder === null);
    const mine = crewSlots.filter(({ holder }) => holder === me);
    const holding = mine.length > 0 && free.length === 0;
    const others = namesOf(
      session,
      crewSlots.flatMap(({ holder }) => (holder === me ? [] : (holder ?? []))),
    );
    const [type, which] = holding ? (['release', mine] as const) : (['claim', free] as const);
    const state = holding
      ? 'Yours'
      : free.length === crewSlots.length
        ? 'Free'
        : free.length > 0
          ? `${free.length} free`
          : null;
    return (
      <button
        key={crewSlots.map(({ id }) => id).join()}
        type="button"
        class="action"
        aria-pressed={holding}
        disabled={which.length === 0 || paused}
        onClick={() => session.commandRoom({ type, crewSlots: which.map(({ id }) => id) })}
      >
        {picture}
        <span>
          <b>{label}</b> {[state ?? [], others].flat().join(' · ')}
        </span>
      </button>
    );
  };
  const units = crewSlotsByUnit(session);
  const seated = session.roomStatus.crewSlots.some(({ holder }) => holder === me);
  return (
    <section class="seat-picker" aria-label="Pick your seats">
      <h1>Pick your seats, {session.seat.name}</h1>
      <ul>
        {units.map(({ unit, crewSlots }) => (
          <li key={unit.id}>
            {toggle(unit.name, crewSlots, <UnitArt art={unit.art} colour={unit.colour} width={48} height={36} />)}
            {crewSlots.length > 1 && crewSlots.map((slot) => toggle(slot.member ?? unit.name, [slot]))}
          </li>
        ))}
        {units.length === 0 && <li class="dim">The party has no vehicles yet.</li>}
        <li>
          <BringVehicle session={session} />
        </li>
      </ul>
      <div role="alert">
        {session.linkTrouble ? <LinkNotice session={session} /> : trouble && <Warning>{trouble}</Warning>}
      </div>
      <button type="button" class={seated ? 'primary' : ''} onClick={onDone}>
        {seated ? 'Play' : 'Just watch'}
      </button>
    </section>
  );
}
