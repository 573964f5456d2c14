// How a picture is kept on disk. The server and the tiler's process both read this.

/** What a picture's folder holds. libvips names the folder of tiles. */
export const PARTS = { original: 'original', small: 'small.webp', tiles: 'tiles_files' };

/** The colour of unexplored ground, which also shows where a map's picture is transparent. */
export const VOID = '#141B23';
export const TILE_JPEG = { quality: 88, chromaSubsampling: '4:4:4' };
