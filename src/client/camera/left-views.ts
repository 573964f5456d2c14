import type { Viewport } from '../../geometry/viewport';
import type { Showing } from '../connection/showing';
import type { Camera } from './camera';

/** The table has one place, so an encounter that is shown again opens on whoever has arrived. */
const keyOf = ({ encounter, isBackstage }: Showing): string | null => (isBackstage ? encounter : null);

/** Where the camera was left, at the table and in each encounter backstage. */
export class LeftViews {
  private readonly views = new Map<string | null, { encounter: string; viewport: Viewport; chosenZoom: number }>();

  constructor(private readonly camera: Camera) {}

  leave(showing: Showing): void {
    const { viewport, chosenZoom } = this.camera;
    this.views.set(keyOf(showing), { encounter: showing.encounter, viewport: viewport.peek(), chosenZoom });
  }

  /** False if it has not been there. */
  returnTo(showing: Showing): boolean {
    const { camera } = this;
    const left = this.views.get(keyOf(showing));
    if (left?.encounter !== showing.encounter) return false;
    camera.hold();
    camera.chosenZoom = left.chosenZoom;
    camera.viewport.value = { ...camera.viewport.peek(), centre: left.viewport.centre, zoom: left.viewport.zoom };
    return true;
  }
}
