import { Copy, Download, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { describer, designOf } from '../../engine/commands/setup/design';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { Reader } from '../../engine/store/state';
import type { SavedDesign } from '../../protocol/files';
import type { Design } from '../../world/unit';
import type { Work } from '../files/work';
import { IconButton } from '../parts/IconButton';
import { Bin } from './Bin';
import { Chip } from './Chip';
import { type Garage, noteOn } from './garage';

interface Props {
  garage: Garage;
  ruleset: Ruleset;
  house: unknown;
  /** The id of the game whose designs these are. */
  game?: string;
  /** The table that the garage was opened from, if it plays these rules. */
  table?: Reader;
  work: Work;
  onEdit(id: string | null): void;
}

/** The designs of a game, or those that belong to none, and the ways to make another. */
export function Designs({ garage, ruleset, house, game, table, work, onEdit }: Props): JSX.Element {
  const [removed, setRemoved] = useState<string | null>(null);
  const describe = useMemo(() => describer(ruleset, house), [ruleset, house]);
  const own = game ? garage.kept(ruleset.id) : [];

  const add = (from: Design): ReturnType<Garage['add']> => garage.add(ruleset.id, from, game);
  const create = async (from: Design): Promise<void> => onEdit((await work.run(add(from)))?.id ?? null);
  const copy = async (design: SavedDesign): Promise<void> =>
    onEdit((await work.run(garage.draftOf(design, ruleset).whenSaved(add)))?.id ?? null);
  const download = (design: SavedDesign): unknown =>
    work.run(garage.draftOf(design, ruleset).whenSaved(({ name }) => garage.export(design.id, name)));
  const remove = async ({ id }: SavedDesign): Promise<void> =>
    setRemoved((await work.run(garage.setDeleted(id, true))) && id);

  return (
    <>
      <ul class="rows designs" aria-label={game ? 'Its designs' : 'Your designs'}>
        {garage.kept(ruleset.id, game).map((design) => (
          <li key={design.id}>
            <Chip design={design} note={noteOn(design, describe)} colour="sky" onClick={() => onEdit(design.id)} />
            <button type="button" class="small" aria-label={`Edit ${design.name}`} onClick={() => onEdit(design.id)}>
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
      <Bin
        title="Deleted"
        deleted={garage.deleted(ruleset.id, game)}
        latest={removed}
        onRestore={(id) => work.run(garage.setDeleted(id, false))}
      />
      <section class="unit-group" aria-label="Ready-made">
        <h3 class="caps">Make a new one, starting from</h3>
        {(ruleset.templatesFor?.(house) ?? ruleset.templates).map((each) => (
          <Chip key={each.id} design={each} note={each.description} colour="steel" onClick={() => create(each)} />
        ))}
        {own.map((each) => (
          <Chip key={each.id} design={each} note={describe(each)} colour="sky" onClick={() => copy(each)} />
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
    </>
  );
}
