import type { JSX } from 'preact';
import type { SavedRoad } from '../../protocol/roads';
import { useGarage } from '../garage/garage';
import { roadInWords } from './words';

interface Props {
  gmKey: string | null;
  chosen: SavedRoad | undefined;
  onChoose(road: SavedRoad | undefined): void;
}

/** Offers the garage's roads for a new chase. With none there, it takes no room. */
export function RoadField({ gmKey, chosen, onChoose }: Props): JSX.Element | null {
  const roads = useGarage(gmKey).roads();
  if (roads.length === 0 && !chosen) return null;
  return (
    <label class="field">
      <span>Road</span>
      <select
        aria-label="Road"
        value={chosen?.id ?? ''}
        onChange={({ currentTarget }) => onChoose(roads.find(({ id }) => id === currentTarget.value))}
      >
        <option value="">The usual tables</option>
        {roads.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      {chosen && <small>{roadInWords(chosen.road)}</small>}
    </label>
  );
}
