import { Play, RotateCw, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Results } from '../../autopilot/results';
import type { Session } from '../../client/connection/session';
import type { Ruleset } from '../../engine/contract/ruleset';
import { agreeing } from '../../engine/store/sides/side-words';
import { percent, plural } from '../../engine/store/words';
import { LeftToTheTable } from '../autopilot/LeftToTheTable';
import { fetchTravellers } from '../backstage/travellers';
import { SideMark } from '../parts/SideMark';
import { Warning } from '../parts/Warning';
import { runnerOf } from './runner';
import { outcomesOf, ResultsBar } from './Shares';
import '../styles/gm/try-it.css';

const RUNS = 100;

interface Props {
  session: Session;
  ruleset: Ruleset;
  onDetails(): void;
}

/** The foot of the script: how fair the scene is. */
export function TryIt({ session, ruleset, onDetails }: Props): JSX.Element {
  const runner = runnerOf(session);
  const [playing, results, error] = [runner.playing.value, runner.results.value, runner.error.value];
  const isStale = !playing && runner.isStale;
  const start = async (): Promise<void> => {
    const arrivals = session.roomStatus.backstage ? await fetchTravellers(session, ruleset) : { travellers: null };
    if ('refused' in arrivals) runner.fail(arrivals.refused);
    else runner.start(RUNS, arrivals);
  };
  const [Icon, words] = playing
    ? [Square, 'Stop']
    : results
      ? [RotateCw, 'Run again']
      : [Play, `Play it ${RUNS} times`];
  return (
    <section class="try-it" aria-label="Try it" data-stale={isStale}>
      <header>
        <h3 class="caps">Try it</h3>
        {playing && <progress aria-label="Runs played" max={playing} value={results?.runs ?? 0} />}
        {isStale && <small role="status">The scene has changed</small>}
        <button type="button" class="scene-add" onClick={() => (playing ? runner.stop() : start())}>
          <Icon size={14} /> {words}
        </button>
      </header>
      <LeftToTheTable ruleset={ruleset} view={session.view} inTrial />
      {error && <Warning>{error}</Warning>}
      {results && <Summary results={results} onDetails={onDetails} />}
    </section>
  );
}

function Summary({ results, onDetails }: { results: Results; onDetails(): void }): JSX.Element {
  const { runs, wins, endings, meanRounds } = results;
  const outcomes = outcomesOf(results);
  const party = outcomes[0]?.name ?? '';
  const [commonest] = endings;
  return (
    <div class="try-it-summary">
      <p class="try-it-headline">
        {party} {agreeing(party, 'win')} <b>{percent(wins.party / runs)}%</b> of {plural(runs, 'run')}
      </p>
      <ResultsBar outcomes={outcomes} />
      <ul>
        {outcomes.map(({ name, label, runs: count, shape, colour }) => (
          <li key={label}>
            {shape && <SideMark shape={shape} colour={colour} />} {name} {count}
          </li>
        ))}
      </ul>
      <p>
        Most often: {commonest?.text.replace(/([^.!?”])$/, '$1.')} Runs last about{' '}
        {plural(Math.round(meanRounds), 'round')}.{' '}
        <button type="button" onClick={onDetails}>
          Why they ended
        </button>
      </p>
    </div>
  );
}
