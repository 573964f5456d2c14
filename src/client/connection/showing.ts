import type { TableLink } from './session';

/** Which encounter a screen shows, and where. */
export interface Showing {
  encounter: string;
  isBackstage: boolean;
}

export const showingOf = ({ view, roomStatus }: TableLink): Showing => ({
  encounter: view.game.encounter,
  isBackstage: Boolean(roomStatus.backstage),
});
