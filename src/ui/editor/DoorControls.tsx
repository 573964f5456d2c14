import { DoorClosed, DoorOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Board } from '../../client/board';
import { changeDoor, swing } from '../../client/tools/edit/doors';
import { type Feature, isDoor, isRubble } from '../../world/feature';

/** The GM's say over a door: open or shut, locked, secret. */
export function DoorControls({
  board: { link },
  feature,
}: {
  board: Pick<Board, 'link'>;
  feature: Feature;
}): JSX.Element | null {
  if (!isDoor(feature) || isRubble(feature)) return null;
  const toggle = (field: 'locked' | 'secret', label: string, title: string): JSX.Element => (
    <label class="check" title={title}>
      <input
        type="checkbox"
        checked={!!feature[field]}
        onChange={({ currentTarget: { checked } }) =>
          changeDoor(link, feature, { [field]: checked, ...(checked && feature.open && { open: false }) })
        }
      />
      {label}
    </label>
  );
  return (
    <div class="button-row door-controls">
      <button type="button" class="small" onClick={() => swing(link, feature)}>
        {feature.open ? <DoorClosed size={16} /> : <DoorOpen size={16} />} {feature.open ? 'Shut it' : 'Open it'}
      </button>
      {toggle('locked', 'Locked', 'Players learn this only by trying it')}
      {toggle('secret', 'Secret', 'Players see only wall, until it is opened or this is cleared')}
    </div>
  );
}
