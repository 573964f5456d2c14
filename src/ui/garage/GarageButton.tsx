import { Warehouse } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fetchPicturesAs } from '../../render/fetch-picture';
import { GarageDialog } from './GarageDialog';

export function GarageButton(props: Omit<ComponentProps<typeof GarageDialog>, 'onClose'>): JSX.Element {
  const [open, setOpen] = useState(false);
  const show = (): void => {
    // On the home page no table has set it.
    fetchPicturesAs(props.gmKey);
    setOpen(true);
  };
  return (
    <>
      <button type="button" class="garage-button" onClick={show}>
        <Warehouse size={18} /> Garage
      </button>
      {open && <GarageDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
