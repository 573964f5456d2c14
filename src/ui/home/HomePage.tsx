import { ChevronRight } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type Refusal, refuse } from '../../engine/command';
import { type Rulesets, startersOf } from '../../engine/ruleset';
import { type Home, type TableSummary, tablePath } from '../../protocol/home';
import { Logo } from '../parts/Logo';
import { Warning } from '../parts/Warning';
import { hostKey, tableKeys } from './keyring';
import { StarterPicture } from './StarterPicture';

async function post<Reply>(path: string, body: unknown): Promise<Reply | Refusal> {
  const key = hostKey();
  const headers = { 'Content-Type': 'application/json', ...(key && { Authorization: `Bearer ${key}` }) };
  try {
    return await (await fetch(path, { method: 'POST', headers, body: JSON.stringify(body) })).json();
  } catch {
    return refuse('The server cannot be reached. Is Hexroad still running?');
  }
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function HomePage({ rulesets }: { rulesets: Rulesets }): JSX.Element {
  const [home, setHome] = useState<Home | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [starting, setStarting] = useState(false);

  useEffect(() => {
    const load = async (): Promise<void> => {
      const reply = await post<Home>('/api/home', { keys: tableKeys().slice(-200) });
      setStarting(false);
      if ('refused' in reply) setRefusal(reply.refused);
      else setHome(reply);
    };
    void load();
    // Coming back to this page, or pasting the host link into it, does not load it afresh.
    addEventListener('pageshow', ({ persisted }) => persisted && load());
    addEventListener('hashchange', load);
  }, []);

  const start = async (starter: string): Promise<void> => {
    setStarting(true);
    const reply = await post<TableSummary>('/api/tables', { starter });
    if ('refused' in reply) {
      setRefusal(reply.refused);
      setStarting(false);
    } else {
      location.assign(tablePath(reply.key));
    }
  };

  return (
    <main class="home">
      <header>
        <Logo size={56} />
        <div>
          <h1>Hexroad</h1>
          <p class="dim">A battle map for vehicles, where every drag is a legal move.</p>
        </div>
      </header>
      {refusal && <Warning>{refusal}</Warning>}
      {home && !home.mayCreate && <Warning>Only the GM’s own computer, or the host link, can start a table.</Warning>}

      <h2 class="caps">Start a table</h2>
      <ul class="starters">
        {startersOf(rulesets).map(({ ruleset, starter }) => (
          <li key={starter.id}>
            <StarterPicture ruleset={ruleset} starter={starter} />
            <button type="button" disabled={starting || home?.mayCreate === false} onClick={() => start(starter.id)}>
              {starter.title}
            </button>
            <p class="dim">{starter.blurb}</p>
            <span class="caps">{ruleset.title}</span>
          </li>
        ))}
      </ul>

      {home && <SavedTables home={home} />}
    </main>
  );
}

function SavedTables({ home: { tables, isHost } }: { home: Home }): JSX.Element {
  return (
    <>
      <h2 class="caps">Saved tables</h2>
      <ul class="saved-tables">
        {tables.map(({ id, title, key, round, playedAt }) => (
          <li key={id}>
            <a href={tablePath(key)}>
              <b>{title}</b>
              <span class="dim">{round > 0 ? `Round ${round}` : 'No fight on'}</span>
              <span class="dim">{WHEN.format(playedAt)}</span>
              <ChevronRight size={18} />
            </a>
          </li>
        ))}
      </ul>
      {isHost && tables.length === 0 && <p class="dim">None yet. Every move is saved as it is made.</p>}
      {!isHost && <p class="dim">The host link, printed where Hexroad was started, lists every table.</p>}
    </>
  );
}
