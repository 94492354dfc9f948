import { expect } from '@playwright/test';
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const SPEECH_SETTINGS = `AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"
`;

/** A private X display, with its own buses and speech server, on which Orca is running. */
export class Desktop {
  private readonly home = fs.mkdtempSync(join(tmpdir(), 'lihyara-orca-'));
  private readonly programs: ChildProcess[] = [];
  private readonly output = this.path('programs.log');
  readonly orcaLog = this.path('orca.log');

  /** Built from nothing, so that no program finds the developer's own desktop. */
  readonly env: Record<string, string> = {
    PATH: process.env.PATH ?? '',
    HOME: this.home,
    TMPDIR: this.home,
    XDG_RUNTIME_DIR: this.home,
    LC_ALL: 'C.UTF-8',
    GSETTINGS_BACKEND: 'memory',
    ACCESSIBILITY_ENABLED: '1',
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${this.path('bus')}`,
    SPEECHD_ADDRESS: `unix_socket:${this.path('speech')}`,
  };

  async start(): Promise<void> {
    const customizations = fs.readFileSync(new URL('orca-customizations.py', import.meta.url));
    this.write('.local/share/orca/orca-customizations.py', customizations);
    // Speech is synthesised and thrown away, so no sound card is needed.
    this.write('.libao', 'default_driver=null\n');
    this.write('.config/speech-dispatcher/speechd.conf', SPEECH_SETTINGS);

    this.run('Xvfb', '-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', '1280x900x24');
    await this.waitFor('The display', () => this.read('display').endsWith('\n'));
    this.env.DISPLAY = `:${this.read('display').trim()}`;

    this.run('dbus-daemon', '--session', `--address=${this.env.DBUS_SESSION_BUS_ADDRESS}`);
    await this.waitFor('D-Bus', () => fs.existsSync(this.path('bus')));

    this.run('/usr/libexec/at-spi-bus-launcher', '--launch-immediately');
    this.run('openbox');
    this.run('speech-dispatcher', '--run-single', '--timeout=0', '-S', this.path('speech'));
    await this.waitFor('The speech server', () => fs.existsSync(this.path('speech')));

    this.run('orca', '--debug-file', this.orcaLog);
    await this.waitFor('Orca', () => this.read('orca.log').includes('SPEECH OUTPUT'));
  }

  async stop(): Promise<void> {
    for (const program of this.programs.toReversed()) await stopGroup(program);
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  private run(command: string, ...args: string[]): void {
    const output = fs.openSync(this.output, 'a');
    const display = fs.openSync(this.path('display'), 'a');
    // Each program leads its own process group, so stopping it also stops its children.
    this.programs.push(
      spawn(command, args, {
        env: this.env,
        detached: true,
        stdio: ['ignore', output, output, display],
      }),
    );
    fs.closeSync(output);
    fs.closeSync(display);
  }

  private async waitFor(what: string, isReady: () => boolean): Promise<void> {
    try {
      await expect.poll(isReady, { timeout: 60_000, intervals: [100] }).toBe(true);
    } catch {
      throw new Error(`${what} did not start.\n${this.read('programs.log')}`);
    }
  }

  private path(name: string): string {
    return join(this.home, name);
  }

  private read(name: string): string {
    return fs.existsSync(this.path(name)) ? fs.readFileSync(this.path(name), 'utf8') : '';
  }

  private write(name: string, content: string | Buffer): void {
    fs.mkdirSync(join(this.path(name), '..'), { recursive: true });
    fs.writeFileSync(this.path(name), content);
  }
}

async function stopGroup(program: ChildProcess): Promise<void> {
  if (!program.pid || program.exitCode !== null || program.signalCode !== null) return;
  process.kill(-program.pid, 'SIGKILL');
  await once(program, 'exit');
}
