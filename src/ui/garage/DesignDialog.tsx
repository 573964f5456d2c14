import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { sparesIn } from '../../engine/design';
import { shapeOf } from '../../engine/fault';
import type { Ruleset } from '../../engine/ruleset';
import type { Parked } from '../../protocol/files';
import { type Design, designSchema } from '../../world/unit';
import { Dialog } from '../parts/Dialog';
import { withEdits } from '../parts/draft';
import { Fields } from '../parts/Form';
import { SheetEditor } from '../parts/SheetEditor';
import { ArtPicker } from './ArtPicker';
import type { Garage } from './garage';

interface Props {
  garage: Garage;
  design: Parked;
  ruleset: Ruleset;
  house: unknown;
  onClose(): void;
}

/** Each field is saved as it is left. */
export function DesignDialog({ garage, design, ruleset, house, onClose }: Props): JSX.Element {
  const save = async (changesTo: (design: Design) => Partial<Design>): Promise<string | null> => {
    const reply = await garage.change(design.id, changesTo);
    return 'refused' in reply ? reply.refused : null;
  };
  const spares = useMemo(
    () => sparesIn(ruleset, [design, ...garage.kept(ruleset.id), ...ruleset.templates]),
    [garage, design, ruleset],
  );
  return (
    <Dialog wide title={`Edit ${design.name}`} onClose={onClose}>
      <SheetEditor
        ruleset={ruleset}
        house={house}
        sheet={design.sheet}
        draftKey={design.id}
        spares={spares}
        onChange={(_, __, edits) => save(({ sheet }) => ({ sheet: withEdits(sheet, edits) }))}
      >
        <div class="design-name">
          <Fields
            shape={shapeOf(designSchema)}
            value={design}
            path={[]}
            onChange={(_, name) => save(() => ({ name: name as string }))}
          />
        </div>
        <ArtPicker
          art={design.art}
          colour="sky"
          gmKey={garage.key}
          onChange={(art) => garage.change(design.id, () => ({ art }))}
        />
        <hr />
      </SheetEditor>
      <footer>
        <span class="dim">
          Each change is saved as you make it. Units that are already on a table stay as they are.
        </span>
        <button type="button" class="primary" onClick={onClose}>
          Done
        </button>
      </footer>
    </Dialog>
  );
}
