import { Warehouse } from 'lucide-preact';
import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GarageDialog } from './GarageDialog';

export function GarageButton(props: Omit<ComponentProps<typeof GarageDialog>, 'onClose'>): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="garage-button" onClick={() => setOpen(true)}>
        <Warehouse size={18} /> Garage
      </button>
      {open && <GarageDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
