import type { FunctionComponent, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Session } from '../client/connection/session';
import type { Rulesets } from '../engine/contract/ruleset';
import { TABLE_DELETED } from '../protocol/home';
import { keepAwake, reconnectOnWaking } from './device/sleep';
import { forgetPlayerKey, fromFragment, keepTableKey } from './home/keyring';
import type { ScreenProps } from './open-board';
import { Logo } from './parts/Logo';
import { Warning } from './parts/Warning';

/** Each is downloaded only by the seats that use it. */
const SCREENS = {
  gm: async () => (await import('./gm/GmScreen')).GmScreen,
  player: async () => (await import('./phone/PhoneScreen')).PhoneScreen,
  screen: async () => (await import('./table/TableScreen')).TableScreen,
} satisfies Record<string, () => Promise<FunctionComponent<ScreenProps>>>;

/** Connects with the key in the link, and shows the screen for that seat. */
export function TablePage({ loadRulesets }: { loadRulesets(only?: string): Promise<Rulesets> }): JSX.Element {
  const key = fromFragment('key') ?? '';
  const session = useMemo(
    () => new Session(key, location.search.startsWith('?preview'), undefined, history.state?.backstage),
    [key],
  );
  const table = session.table.value;
  const link = session.link.value;
  const role = table && (session.seat.role as keyof typeof SCREENS);
  const [loaded, setLoaded] = useState<[FunctionComponent<ScreenProps>, Rulesets] | null>(null);
  const [cutOff, setCutOff] = useState(false);

  useEffect(() => {
    if (!role) return;
    // The GM's garage has the designs of every ruleset.
    const rulesets = loadRulesets(role === 'gm' ? undefined : session.view.game.ruleset);
    Promise.all([SCREENS[role](), rulesets]).then(setLoaded, () => setCutOff(true));
  }, [role, session, loadRulesets]);
  useLayoutEffect(() => addEventListener('hashchange', () => location.reload()), []);
  useEffect(() => {
    if (!table) return;
    document.title = `${table.title} · Hexroad`;
    if (session.seat.role === 'gm') keepTableKey(table.id, key);
  }, [table, session, key]);

  useEffect(() => {
    if (link === 'refused' && session.refusal.value?.text !== TABLE_DELETED) forgetPlayerKey(key);
  }, [link, key, session]);
  useEffect(() => reconnectOnWaking(session), [session]);
  useEffect(() => {
    // A phone is left to save its battery.
    if (role && role !== 'player' && !session.preview) keepAwake();
  }, [role, session]);

  if (loaded && link !== 'refused') {
    const [Screen, rulesets] = loaded;
    return <Screen session={session} rulesets={rulesets} />;
  }
  return (
    <main class="notice">
      <Logo size={56} />
      {link === 'refused' && <Warning>{session.refusal.value?.text}</Warning>}
      {link === 'offline' && <Warning>The server cannot be reached. Trying again…</Warning>}
      {cutOff && <Warning>Part of this page did not arrive. Reload it to try again.</Warning>}
      {(link === 'refused' || link === 'offline') && <a href="/">All tables</a>}
    </main>
  );
}
