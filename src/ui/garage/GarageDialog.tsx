import { Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Ruleset, Rulesets } from '../../engine/contract/ruleset';
import { refuse } from '../../engine/store/refusal';
import type { Reader } from '../../engine/store/state';
import { fetchPicturesAs } from '../../render/fetch-picture';
import { DropTaker, FileButton } from '../files/buttons';
import { useWork } from '../files/work';
import { Dialog } from '../parts/Dialog';
import { Warning } from '../parts/Warning';
import { DesignDialog } from './DesignDialog';
import { Designs } from './Designs';
import { GameDialog } from './GameDialog';
import { Games } from './Games';
import { useGarage } from './garage';
import { Roads } from './Roads';

interface Props {
  rulesets: Rulesets;
  /** The host's, or a GM's. */
  gmKey: string | null;
  /** The table that it was opened from. */
  view?: Reader;
  /** One that was dropped on the page, to be imported. */
  file?: File;
  onClose(): void;
}

/** In place of a ruleset's id, for the page of roads. */
const ROADS = '';

export function GarageDialog({ rulesets, gmKey, view, file, onClose }: Props): JSX.Element {
  const garage = useGarage(gmKey);
  const [rules, setRules] = useState(view?.game.ruleset);
  const [editing, setEditing] = useState<string | null>(null);
  const [editingGame, setEditingGame] = useState<string | null>(null);
  const work = useWork();
  const ruleset = rulesets.find(({ id }) => id === rules) ?? (rulesets[0] as Ruleset);
  const showsRoads = rules === ROADS;
  const table = view?.game.ruleset === ruleset.id ? view : undefined;
  const house = table?.game.house ?? ruleset.defaultHouse;
  const games = garage.games(ruleset);
  const hasGames = games.length > 0 || garage.deletedGames(ruleset.id).length > 0;
  const [open, game] = [garage.find(editing), games.find(({ id }) => id === editingGame)];

  const importAll = async (files: File[]): Promise<object> => {
    const reasons = [];
    for (const file of files) {
      const reply = await garage.import(file);
      if ('refused' in reply) reasons.push(`${file.name}: ${reply.refused}`);
      else setRules('road' in reply ? ROADS : reply.ruleset);
    }
    return reasons.length > 0 ? refuse(reasons.join(' ')) : {};
  };
  useLayoutEffect(() => {
    // On the home page no table has set it.
    fetchPicturesAs(gmKey);
    if (file) void work.run(importAll([file]));
  }, []);

  return (
    <>
      <Dialog wide title="Garage" onClose={onClose}>
        <div class="garage-bar">
          <fieldset class="segmented" aria-label="Rules">
            {rulesets.map(({ id, title }) => (
              <button
                key={id}
                type="button"
                aria-pressed={!showsRoads && id === ruleset.id}
                onClick={() => setRules(id)}
              >
                {title} {garage.kept(id).length > 0 && <small>{garage.kept(id).length}</small>}
              </button>
            ))}
            <button type="button" aria-pressed={showsRoads} onClick={() => setRules(ROADS)}>
              Roads {garage.roads().length > 0 && <small>{garage.roads().length}</small>}
            </button>
          </fieldset>
          <FileButton
            label="Vehicle, game and road files"
            multiple
            disabled={work.busy}
            onFiles={(files) => work.run(importAll(files))}
          >
            <Upload size={16} /> Import
          </FileButton>
        </div>
        {garage.trouble.value && <Warning>{garage.trouble.value}</Warning>}
        {work.refusal}
        {showsRoads && <Roads garage={garage} work={work} />}
        {!showsRoads && hasGames && (
          <>
            <Games garage={garage} ruleset={ruleset} work={work} onEdit={setEditingGame} />
            <h3 class="caps">Designs for any table</h3>
          </>
        )}
        {!showsRoads && garage.kept(ruleset.id).length === 0 && (
          <p class="dim">Nothing here yet for these rules. What you make is kept for all of your tables.</p>
        )}
        {!showsRoads && <Designs {...{ garage, ruleset, house, table, work }} onEdit={setEditing} />}
      </Dialog>
      {!open && <DropTaker onFile={(dropped) => work.run(importAll([dropped]))} />}
      {game && (
        <GameDialog
          {...{ garage, game, ruleset, table }}
          onEditDesign={setEditing}
          onClose={() => setEditingGame(null)}
        />
      )}
      {open && (
        <DesignDialog
          lattice={open.game ? undefined : table?.scene}
          key={open.id}
          garage={garage}
          design={open}
          ruleset={ruleset}
          house={game?.house ?? house}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
