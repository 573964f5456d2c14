import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Results } from '../../autopilot/results';
import { plural } from '../../engine/store/words';
import { LeftToTheTable } from '../autopilot/LeftToTheTable';
import { TravellerList } from '../backstage/TravellerList';
import { useTravellers } from '../backstage/travellers';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';
import { SideMark } from '../parts/SideMark';
import { Warning } from '../parts/Warning';
import { runnerOf } from './runner';
import { MarkOf, outcomesOf, ResultsBar } from './Shares';

const RUNS = [20, 100, 500];

export function SimulateDialog({ session, board, onClose }: DialogProps): JSX.Element {
  const { backstage } = session.roomStatus;
  const travellers = useTravellers(session, board.ruleset);
  const runner = runnerOf(session);
  const [playing, results, error] = [runner.playing.value, runner.results.value, runner.error.value];
  // Runs that were begun here would otherwise go on with nothing to show for it.
  const hasStarted = useRef(false);
  useEffect(() => () => void (hasStarted.current && runner.stop()), [runner]);
  const start = (runs: number): void => {
    hasStarted.current = true;
    runner.start(runs, { travellers: backstage && travellers.coming, sides: travellers.sides });
  };
  return (
    <Dialog title="Try this encounter" onClose={onClose}>
      <p class="dim">
        The autopilot plays every unit, with the goals and events, from where things stand. The table itself does not
        change.
      </p>
      <LeftToTheTable ruleset={board.ruleset} view={session.view} inTrial />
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
        {playing ? (
          <>
            <progress aria-label="Runs played" max={playing} value={results?.runs ?? 0} />
            <button type="button" onClick={() => runner.stop()}>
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
      {!playing && runner.isStale && <Warning>The scene has changed since these runs.</Warning>}
      {results && <Report results={results} />}
    </Dialog>
  );
}

function Report({ results }: { results: Results }): JSX.Element {
  const { runs, endings, meanRounds, fewestRounds, mostRounds, losses } = results;
  const percent = (count: number): string => `${Math.round((100 * count) / runs)}%`;
  const outcomes = outcomesOf(results);
  return (
    <section class="results" aria-label="Results">
      <ResultsBar outcomes={outcomes} />
      <dl>
        {outcomes.map(({ label, runs: count, shape, colour }) => (
          <div key={label}>
            <dt>
              {shape && <SideMark shape={shape} colour={colour} />}
              {label}
            </dt>
            <dd style={{ color: shape && colour }}>{percent(count)}</dd>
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
            <th>Why they ended</th>
            <th class="number">Runs</th>
          </tr>
        </thead>
        <tbody>
          {endings.map(({ winner, why, text, runs: count }) => (
            <tr key={`${winner} ${why} ${text}`}>
              <th scope="row">
                <MarkOf results={results} side={winner} />
                {text}
              </th>
              <td class="number">{percent(count)}</td>
            </tr>
          ))}
        </tbody>
      </table>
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
                <MarkOf results={results} side={side} />
                {name}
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
