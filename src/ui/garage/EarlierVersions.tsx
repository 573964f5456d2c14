import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { describer } from '../../engine/commands/design';
import type { Ruleset } from '../../engine/contract/ruleset';
import type { DesignVersion, SavedDesign } from '../../protocol/files';
import { useWork, WHEN } from '../files/work';
import { UnitArt } from '../parts/UnitArt';
import type { Garage } from './garage';

const WHERE = { here: '', table: ' at another table', home: ' on the home page' };

interface Props {
  garage: Garage;
  design: SavedDesign;
  ruleset: Ruleset;
}

/** What a design was before it was changed, here or at another table. */
export function EarlierVersions({ garage, design, ruleset }: Props): JSX.Element | null {
  const [versions, setVersions] = useState<DesignVersion[]>([]);
  const describe = useMemo(() => describer(ruleset), [ruleset]);
  const work = useWork();
  useEffect(() => {
    void garage.versionsOf(design.id).then((reply) => 'versions' in reply && setVersions(reply.versions));
  }, [garage, design]);
  const bringBack = ({ id }: DesignVersion): unknown =>
    work.run(garage.draftOf(design, ruleset).whenSaved(() => garage.bringBack(design.id, id)));

  if (versions.length === 0) return null;
  return (
    <details class="bin earlier-versions">
      <summary>Earlier versions ({versions.length})</summary>
      {work.refusal}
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
