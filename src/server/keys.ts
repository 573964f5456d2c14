import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';

/** 144 random bits, safe in a URL. */
export const newKey = (): string => randomBytes(18).toString('base64url');

/** Ids are not secret. They are random so that they reveal no order. */
export const newId = (): string => randomBytes(9).toString('base64url');

/** Without 0, O, 1, I and L, which are mistaken for each other. */
const LEGIBLE = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

/** Short enough to type. It holds only 39 bits, so guesses at it are limited. */
export const newInvitation = (): string => Array.from({ length: 8 }, () => LEGIBLE[randomInt(LEGIBLE.length)]).join('');

export const invitationIn = (typed: string): string => typed.replaceAll(/[\s-]/g, '').toUpperCase();

const digest = (key: string): Buffer => createHash('sha256').update(key).digest();

export const sameKey = (a: string, b: string): boolean => timingSafeEqual(digest(a), digest(b));
