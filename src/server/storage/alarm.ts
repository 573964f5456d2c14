import type { StorageAlarm } from '../../protocol/room';

/** What every GM must be told about the data folder. */
export class Alarm {
  /** Called soon after a change, and never inside the write that met the trouble. */
  onChange = (): void => {};
  private stoppage: string | null = null;
  private warning: string | null = null;

  get current(): StorageAlarm | null {
    const text = this.stoppage ?? this.warning;
    return text === null ? null : { text, stopped: this.stoppage !== null };
  }

  /** Why nothing can be saved. Returns whether that is news. */
  setStoppage(text: string | null): boolean {
    if (text === this.stoppage) return false;
    this.stoppage = text;
    setImmediate(() => this.onChange());
    return true;
  }

  /** Trouble that play can go on with. */
  setWarning(text: string | null): void {
    if (text === this.warning) return;
    this.warning = text;
    setImmediate(() => this.onChange());
  }
}
