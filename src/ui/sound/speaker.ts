import { signal } from '@preact/signals';
import { limiterInto } from './limiter';
import { type Sound, secondsOf, synthesise } from './synth';

export const MAX_VOICES = 12;
/** A TV or a wireless speaker is slow to wake, so the output stays open through a short pause. */
const LINGER_MS = 2000;
/** Time for the audio thread to hear of a sound before it is due, in seconds. */
const LEAD = 0.015;
/** A sound that is cut short fades, so as not to click. */
const FADE_MS = 60;
/** How long the output may take to wake. A sound that has not played by then is dropped, and never plays late. */
const WAKING_MS = 400;

/** A sound, and where it is as it begins and ends: -1 is left and 1 is right. */
export interface Voice {
  sound: Sound;
  pan?: readonly [from: number, to: number];
  detune?: number;
}

interface Output {
  context: AudioContext;
  limiter: AudioNode;
  volume: GainNode;
}

/** This page's audio output. It is suspended whenever nothing has played for a moment. */
export class Speaker {
  /** A browser plays nothing until the page has been tapped. */
  readonly isAllowed = signal(false);
  private output: Output | null = null;
  private readonly voices = new Set<GainNode>();
  private level = 1;
  private resting: ReturnType<typeof setTimeout> | undefined;

  /** Asks to play, which succeeds during a tap. */
  allow(): void {
    if (this.isAllowed.peek()) return;
    this.output ??= this.open();
    void this.output.context.resume().then(() => {
      this.isAllowed.value = true;
      this.restSoon();
    });
  }

  /** Has each tap or key ask, until the function that it gives is called. */
  allowOnTap(): () => void {
    const listening = new AbortController();
    for (const type of ['click', 'touchend', 'keydown'])
      addEventListener(type, () => this.allow(), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }

  /** From 0 to 1. It is squared, so that each step of a slider is heard as about the same. */
  setVolume(share: number): void {
    this.level = share ** 2;
    this.output?.volume.gain.setTargetAtTime(this.level, this.output.context.currentTime, 0.02);
  }

  play({ sound, pan = [0, 0], detune }: Voice): void {
    if (!this.output || !this.isAllowed.peek() || sound.length === 0) return;
    const { context, limiter } = this.output;
    const [oldest] = this.voices;
    if (oldest && this.voices.size >= MAX_VOICES) this.end(oldest);
    clearTimeout(this.resting);
    void context.resume();

    const [start, seconds] = [context.currentTime + LEAD, secondsOf(sound)];
    const [voice, panner] = [new GainNode(context), new StereoPannerNode(context, { pan: pan[0] })];
    panner.pan.setValueAtTime(pan[0], start).linearRampToValueAtTime(pan[1], start + seconds);
    panner.connect(voice).connect(limiter);
    synthesise(sound, panner, start, detune);
    this.voices.add(voice);
    setTimeout(() => this.end(voice), seconds * 1000 + WAKING_MS);
  }

  hush(): void {
    for (const voice of this.voices) this.end(voice);
  }

  private open(): Output {
    const context = new AudioContext();
    const volume = new GainNode(context, { gain: this.level });
    volume.connect(context.destination);
    return { context, volume, limiter: limiterInto(volume) };
  }

  private end(voice: GainNode): void {
    if (!this.voices.delete(voice)) return;
    voice.gain.setTargetAtTime(0, voice.context.currentTime, FADE_MS / 5000);
    setTimeout(() => voice.disconnect(), FADE_MS);
    this.restSoon();
  }

  private restSoon(): void {
    clearTimeout(this.resting);
    if (this.voices.size > 0) return;
    this.resting = setTimeout(() => {
      const { context } = this.output as Output;
      // A phone that was locked, or took a call, wants another tap.
      if (context.state !== 'running') this.isAllowed.value = false;
      void context.suspend();
    }, LINGER_MS);
  }
}

export const speaker = new Speaker();
