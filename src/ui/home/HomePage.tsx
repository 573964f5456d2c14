import { MapPlus, Route } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Rulesets, type Starter, startersOf } from '../../engine/contract/ruleset';
import { type Home, type TableSummary, tablePath } from '../../protocol/home';
import type { RoadDesign } from '../../road-tiles/road-rules';
import { GarageButton } from '../garage/GarageButton';
import { HintCard } from '../hints/HintCard';
import { step } from '../hints/progress';
import { Logo } from '../parts/Logo';
import { Warning } from '../parts/Warning';
import type { Choices } from '../prep/encounter-form';
import { MapDrop } from '../prep/MapDrop';
import { NewEncounterDialog } from '../prep/NewEncounterDialog';
import { hostKey, tableKeys } from './keyring';
import { OwnGame } from './OwnGame';
import { post } from './post';
import { SavedTables } from './SavedTables';
import { SetupDialog } from './SetupDialog';
import { StarterPicture } from './StarterPicture';

export function HomePage({ rulesets }: { rulesets: Rulesets }): JSX.Element {
  const [home, setHome] = useState<Home | null>(null);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [settingUp, setSettingUp] = useState<Starter | null>(null);
  const [preparing, setPreparing] = useState<Pick<Choices, 'rules' | 'game'> | null>(null);
  /** It stays so, or deleting the last table would move the list away from the GM who wants it back. */
  const [savedFirst, setSavedFirst] = useState(false);
  const [starting, setStarting] = useState(false);

  const load = async (): Promise<void> => {
    const reply = await post<Home>('/api/home', { keys: tableKeys().slice(-200) });
    setStarting(false);
    if ('refused' in reply) setRefusal(reply.refused);
    else setHome(reply);
    if ('tables' in reply && reply.tables.length > 0) setSavedFirst(true);
  };
  useLayoutEffect(() => {
    void load();
    // Coming back to this page, or pasting the host link into it, does not load it afresh.
    addEventListener('pageshow', ({ persisted }) => persisted && load());
    addEventListener('hashchange', load);
  }, []);

  const start = async (starter: string, setup?: unknown, roadRules?: RoadDesign): Promise<string | null> => {
    setStarting(true);
    const reply = await post<TableSummary>('/api/tables', { starter, setup, roadRules });
    setStarting(!('refused' in reply));
    if ('refused' in reply) return reply.refused;
    location.assign(tablePath(reply.key));
    return null;
  };
  const starters = startersOf(rulesets).sort((a, b) => Number(b.starter.leads ?? 0) - Number(a.starter.leads ?? 0));
  const saved = home && <SavedTables key="saved" home={home} reload={load} />;
  const unable = starting || home?.mayCreate === false;

  return (
    <main class="home">
      <header>
        <Logo size={56} />
        <div>
          <h1>Hexroad</h1>
          <p class="dim">A battle map for vehicles, where every drag is a legal move.</p>
        </div>
        {home && (home.mayCreate || home.tables[0]) && (
          <GarageButton rulesets={rulesets} gmKey={home.mayCreate ? hostKey() : (home.tables[0]?.key ?? null)} />
        )}
      </header>
      {refusal && <Warning>{refusal}</Warning>}
      {home && !home.mayCreate && <Warning>Only the GM’s own computer, or the host link, can start a table.</Warning>}
      {step.value === 'move' && home?.mayCreate !== false && (
        <HintCard title="New here?">
          <p>Pick any fight with a picture. The foes play themselves, and three hints take you through a first turn.</p>
        </HintCard>
      )}

      {savedFirst && saved}

      <h2 class="caps">Start a table</h2>
      {/* It keeps the row's place, or the starters would move from under the pointer. */}
      {!home && <div class="own-game" />}
      {home?.mayCreate &&
        rulesets
          .filter(({ usualMap }) => usualMap)
          .map((ruleset) => <OwnGame key={ruleset.id} ruleset={ruleset} disabled={unable} onChoose={setPreparing} />)}
      <ul class="starters">
        {starters
          .filter(({ starter }) => !starter.setup)
          .map(({ ruleset, starter }) => (
            <li key={starter.id}>
              <StarterPicture ruleset={ruleset} starter={starter} />
              <button type="button" disabled={unable} onClick={() => start(starter.id).then(setRefusal)}>
                {starter.title}
              </button>
              <p class="dim">{starter.blurb}</p>
              <span class="caps">{ruleset.title}</span>
            </li>
          ))}
      </ul>

      <h2 class="caps">Or set up your own</h2>
      <div class="own-setups">
        <button type="button" class="action" disabled={unable} onClick={() => setPreparing({})}>
          <MapPlus size={22} />
          <span>
            <b>New encounter</b> Blank ground, a generated map, or a map of your own.
          </span>
        </button>
        {starters
          .filter(({ starter }) => starter.setup)
          .map(({ starter }) => (
            <button
              key={starter.id}
              type="button"
              class="action"
              disabled={unable}
              onClick={() => setSettingUp(starter)}
            >
              <Route size={22} />
              <span>
                <b>{starter.title}</b> {starter.blurb}
              </span>
            </button>
          ))}
      </div>
      {settingUp?.setup && (
        <SetupDialog
          title={settingUp.title}
          setup={settingUp.setup}
          onStart={(values, road) => start(settingUp.id, values, road)}
          onClose={() => setSettingUp(null)}
        />
      )}

      <MapDrop rulesets={rulesets} />
      {preparing && <NewEncounterDialog rulesets={rulesets} chosen={preparing} onClose={() => setPreparing(null)} />}

      {!savedFirst && saved}
    </main>
  );
}
