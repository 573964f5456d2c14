import { Check, Warehouse } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../client/board';
import { designOf } from '../../engine/commands/setup/design';
import type { Unit } from '../../world/unit';
import { useWork } from '../files/work';
import type { FormState } from '../forms/draft';
import { fromFragment } from '../home/keyring';
import { ArtPicker } from './ArtPicker';
import { useGarage } from './garage';

interface Props {
  board: Pick<Board, 'link' | 'ruleset'>;
  unit: Unit;
  /** Of its sheet. */
  draft: FormState;
}

/** For a unit on the table: its picture, and a way to keep it for other tables. */
export function UnitLooks({ board: { link, ruleset }, unit, draft }: Props): JSX.Element {
  const garage = useGarage(fromFragment('key'));
  const [keptAs, setKeptAs] = useState<string | null>(null);
  const work = useWork();
  const keep = async (): Promise<void> => {
    const adding = draft.whenSaved(({ sheet }) => garage.add(ruleset.id, designOf(ruleset, { ...unit, sheet })));
    setKeptAs((await work.run(adding))?.name ?? null);
  };
  return (
    <>
      <ArtPicker
        art={unit.art}
        colour={unit.colour}
        gmKey={garage.key}
        onChange={(value) =>
          link.send({ type: 'edit', subject: { kind: 'profile', id: unit.id }, path: ['art'], value })
        }
      />
      <div class="button-row keep-row">
        <button type="button" data-once disabled={work.busy} onClick={keep}>
          <Warehouse size={16} /> Keep in the garage
        </button>
        <span role="status" class="good">
          {keptAs && (
            <>
              <Check size={16} /> Kept as {keptAs}
            </>
          )}
        </span>
      </div>
      {work.refusal}
    </>
  );
}
