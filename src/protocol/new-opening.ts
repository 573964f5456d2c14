import { chaseOpening } from '../chase/setup';
import type { Opening } from '../engine/contract/ruleset';
import { generateMap } from '../world/generate';
import { featuresOf } from '../world/pictures/floor-plan';
import { scaleFor } from '../world/scene';
import { withSky } from '../world/sky';
import type { MapUpload, NewEncounter } from './prep';

type Wanted = Omit<NewEncounter, 'table' | 'rules'>;
type Upload = Pick<MapUpload, 'picture' | 'plan'>;

/** What a new encounter opens with. The browser previews it, and the server makes it again. */
export function newOpening(wanted: Wanted, upload?: Upload): Opening {
  const opening = openingByDay(wanted, upload);
  return { ...opening, scene: withSky(opening.scene, wanted.sky) };
}

function openingByDay({ name, grid, measure, map, ...wanted }: Wanted, upload?: Upload): Opening {
  const setting = measure ? { grid, scale: scaleFor(measure), measure } : { grid, scale: wanted.scale };
  const plain = { name: name ?? (upload ? 'Imported map' : 'Open ground'), ...setting, seed: 1 };
  switch (map.kind) {
    case 'blank':
      return { scene: { ...plain, width: map.width, height: map.height, ground: map.ground }, features: [], units: [] };
    case 'generated': {
      const made = generateMap({ ...map, ...setting });
      return { ...made, scene: { ...made.scene, name: name ?? made.scene.name }, units: [] };
    }
    case 'road': {
      const made = chaseOpening(name ?? 'Open road', { ...map, seed: null, riders: [], pursuers: [] }, []);
      return measure ? { ...made, scene: { ...made.scene, measure } } : made;
    }
    case 'file': {
      const { box, unclosed } = map;
      const backdrop = upload?.picture && { backdrop: { id: upload.picture.id, pixels: upload.picture.pixels, box } };
      return {
        scene: { ...plain, width: box.right, height: box.bottom, ground: 'scrub', ...backdrop },
        features: upload?.plan ? featuresOf(upload.plan, box, unclosed) : [],
        units: [],
      };
    }
  }
}
