import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

/** 144 random bits, safe in a URL. */
export const newKey = (): string => randomBytes(18).toString('base64url');

/** Ids are not secret. They are random so that they reveal no order. */
export const newId = (): string => randomBytes(9).toString('base64url');

const digest = (key: string): Buffer => createHash('sha256').update(key).digest();

export const sameKey = (a: string, b: string): boolean => timingSafeEqual(digest(a), digest(b));
