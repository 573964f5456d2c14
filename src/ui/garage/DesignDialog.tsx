import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { type Lattice, usualLattice } from '../../client/planning/test-drive';
import { sparesIn } from '../../engine/commands/setup/design';
import type { Ruleset } from '../../engine/contract/ruleset';
import { shapeOf } from '../../engine/contract/schema-errors';
import type { SavedDesign } from '../../protocol/files';
import { type Design, designSchema } from '../../world/unit';
import { type FieldPath, Fields } from '../forms/Form';
import { SheetEditor } from '../forms/SheetEditor';
import { TestDrivePictures } from '../forms/TestDrivePictures';
import { Dialog } from '../parts/Dialog';
import { ArtPicker } from './ArtPicker';
import { EarlierVersions } from './EarlierVersions';
import type { Garage } from './garage';

interface Props {
  garage: Garage;
  design: SavedDesign;
  ruleset: Ruleset;
  house: unknown;
  /** The grid and scale that its reach is drawn on, if not the usual ones. */
  lattice?: Lattice;
  /** With this, the form is for a new design, and ends by putting it on the map. */
  onPlace?(design: Design): void;
  onClose(): void;
}

/** Each field is saved as it is left. */
export function DesignDialog({ garage, design, ruleset, house, lattice, onPlace, onClose }: Props): JSX.Element {
  const draft = garage.draftOf(design, ruleset);
  const rename = async (path: FieldPath, name: unknown): Promise<null> => {
    draft.edit(path, name);
    return null;
  };
  // Illegal edits may wait for another day. Legal ones that cannot be saved keep the form open, with the reason.
  const finish = async (): Promise<void> => {
    if (draft.errorsIn().length > 0 || !(await draft.save())) onClose();
  };
  const place = async (): Promise<void> => {
    if (!(await draft.save())) onPlace?.(draft.value);
  };
  const picture = (typed: Design): JSX.Element => (
    <TestDrivePictures {...{ ruleset, house }} lattice={lattice ?? usualLattice(ruleset, house)} design={typed} />
  );
  const versions = <EarlierVersions garage={garage} design={design} ruleset={ruleset} house={house} />;
  const naming = useRef<HTMLDivElement>(null);
  const isNew = onPlace !== undefined;
  useEffect(() => {
    if (isNew) naming.current?.querySelector('input')?.select();
  }, [isNew]);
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
      <SheetEditor isDesign {...{ ruleset, house, draft, spares, picture }} after={versions}>
        <div ref={naming} class="design-name">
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
      </SheetEditor>
      <footer>
        <span class="dim">
          Each change is saved as you make it. Units that are already on a table stay as they are.
        </span>
        <button type="button" class="primary" onClick={isNew ? place : finish}>
          {isNew ? 'Put it on the map' : 'Done'}
        </button>
      </footer>
    </Dialog>
  );
}
