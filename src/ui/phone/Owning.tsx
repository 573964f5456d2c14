import { FileUp, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import type { Session } from '../../client/connection/session';
import { vehicleNoticeId } from '../../engine/store/notice';
import type { Unit } from '../../world/unit';
import { FileButton } from '../files/buttons';
import { useLoaded } from '../parts/use-loaded';
import { Warning } from '../parts/Warning';

// What a player can do while the GM lets them look after their own sheets.

const CUT_OFF = 'Part of this page did not arrive. Reload it to try again.';

const loadForm = () => import('./OwnSheet').then(({ OwnSheet }) => OwnSheet);

export function EditOwn({ board, unit }: { board: Board; unit: Unit }): JSX.Element | null {
  const { seat, roomStatus } = board.link;
  const [open, setOpen] = useState(false);
  const allowed = !!seat.editsSheets && unit.owners.includes(seat.id);
  const [cutOff, setCutOff] = useState(false);
  const Form = useLoaded(loadForm, open && allowed, () => setCutOff(true));
  if (!allowed) return null;
  return (
    <>
      <button type="button" disabled={roomStatus.paused} onClick={() => setOpen(true)}>
        <Pencil size={16} /> Edit sheet
      </button>
      {cutOff && <Warning>{CUT_OFF}</Warning>}
      {Form && <Form board={board} unit={unit} onClose={() => setOpen(false)} />}
    </>
  );
}

export function BringVehicle({ session }: { session: Session }): JSX.Element | null {
  const { view, seat, roomStatus, key } = session;
  const [sending, setSending] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);
  const waiting = view.get('notice', vehicleNoticeId(seat.id));
  if (waiting?.kind === 'vehicle') return <p role="status">{waiting.design.name} is waiting for the GM to place it.</p>;
  if (!seat.editsSheets) return null;
  const send = async ([file]: [File, ...File[]]): Promise<void> => {
    setSending(true);
    const reply = await import('../prep/upload').then(
      ({ upload }) => upload<{ done: true }>('/api/table/bring', file, { key }),
      () => ({ refused: CUT_OFF }),
    );
    setTrouble('refused' in reply ? reply.refused : null);
    setSending(false);
  };
  return (
    <div class="bring">
      <FileButton label="Vehicle file" disabled={sending || roomStatus.paused} onFiles={send}>
        <FileUp size={16} /> {sending ? 'Sending…' : 'Bring a vehicle file'}
      </FileButton>
      <div role="alert">{trouble && <Warning>{trouble}</Warning>}</div>
    </div>
  );
}
