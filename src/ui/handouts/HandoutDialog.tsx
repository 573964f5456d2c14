import { ImageUp, Presentation } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { TableLink } from '../../client/connection/session';
import { namesOf } from '../../client/connection/waiting';
import { isForOnePlayer, MAX_HANDOUT_LETTERS } from '../../engine/store/handout';
import type { Art } from '../../world/art';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { Warning } from '../parts/Warning';
import { upload } from '../prep/upload';
import { HandoutView } from './HandoutView';

const PLACES: Record<string, string> = { table: 'The table screen', everyone: 'Every screen' };

export function HandoutDialog({ session, onClose }: DialogProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [to, setTo] = useState('table');
  const [text, setText] = useState('');
  const [art, setArt] = useState<Art>();
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const choose = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    input.value = '';
    if (!file) return;
    setSending(true);
    const made = await upload<{ art: Art }>('/api/handouts', file, { key: session.key });
    setSending(false);
    setRefusal('refused' in made ? `${file.name}: ${made.refused}` : null);
    if ('art' in made) setArt(made.art);
  };
  const show = async (event: Event): Promise<void> => {
    event.preventDefault();
    const reply = await session.send({ type: 'hand-out', handout: { to, text, art } });
    if ('refused' in reply) setRefusal(reply.refused);
    else onClose();
  };
  const choices = [
    ...Object.entries(PLACES),
    ...session.roomStatus.players.map(({ id, name }) => [id, `Only ${name}`]),
  ];
  return (
    <Dialog title="Show text or a picture" onClose={onClose}>
      <form class="handout-form" onSubmit={show}>
        <input
          aria-label="Text"
          placeholder="Engines behind you."
          maxLength={MAX_HANDOUT_LETTERS}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        {art && <HandoutView text="" art={art} />}
        <div class="button-row">
          <button type="button" class="small" disabled={isSending} onClick={() => picker.current?.click()}>
            <ImageUp size={16} /> {isSending ? 'Sending…' : art ? 'Another picture' : 'Add a picture'}
          </button>
          {art && (
            <button type="button" class="small" onClick={() => setArt(undefined)}>
              No picture
            </button>
          )}
          <input
            ref={picker}
            type="file"
            hidden
            aria-label="Picture"
            onChange={(event) => choose(event.currentTarget)}
          />
        </div>
        {refusal && <Warning>{refusal}</Warning>}
        <div class="button-row">
          <select aria-label="Who sees it" value={to} onChange={(event) => setTo(event.currentTarget.value)}>
            {choices.map(([id, label]) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
          <button type="submit" class="primary" disabled={isSending || !(text.trim() || art)}>
            Show it
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** Reminds the GM of what is being shown, with a way to take it down. */
export function Showing({ link }: { link: TableLink }): JSX.Element {
  const whoSees = (to: string): string =>
    (isForOnePlayer(to) ? namesOf(link, [to])[0] : PLACES[to]) ?? 'A player who has left';
  return (
    <ul class="showing" aria-label="Being shown">
      {link.view.all('handout').map(({ to, text }) => (
        <li key={to}>
          <Presentation size={16} />
          <p>
            <b>{whoSees(to)}</b> {text || 'A picture'}
          </p>
          <button type="button" class="small" data-once onClick={() => link.send({ type: 'take-down', to })}>
            Take down
          </button>
        </li>
      ))}
    </ul>
  );
}
