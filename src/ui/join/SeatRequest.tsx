import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { randomId } from '../../client/connection/random-id';
import { type Joined, SEAT_REQUEST_POLL_MS } from '../../protocol/home';
import { UNREACHABLE } from '../home/post';
import { Warning } from '../parts/Warning';
import { call, takeSeat } from './calls';

interface Props {
  code: string;
  name: string;
  onCancel(): void;
}

/** For someone who has typed a player's name: it may be their own, in a browser that has lost its key. */
export function SeatRequest({ code, name, onCancel }: Props): JSX.Element {
  const [token, setToken] = useState<string | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);

  useEffect(() => {
    let wanted = token !== null;
    const ask = async (): Promise<void> => {
      if (!wanted) return;
      const reply = await call<Joined | { waiting: true }>('/api/seat-request', { code, name, token });
      if (!wanted) return;
      if ('key' in reply) return takeSeat(reply);
      setTrouble('refused' in reply ? reply.refused : null);
      if ('refused' in reply && reply !== UNREACHABLE) setToken(null);
      else setTimeout(ask, SEAT_REQUEST_POLL_MS);
    };
    void ask();
    return () => {
      wanted = false;
    };
  }, [code, name, token]);

  return (
    <section aria-label="Your seat">
      <p role="status">
        {token ? 'Waiting for the GM to give your seat back…' : `${name} already has a seat here. Is that you?`}
      </p>
      <div role="alert">{trouble && <Warning>{trouble}</Warning>}</div>
      {!token && (
        <button type="button" class="primary" data-once onClick={() => setToken(randomId())}>
          Yes, ask the GM for my seat
        </button>
      )}
      <button type="button" data-once onClick={onCancel}>
        {token ? 'Cancel' : 'No, choose another name'}
      </button>
    </section>
  );
}
