import type { z } from 'zod';
import { type Refusal, refuse } from '../../engine/store/refusal';
import { visitSchema } from '../../protocol/encounters';
import { gestureSchema } from '../../protocol/gesture';
import { commandMessageSchema, MAX_MESSAGE_BYTES, preferencesSchema, type Reply } from '../../protocol/messages';
import { replayRequestSchema } from '../../protocol/replay';
import { roomCommandSchema } from '../../protocol/room';
import { refuseShape, TOO_LONG } from '../failure';
import { rateLimiterOf } from '../limits';
import type { Screen } from './connection';
import type { Room } from './room';

type Handler = (message: unknown) => Reply | Promise<Reply>;

function checked<Message>(schema: z.ZodType<Message>, handle: (message: Message) => ReturnType<Handler>): Handler {
  return (message) => {
    const { data, error } = schema.safeParse(message);
    return error ? refuseShape(error) : handle(data);
  };
}

/** Checks each message from one screen for its rate, size and shape, and hands it to the room. */
export function inboxOf(room: Room, screen: Screen): (event: unknown, parts: unknown[]) => ReturnType<Handler> {
  const [spendCommand, spendGesture] = [rateLimiterOf('commands'), rateLimiterOf('gestures')];
  const handlers = new Map<unknown, Handler>([
    ['command', checked(commandMessageSchema, (message) => room.command(screen, message))],
    ['preferences', checked(preferencesSchema, (message) => room.prefer(screen, message))],
    ['commandRoom', checked(roomCommandSchema, (message) => room.applyRoomCommand(screen, message))],
    ['replay', checked(replayRequestSchema, (message) => room.controlReplay(screen, message))],
    ['visit', checked(visitSchema, (message) => room.visit(screen, message))],
    ['gesture', checked(gestureSchema, (message) => room.gesture(screen, message))],
  ]);

  return (event, parts) => {
    const [message] = parts;
    // Retracting a gesture is not rate-limited: a refused retraction would leave the gesture on every screen.
    const takesBack = (message as { value?: unknown } | null | undefined)?.value === null;
    const tooFast = event === 'gesture' ? !takesBack && spendGesture() : spendCommand();
    if (tooFast) return tooFast;
    const handle = handlers.get(event);
    if (!handle) return refuse('Hexroad does not know that kind of message.');
    if (screen.preview) return refuse('A preview can only watch.');
    if (parts.length !== 1) return refuse(`That message must have one part, not ${parts.length}.`);
    return refuseSize(message) ?? handle(message);
  };
}

function refuseSize(message: unknown): Refusal | null {
  try {
    return Buffer.byteLength(JSON.stringify(message)) > MAX_MESSAGE_BYTES ? TOO_LONG : null;
  } catch {
    return refuse('That message is nested too deeply.');
  }
}
