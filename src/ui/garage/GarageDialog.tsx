import { Copy, Download, Trash2, Upload } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describer, designOf } from '../../engine/commands/design';
import type { Ruleset, Rulesets } from '../../engine/contract/ruleset';
import { refuse } from '../../engine/store/refusal';
import type { Reader } from '../../engine/store/state';
import type { SavedDesign } from '../../protocol/files';
import type { Design } from '../../world/unit';
import { DropTaker, FileButton } from '../files/buttons';
import { useWork } from '../files/work';
import { Dialog } from '../parts/Dialog';
import { IconButton } from '../parts/IconButton';
import { Warning } from '../parts/Warning';
import { Chip } from './Chip';
import { DesignDialog } from './DesignDialog';
import { noteOn, useGarage } from './garage';

interface Props {
  rulesets: Rulesets;
  /** The host's, or a GM's. */
  gmKey: string | null;
  /** The table that it was opened from. */
  view?: Reader;
  onClose(): void;
}

export function GarageDialog({ rulesets, gmKey, view, onClose }: Props): JSX.Element {
  const garage = useGarage(gmKey);
  const [rules, setRules] = useState(view?.game.ruleset);
  const [editing, setEditing] = useState<string | null>(null);
  const [binOpen, setBinOpen] = useState(false);
  const work = useWork();
  const ruleset = rulesets.find(({ id }) => id === rules) ?? (rulesets[0] as Ruleset);
  const describe = useMemo(() => describer(ruleset), [ruleset]);
  const table = view?.game.ruleset === ruleset.id ? view : undefined;
  const house = table?.game.house ?? ruleset.defaultHouse;
  const [kept, deleted, open] = [garage.kept(ruleset.id), garage.deleted(ruleset.id), garage.find(editing)];

  const create = async (from: Design): Promise<void> =>
    setEditing((await work.run(garage.add(ruleset.id, from)))?.id ?? null);
  const copy = async (design: SavedDesign): Promise<void> => {
    const adding = garage.draftOf(design, ruleset).whenSaved((stored) => garage.add(ruleset.id, stored));
    setEditing((await work.run(adding))?.id ?? null);
  };
  const download = (design: SavedDesign): unknown =>
    work.run(garage.draftOf(design, ruleset).whenSaved(({ name }) => garage.export(design.id, name)));
  const remove = async ({ id }: SavedDesign): Promise<void> =>
    setBinOpen((await work.run(garage.setDeleted(id, true))) !== null);
  const importAll = async (files: File[]): Promise<object> => {
    const reasons = [];
    for (const file of files) {
      const reply = await garage.import(file);
      if ('refused' in reply) reasons.push(`${file.name}: ${reply.refused}`);
      else setRules(reply.ruleset);
    }
    return reasons.length > 0 ? refuse(reasons.join(' ')) : {};
  };

  return (
    <>
      <Dialog wide title="Garage" onClose={onClose}>
        <div class="garage-bar">
          <fieldset class="segmented" aria-label="Rules">
            {rulesets.map(({ id, title }) => (
              <button key={id} type="button" aria-pressed={id === ruleset.id} onClick={() => setRules(id)}>
                {title} {garage.kept(id).length > 0 && <small>{garage.kept(id).length}</small>}
              </button>
            ))}
          </fieldset>
          <FileButton
            label="Vehicle files"
            multiple
            disabled={work.busy}
            onFiles={(files) => work.run(importAll(files))}
          >
            <Upload size={16} /> Import
          </FileButton>
        </div>
        {garage.trouble.value && <Warning>{garage.trouble.value}</Warning>}
        {work.refusal}
        {kept.length === 0 && (
          <p class="dim">Nothing here yet for these rules. What you make is kept for all of your tables.</p>
        )}
        <ul class="rows designs" aria-label="Your designs">
          {kept.map((design) => (
            <li key={design.id}>
              <Chip
                design={design}
                note={noteOn(design, describe)}
                colour="sky"
                onClick={() => setEditing(design.id)}
              />
              <button
                type="button"
                class="small"
                aria-label={`Edit ${design.name}`}
                onClick={() => setEditing(design.id)}
              >
                Edit
              </button>
              <IconButton label={`Copy ${design.name}`} once onClick={() => copy(design)}>
                <Copy size={18} />
              </IconButton>
              <IconButton label={`Export ${design.name}`} onClick={() => download(design)}>
                <Download size={18} />
              </IconButton>
              <IconButton label={`Delete ${design.name}`} once onClick={() => remove(design)}>
                <Trash2 size={18} />
              </IconButton>
            </li>
          ))}
        </ul>
        {deleted.length > 0 && (
          <details class="bin" open={binOpen} onToggle={({ currentTarget }) => setBinOpen(currentTarget.open)}>
            <summary>Deleted ({deleted.length})</summary>
            <ul class="rows">
              {deleted.map(({ id, name }) => (
                <li key={id}>
                  <b>{name}</b>
                  <button
                    type="button"
                    class="small"
                    aria-label={`Restore ${name}`}
                    data-once
                    onClick={() => work.run(garage.setDeleted(id, false))}
                  >
                    Restore
                  </button>
                </li>
              ))}
            </ul>
          </details>
        )}
        <section class="unit-group" aria-label="Ready-made">
          <h3 class="caps">Make a new one, starting from</h3>
          {ruleset.templates.map((each) => (
            <Chip key={each.id} design={each} note={each.description} colour="steel" onClick={() => create(each)} />
          ))}
        </section>
        {table && table.all('unit').length > 0 && (
          <section class="unit-group" aria-label="On this table">
            <h3 class="caps">Or keep one from this table, as it stands</h3>
            {table.all('unit').map((unit) => (
              <Chip
                key={unit.id}
                design={unit}
                note={ruleset.card(table, unit).subtitle}
                colour={unit.colour}
                onClick={() => create(designOf(ruleset, unit))}
              />
            ))}
          </section>
        )}
      </Dialog>
      {!open && <DropTaker onFile={(file) => work.run(importAll([file]))} />}
      {open && (
        <DesignDialog
          key={open.id}
          garage={garage}
          design={open}
          ruleset={ruleset}
          house={house}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
