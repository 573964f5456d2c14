import { snapshotOf } from '../../engine/commands/encounters/rewind';
import type { Ruleset } from '../../engine/contract/ruleset';
import { glowOf } from '../../engine/space/light';
import { roadOf } from '../../engine/space/scenery';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { TABLE_SEAT } from '../../engine/store/seat';
import { type Reader, State } from '../../engine/store/state';
import { viewOf } from '../../engine/visibility/projection';
import { boxAround } from '../../geometry/polygon';
import { releaseCanvas } from '../../render/canvas';
import { fixedGround, roadGround } from '../../render/ground';
import { loadLooks } from '../../render/lands/looks';
import { Beams, skyPaintOf } from '../../render/light';
import { paintPoster } from '../../render/poster';
import { loadPieceArt } from '../../render/road/piece-art';
import { tileOutline } from '../../road-tiles/lattice';
import { landsOf } from '../../world/lands/land';
import { boundsOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { zoneMapOf } from '../../world/zone-map';
import { fogOverlayOf } from '../map/overlays/fog-overlay';
import { wearOf } from '../map/overlays/wear';

/** The whole map with its units, from the GM's view. Without `secrets`, it holds only what the table screen shows. */
export async function mapPicture(live: Reader, ruleset: Ruleset, secrets: boolean): Promise<Blob | Refusal> {
  // Play goes on while it is painted.
  const state = new State(snapshotOf(live));
  const view = secrets ? state : viewOf({ seat: TABLE_SEAT, ruleset, state });
  const { scene } = view;
  await loadLooks(landsOf(scene));
  if (scene.route) await loadPieceArt();
  const road = roadOf(view);
  const zones = ruleset.zoned ? zoneMapOf(scene, view.all('feature')) : null;
  const sky = skyPaintOf(view);
  const glowOfToken = (id: string) => glowOf(view, ruleset, view.get('unit', id) as Unit);
  const canvas = await paintPoster({
    box: road ? boxAround(view.all('tile').flatMap(({ at }) => tileOutline(at, road.pitch))) : boundsOf(scene),
    ground: road ? roadGround(scene, road, sky) : fixedGround(scene, view.all('feature'), !ruleset.zoned, sky),
    beamsOf: (tokens) =>
      new Beams().of(
        view,
        tokens.map((token) => ({ ...token, glow: glowOfToken(token.id) })),
      ),
    fogOverlay: fogOverlayOf(view, secrets),
    zones: zones?.zones.map((zone) => ({ ...zone, heart: zones.heartOf(zone) })) ?? [],
    annotations: view.all('annotation'),
    units: view
      .all('unit')
      .filter(({ present }) => present)
      .toSorted((a, b) => a.pose.altitude - b.pose.altitude)
      .map((unit) => ({
        ...unit,
        name: unit.name + (unit.hidden ? ' (hidden)' : unit.fogged ? ' (unseen)' : ''),
        ...wearOf(ruleset, unit, ruleset.card(view, unit)),
        alpha: unit.hidden || unit.fogged ? 0.55 : 1,
      })),
  });
  if (!canvas) return refuse('The pictures on the map could not be fetched. Is Hexroad still running?');
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  releaseCanvas(canvas);
  return png ?? refuse('This browser has too little memory to make the picture.');
}
