import { closeSync, openSync, readSync, statSync } from 'node:fs';

const SPEECH = /SPEECH OUTPUT: '(.*)' ?(?:voice=\w+)? ?\{/;
const BRAILLE = /BRAILLE LINE: +'(.*)'/g;
const FOCUS_MOVE = /Changing locusOfFocus from .* to \[(.*)\]/g;
const STOP = 'SPEECH STOPPED';
const EVENT_BEGINS = 'vvvvv PROCESS';
const EVENT_ENDS = '^^^^^ PROCESS';

/** Stands in the speech where Orca stopped talking, and dropped whatever it had queued. */
export const CUT_OFF = '[cut off]';

/** What Orca has logged since this was created. */
export class OrcaLog {
  private readonly start: number;

  constructor(private readonly path: string) {
    this.start = statSync(path).size;
  }

  private text(): string {
    const buffer = Buffer.alloc(statSync(this.path).size - this.start);
    const file = openSync(this.path, 'r');
    readSync(file, buffer, { position: this.start });
    closeSync(file);
    return buffer.toString();
  }

  /** Orca logs text before it is pronounced, so a symbol here may be voiced or skipped. */
  speech(): string {
    const utterances = this.text()
      .split('\n')
      .map((line) => (line.includes(STOP) ? CUT_OFF : SPEECH.exec(line)?.[1]));
    return utterances.join(' ').replace(/\s+/g, ' ').trim();
  }

  /** Each line that a braille display was given, before its translation into dots. */
  braille(): string {
    return [...this.text().matchAll(BRAILLE)]
      .map(([, line]) => line.replace(/ +/g, ' '))
      .join('\n');
  }

  /** The role and name of what Orca last moved to. */
  focus(): string | undefined {
    return [...this.text().matchAll(FOCUS_MOVE)].at(-1)?.[1];
  }

  isHandlingEvent(): boolean {
    const text = this.text();
    return text.lastIndexOf(EVENT_BEGINS) > text.lastIndexOf(EVENT_ENDS);
  }
}
