import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { describer } from '../../engine/commands/setup/design';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { DesignVersion, SavedDesign } from '../../protocol/files';
import { useWork, WHEN } from '../files/work';
import { UnitArt } from '../parts/UnitArt';
import type { Garage } from './garage';

const WHERE = { here: ' here', table: ' at another table', home: ' on the home page' };

interface Props {
  garage: Garage;
  design: SavedDesign;
  ruleset: Ruleset;
  house: unknown;
}

/** What a design was before it was changed, here or at another table. */
export function EarlierVersions({ garage, design, ruleset, house }: Props): JSX.Element {
  const [versions, setVersions] = useState<DesignVersion[]>([]);
  const describe = useMemo(() => describer(ruleset, house), [ruleset, house]);
  const work = useWork();
  useEffect(() => {
    void garage.versionsOf(design.id).then((reply) => 'versions' in reply && setVersions(reply.versions));
  }, [garage, design]);
  const bringBack = ({ id }: DesignVersion): unknown =>
    work.run(garage.draftOf(design, ruleset).whenSaved(() => garage.bringBack(design.id, id)));

  // It is there from the start, so that the first edit does not move the fields under the pointer.
  return (
    <details class="bin earlier-versions">
      <summary>Earlier versions ({versions.length})</summary>
      {work.refusal}
      {versions.length === 0 && <small>When a design is changed, the version before is kept here.</small>}
      <ul class="rows designs">
        {versions.map((version) => (
          <li key={version.id}>
            <span class="chip">
              <UnitArt art={version.design.art} colour="steel" width={44} height={32} />
              <span>
                <b>{version.design.name}</b> {describe(version.design)}
              </span>
            </span>
            <small>
              Replaced{WHERE[version.replacedFrom]}, {WHEN.format(version.replacedAt)}
            </small>
            <button type="button" class="small" data-once onClick={() => bringBack(version)}>
              Bring back
            </button>
          </li>
        ))}
      </ul>
    </details>
  );
}
