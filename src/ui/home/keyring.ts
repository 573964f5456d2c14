// The keys that this browser has been given. Without them, a visit to the home page lists nothing.

const HOST = 'hexroad.host';
const TABLE = 'hexroad.table.';
const PLAYER = 'hexroad.player.';

export const fromFragment = (name: string): string | null => new URLSearchParams(location.hash.slice(1)).get(name);

/** Takes the host's key out of the address bar, where the players could read it. */
export function hostKey(): string | null {
  const key = fromFragment('host');
  if (key) {
    localStorage.setItem(HOST, key);
    history.replaceState(null, '', '/');
  }
  return localStorage.getItem(HOST);
}

export function keepTableKey(table: string, key: string): void {
  localStorage.setItem(TABLE + table, key);
}

export function tableKeys(): string[] {
  return Object.entries(localStorage).flatMap(([name, key]) => (name.startsWith(TABLE) ? key : []));
}

export const playerKey = (table: string): string | null => localStorage.getItem(PLAYER + table);

export function keepPlayerKey(table: string, key: string): void {
  localStorage.setItem(PLAYER + table, key);
}

/** A player whose key was withdrawn must be able to join afresh. */
export function forgetPlayerKey(key: string): void {
  for (const [name, held] of Object.entries(localStorage))
    if (name.startsWith(PLAYER) && held === key) localStorage.removeItem(name);
}
