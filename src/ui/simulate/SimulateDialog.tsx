import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_ROUNDS } from '../../autopilot/game';
import type { Results } from '../../autopilot/simulation';
import { snapshotOf } from '../../engine/commands/encounters/rewind';
import type { Refusal } from '../../engine/store/refusal';
import { plural } from '../../engine/store/words';
import { TravellerList } from '../backstage/TravellerList';
import { useTravellers } from '../backstage/travellers';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { Warning } from '../parts/Warning';
import type { Trial } from './trial';

const RUNS = [20, 100, 500];

export function SimulateDialog({ session, board, onClose }: DialogProps): JSX.Element {
  const { view } = session;
  const { backstage } = session.roomStatus;
  const travellers = useTravellers(session, board.ruleset);
  const [trial, setTrial] = useState<Trial | null>(null);
  const [results, setResults] = useState<Results | null>(null);
  const [error, setError] = useState<string | null>(null);
  useEffect(() => {
    if (!trial) return;
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Results | Refusal>): void => {
      if ('refused' in data) setError(data.refused);
      else setResults(data);
      if ('refused' in data || data.runs === trial.runs) setTrial(null);
    };
    worker.onerror = ({ message }): void => {
      setError(`A run could not be finished. ${message ?? ''}`);
      setTrial(null);
    };
    worker.postMessage(trial);
    return () => worker.terminate();
  }, [trial]);
  const start = (runs: number): void => {
    setError(null);
    setResults(null);
    setTrial({ records: snapshotOf(view), travellers: backstage && travellers.coming, runs, seed: 1 });
  };
  return (
    <Dialog title="Try this encounter" onClose={onClose}>
      <p class="dim">The autopilot plays every unit, from where things stand. The table itself does not change.</p>
      {backstage && travellers.ready && (
        <details class="fold">
          <summary>
            Who comes along <small>{travellers.coming.map(({ name }) => name).join(', ') || 'Nobody'}</small>
          </summary>
          <TravellerList travellers={travellers} />
        </details>
      )}
      {travellers.error && <Warning>{travellers.error}</Warning>}
      <div class="button-row">
        {trial ? (
          <>
            <progress aria-label="Runs played" max={trial.runs} value={results?.runs ?? 0} />
            <button type="button" onClick={() => setTrial(null)}>
              Stop
            </button>
          </>
        ) : (
          RUNS.map((runs) => (
            <button
              key={runs}
              type="button"
              class={runs === RUNS[0] ? 'primary' : ''}
              disabled={!!backstage && !travellers.ready}
              onClick={() => start(runs)}
            >
              Play it {runs} times
            </button>
          ))
        )}
      </div>
      {error && <Warning>{error}</Warning>}
      {results && <Report results={results} />}
    </Dialog>
  );
}

function Report({ results }: { results: Results }): JSX.Element {
  const { runs, finished, wins, draws, meanRounds, fewestRounds, mostRounds, losses } = results;
  const percent = (count: number): string => `${Math.round((100 * count) / runs)}%`;
  const outcomes = [
    { key: 'party', label: 'The party wins', count: wins.party },
    { key: 'foe', label: 'The foes win', count: wins.foe },
    { key: 'draw', label: 'Nobody is left', count: draws },
    { key: 'open', label: `Undecided after ${MAX_ROUNDS} rounds`, count: runs - finished },
  ].filter(({ count }, place) => place < 2 || count > 0);
  return (
    <section class="results" aria-label="Results">
      <div class="results-bar" aria-hidden="true">
        {outcomes.map(({ key, count }) => (
          <i key={key} data-outcome={key} style={{ flexGrow: count }} />
        ))}
      </div>
      <dl>
        {outcomes.map(({ key, label, count }) => (
          <div key={key} data-outcome={key}>
            <dt>{label}</dt>
            <dd>{percent(count)}</dd>
          </div>
        ))}
        <div>
          <dt>
            Rounds, from {fewestRounds} to {mostRounds}
          </dt>
          <dd>{meanRounds.toFixed(1)}</dd>
        </div>
      </dl>
      <table class="fates">
        <thead class="caps">
          <tr>
            <th>In {plural(runs, 'run')}</th>
            <th class="number">Lost</th>
            <th class="number">Off the map</th>
          </tr>
        </thead>
        <tbody>
          {[...losses.entries()].map(([place, { name, side, lost, gone }]) => (
            <tr key={place}>
              <th scope="row">
                {name} <small class="dim">{side}</small>
              </th>
              <td class="number">{percent(lost)}</td>
              <td class="number">{percent(gone)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
