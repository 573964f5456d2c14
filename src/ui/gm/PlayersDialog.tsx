import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Session } from '../../client/connection/session';
import { joinPath } from '../../protocol/home';
import type { JoinLinks, RoomStatus } from '../../protocol/room';
import { PlayersMark } from '../annotations/PlayersMark';
import { crewSlotsByUnit } from '../parts/crew-slots';
import { Dialog } from '../parts/Dialog';
import { IconButton } from '../parts/IconButton';
import { UnitArt } from '../parts/UnitArt';
import { Doorway } from './Doorway';
import { SeatRequests } from './SeatRequests';

/** The invitation, who has come, and who plays what. */
export function PlayersDialog({ session, onClose }: { session: Session; onClose(): void }): JSX.Element {
  const { players, joinLinks, playersEdit } = session.roomStatus;
  const holderField = (name: string, { id, holder, member }: RoomStatus['crewSlots'][number]): JSX.Element => (
    <label key={id} class="field">
      <span>{member ?? 'Played by'}</span>
      <select
        aria-label={member ? `${name}: ${member}` : name}
        value={holder ?? ''}
        onChange={({ currentTarget }) =>
          session.commandRoom({ type: 'assign', crewSlots: [id], player: currentTarget.value || null })
        }
      >
        <option value="">GM</option>
        {players.map((player) => (
          <option key={player.id} value={player.id}>
            {player.name}
          </option>
        ))}
      </select>
    </label>
  );
  return (
    <Dialog wide title="Players" onClose={onClose}>
      <Doorway session={session} path={joinPath((joinLinks as JoinLinks).invitation)} label="Invitation">
        <p class="dim">Players on the same network scan or type this, and pick their seats.</p>
        <SeatRequests session={session} />
        <ul class="players" aria-label="Players">
          {players.map(({ id, name, online }) => (
            <li key={id}>
              <b>{name}</b> <span class={online ? 'good' : 'risk'}>{online ? 'Connected' : 'Offline'}</span>
              <IconButton
                label={`Remove ${name}`}
                once
                onClick={() => session.commandRoom({ type: 'remove-player', player: id })}
              >
                <Trash2 size={16} />
              </IconButton>
            </li>
          ))}
        </ul>
        <PlayersMark session={session} />
        <button
          type="button"
          class="small"
          title="The old one stops working. Those who have joined stay."
          onClick={() => session.commandRoom({ type: 'renew-invitation' })}
        >
          Renew the invitation
        </button>
      </Doorway>
      <label class="check">
        <input
          type="checkbox"
          checked={playersEdit}
          onChange={() => session.commandRoom({ type: 'players-edit', on: !playersEdit })}
        />
        Players can edit their sheets and bring vehicles <span class="dim">You are told of each change.</span>
      </label>
      <ul class="crew-slots">
        {crewSlotsByUnit(session).map(({ unit, crewSlots }) => (
          <li key={unit.id}>
            <UnitArt art={unit.art} colour={unit.colour} width={40} height={30} />
            <b>{unit.name}</b>
            <div class="fields">{crewSlots.map((slot) => holderField(unit.name, slot))}</div>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
