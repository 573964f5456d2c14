// The keys that this browser has been given. Without them, a visit to the home page lists nothing.

const HOST = 'hexroad.host';
const TABLE = 'hexroad.table.';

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
