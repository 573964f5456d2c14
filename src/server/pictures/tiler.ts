import { constants, setPriority } from 'node:os';
import sharp from 'sharp';
import { TILE_OVERLAP, TILE_SIDE } from '../../world/pictures/pyramid';
import { PARTS, TILE_JPEG, VOID } from './layout';

// A program of its own, which `cutPicture` runs in a picture's folder. It writes the small picture and the tiles.

setPriority(constants.priority.PRIORITY_LOW);

const picture = sharp(PARTS.original, { failOn: 'error', autoOrient: true });
const small = picture
  .clone()
  .resize(TILE_SIDE, TILE_SIDE, { fit: 'inside', withoutEnlargement: true })
  .webp({ quality: 90 });
const tiles = picture
  .clone()
  .flatten({ background: VOID })
  .jpeg(TILE_JPEG)
  .tile({ size: TILE_SIDE, overlap: TILE_OVERLAP, depth: 'onetile' });
await Promise.all([small.toFile(PARTS.small), tiles.toFile('tiles.dz')]);
