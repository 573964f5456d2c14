let key: string | null = null;

/** Sets the key that this page asks for pictures with. */
export function fetchPicturesAs(seatOrHostKey: string | null): void {
  key = seatOrHostKey;
}

/** Null if the server has none for this seat. The key goes in a header, so that no picture's address gives it away. */
export async function fetchPicture(path: string): Promise<Blob | null> {
  const response = await fetch(path, { headers: key ? { Authorization: `Bearer ${key}` } : {} });
  return response.ok ? response.blob() : null;
}
