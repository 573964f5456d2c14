import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Session } from '../client/session';
import type { Rulesets } from '../engine/ruleset';
import { TABLE_DELETED } from '../protocol/home';
import { GmScreen } from './gm/GmScreen';
import { forgetPlayerKey, fromFragment, keepTableKey } from './home/keyring';
import { Logo } from './parts/Logo';
import { Warning } from './parts/Warning';
import { PhoneScreen } from './phone/PhoneScreen';
import { TableScreen } from './table/TableScreen';

const SCREENS = { gm: GmScreen, player: PhoneScreen, screen: TableScreen };
/** A glance at another app is not worth a new connection. */
const ASLEEP_MS = 5000;

function reconnectOnWaking(session: Session): void {
  let hiddenAt = 0;
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hiddenAt = Date.now();
    else if (Date.now() - hiddenAt > ASLEEP_MS && session.seat?.role === 'player') session.reconnect();
  });
  for (const change of ['online', 'offline']) addEventListener(change, () => session.reconnect());
}

/** Connects with the key in the link, and shows the screen for that seat. */
export function TablePage({ rulesets }: { rulesets: Rulesets }): JSX.Element {
  const key = fromFragment('key') ?? '';
  const session = useMemo(() => new Session(key, location.search === '?preview'), [key]);
  const table = session.table.value;
  const link = session.link.value;

  useEffect(() => addEventListener('hashchange', () => location.reload()), []);
  useEffect(() => {
    if (!table) return;
    document.title = `${table.title} · Hexroad`;
    if (session.seat.role === 'gm') keepTableKey(table.id, key);
  }, [table, session, key]);

  useEffect(() => {
    if (link === 'refused' && session.refusal.value?.text !== TABLE_DELETED) forgetPlayerKey(key);
  }, [link, key, session]);
  useEffect(() => reconnectOnWaking(session), [session]);

  if (table && link !== 'refused') {
    const Screen = SCREENS[session.seat.role as keyof typeof SCREENS];
    return <Screen session={session} rulesets={rulesets} />;
  }
  return (
    <main class="notice">
      <Logo size={56} />
      {link === 'refused' && <Warning>{session.refusal.value?.text}</Warning>}
      {link === 'offline' && <Warning>The server cannot be reached. Trying again…</Warning>}
      {link !== 'connecting' && <a href="/">All tables</a>}
    </main>
  );
}
