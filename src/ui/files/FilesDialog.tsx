import type { JSX } from 'preact';
import type { DialogProps } from '../gm/dialogs';
import { Dialog } from '../parts/Dialog';

export function FilesDialog({ onClose }: DialogProps): JSX.Element {
  return (
    <Dialog title="Checkpoints and files" onClose={onClose}>
      {null}
    </Dialog>
  );
}
