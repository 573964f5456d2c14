import { type Signal, signal } from '@preact/signals';
import { fetchPicture } from './fetch-picture';

// An image cannot send a key, so a token that the server paints is fetched first, and shown from memory.

const RETRY_MS = 5000;

interface Token {
  url: Signal<string | null>;
  loaded: Promise<string | null>;
}

const tokens = new Map<string, Token>();

/** Its URL is null until it has come. One that does not come is asked for again when it is next wanted. */
export function ownToken(path: string): Token {
  const known = tokens.get(path);
  if (known) return known;
  const url = signal<string | null>(null);
  const arrive = (blob: Blob | null): string | null => {
    if (blob) url.value = URL.createObjectURL(blob);
    else setTimeout(() => tokens.delete(path), RETRY_MS);
    return url.peek();
  };
  const token = { url, loaded: fetchPicture(path).then(arrive, () => arrive(null)) };
  tokens.set(path, token);
  return token;
}
