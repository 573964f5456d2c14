import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sparesIn } from '../../engine/commands/design';
import type { Ruleset } from '../../engine/contract/ruleset';
import { shapeOf } from '../../engine/contract/schema-errors';
import type { SavedDesign } from '../../protocol/files';
import { designSchema } from '../../world/unit';
import { type FieldPath, Fields } from '../forms/Form';
import { SheetEditor } from '../forms/SheetEditor';
import { Dialog } from '../parts/Dialog';
import { ArtPicker } from './ArtPicker';
import { EarlierVersions } from './EarlierVersions';
import type { Garage } from './garage';

interface Props {
  garage: Garage;
  design: SavedDesign;
  ruleset: Ruleset;
  house: unknown;
  onClose(): void;
}

/** Each field is saved as it is left. */
export function DesignDialog({ garage, design, ruleset, house, onClose }: Props): JSX.Element {
  const draft = garage.draftOf(design, ruleset);
  const rename = async (path: FieldPath, name: unknown): Promise<null> => {
    draft.edit(path, name);
    return null;
  };
  // Illegal edits may wait for another day. Legal ones that cannot be saved keep the form open, with the reason.
  const finish = async (): Promise<void> => {
    if (draft.errorsIn().length > 0 || !(await draft.save())) onClose();
  };
  const spares = useMemo(
    () =>
      sparesIn(ruleset, [
        design,
        ...garage.kept(ruleset.id, design.game),
        ...garage.kept(ruleset.id),
        ...ruleset.templates,
      ]),
    [garage, design, ruleset],
  );
  return (
    <Dialog wide title={`Edit ${design.name}`} onClose={onClose}>
      <SheetEditor isDesign ruleset={ruleset} house={house} draft={draft} spares={spares}>
        <div class="design-name">
          <Fields
            shape={shapeOf(designSchema)}
            value={draft.value}
            path={[]}
            errorPaths={draft.errorsIn().map(({ path }) => path)}
            onChange={rename}
          />
        </div>
        <ArtPicker
          art={design.art}
          colour="sky"
          gmKey={garage.key}
          onChange={(art) => garage.edit(design.id, [{ kind: 'set', path: ['art'], value: art }])}
        />
        <EarlierVersions garage={garage} design={design} ruleset={ruleset} />
        <hr />
      </SheetEditor>
      <footer>
        <span class="dim">
          Each change is saved as you make it. Units that are already on a table stay as they are.
        </span>
        <button type="button" class="primary" onClick={finish}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
