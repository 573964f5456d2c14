import type { JSX, TargetedSubmitEvent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Invited, type Joined, MAX_NAME_LENGTH, type NameTaken, tablePath } from '../../protocol/home';
import { playerKey } from '../home/keyring';
import { Logo } from '../parts/Logo';
import { Warning } from '../parts/Warning';
import { call, takeSeat } from './calls';
import { SeatRequest } from './SeatRequest';

const NAME_FIELD = { maxLength: MAX_NAME_LENGTH, autocomplete: 'given-name' };
const CODE_FIELD = { maxLength: 40, autocomplete: 'off' };

/** Where an invitation leads. A browser that already has a seat at that table goes straight back to it. */
export function JoinPage(): JSX.Element {
  const [code, setCode] = useState(location.hash.slice(1));
  const [table, setTable] = useState<Invited | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [namesake, setNamesake] = useState<string | null>(null);
  const [busy, setBusy] = useState(code !== '');

  const look = async (typed: string): Promise<void> => {
    const reply = await call<Invited>('/api/invitation', { code: typed });
    const key = 'table' in reply && playerKey(reply.table);
    if (key) return location.replace(tablePath(key));
    setBusy(false);
    setCode(typed);
    setRefusal('refused' in reply ? reply.refused : null);
    setTable('refused' in reply ? null : reply);
  };
  const join = async (name: string): Promise<void> => {
    const reply = await call<Joined | NameTaken>('/api/join', { code, name });
    if ('key' in reply) return takeSeat(reply);
    setBusy(false);
    setNamesake('namesake' in reply ? reply.namesake : null);
    setRefusal('namesake' in reply ? null : reply.refused);
  };
  useLayoutEffect(() => {
    if (code) void look(code);
    addEventListener('hashchange', () => location.reload());
  }, []);

  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get('text')).trim();
    setBusy(text !== '');
    if (text) void (table ? join(text) : look(text));
    else setRefusal(table ? 'Type your name first.' : 'Type the code that the GM is showing.');
  };
  return (
    <main class="join">
      <Logo size={56} />
      <h1>{table?.title ?? 'Join a table'}</h1>
      {namesake ? (
        <SeatRequest code={code} name={namesake} onCancel={() => setNamesake(null)} />
      ) : (
        <form onSubmit={submit}>
          <label class="field">
            <span>{table ? 'Your name' : 'Invitation code'}</span>
            <input key={table?.table} name="text" {...(table ? NAME_FIELD : { ...CODE_FIELD, defaultValue: code })} />
          </label>
          <div role="alert">{refusal && <Warning>{refusal}</Warning>}</div>
          <button type="submit" class="primary" disabled={busy}>
            {busy ? 'Sending…' : table ? 'Join' : 'Next'}
          </button>
        </form>
      )}
    </main>
  );
}
