export const PIECES = ['bridge', 'tunnel', 'roadblock', 'crossing', 'broken-span'] as const;
export type Piece = (typeof PIECES)[number];

export const PIECE_NAMES: Record<Piece, string> = {
  bridge: 'Bridge',
  tunnel: 'Tunnel',
  roadblock: 'Roadblock',
  crossing: 'Level crossing',
  'broken-span': 'Broken span',
};

export const isPiece = (id: string): id is Piece => Object.hasOwn(PIECE_NAMES, id);
