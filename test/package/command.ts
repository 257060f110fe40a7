import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

export const run = (program: string, ...args: string[]) =>
  spawnSync(process.execPath, [program, ...args], { encoding: 'utf8', timeout: 30_000 });

/** Starts the command on a free port, for the length of a test, and gives the address that it prints. */
export async function start(program: string, ...args: string[]) {
  const server = spawn(process.execPath, [program, '--port', '0', ...args], {
    cwd: '/',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  const [output] = await once(server.stdout, 'data');
  return /http:\S+/.exec(String(output))![0];
}
