// How a picture is kept on disk. The server and the tiler's process both read this.

/** In the data folder. It holds a folder for each picture, whose name starts with the picture's id. */
export const PICTURES = 'pictures';

export const pictureIdOfFolder = (name: string): string | undefined => /^([0-9a-f]{64})-/.exec(name)?.[1];

/** What a picture's folder holds. libvips names the folder of tiles. */
export const PARTS = { original: 'original', small: 'small.webp', tiles: 'tiles_files' };

/** A tile's name is `level/column_row`. */
export const tilePart = (name?: string): string => `${PARTS.tiles}/${name}.jpeg`;

/** The colour of unexplored ground, which also shows where a map's picture is transparent. */
export const VOID = '#141B23';
export const TILE_JPEG = { quality: 88, chromaSubsampling: '4:4:4' };
