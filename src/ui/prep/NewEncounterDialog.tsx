import type { JSX } from 'preact';
import type { Session } from '../../client/session';
import type { Rulesets } from '../../engine/ruleset';
import { Dialog } from '../parts/Dialog';

interface Props {
  rulesets: Rulesets;
  /** The table that it joins. With none, it starts one. */
  session?: Session;
  /** A file that was dropped on the page. */
  file?: File;
  onClose(): void;
}

export function NewEncounterDialog({ onClose }: Props): JSX.Element {
  return (
    <Dialog wide title="New encounter" onClose={onClose}>
      {null}
    </Dialog>
  );
}
