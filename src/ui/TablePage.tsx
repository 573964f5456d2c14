import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Session } from '../client/session';
import type { Rulesets } from '../engine/ruleset';
import { GmScreen } from './gm/GmScreen';
import { fromFragment, keepTableKey } from './home/keyring';
import { Logo } from './parts/Logo';
import { Warning } from './parts/Warning';

/** Connects with the key in the link, and shows the screen for that seat. */
export function TablePage({ rulesets }: { rulesets: Rulesets }): JSX.Element {
  const key = fromFragment('key') ?? '';
  const session = useMemo(() => new Session(key), [key]);
  const table = session.table.value;
  const link = session.link.value;

  useEffect(() => addEventListener('hashchange', () => location.reload()), []);
  useEffect(() => {
    if (!table) return;
    document.title = `${table.title} · Hexroad`;
    if (session.seat.role === 'gm') keepTableKey(table.id, key);
  }, [table, session, key]);

  if (table && link !== 'refused') return <GmScreen session={session} rulesets={rulesets} />;
  return (
    <main class="notice">
      <Logo size={56} />
      {link === 'refused' && <Warning>{session.refusal.value?.text}</Warning>}
      {link === 'offline' && <Warning>The server cannot be reached. Trying again…</Warning>}
      {link !== 'connecting' && <a href="/">All tables</a>}
    </main>
  );
}
