import type { JSX } from 'preact';
import { capitalised } from '../../../engine/store/words';
import { Named } from './Subject';

interface Props {
  /** What each is called, such as "gate". */
  noun: string;
  areas: readonly string[];
  least?: number;
  most: number;
  onChange(change: (areas: readonly string[]) => string[]): unknown;
}

/** Areas in order. Each one's list can also add another after it, or take it out. */
export function AreaList({ noun, areas, least = 1, most, onChange }: Props): JSX.Element {
  return (
    <>
      {areas.map((id, n) => {
        const add = { label: `Add a ${noun} after this`, run: () => onChange((now) => now.toSpliced(n + 1, 0, '')) };
        const remove = { label: `Take this ${noun} out`, run: () => onChange((now) => now.toSpliced(n, 1)) };
        return (
          <Named
            key={n}
            label={`${capitalised(noun)} ${n + 1}`}
            kind="area"
            id={id}
            comma={n < areas.length - 1}
            others={[...(areas.length < most ? [add] : []), ...(areas.length > least ? [remove] : [])]}
            onChoose={(area) => onChange((now) => now.toSpliced(n, 1, area))}
          />
        );
      })}
    </>
  );
}
