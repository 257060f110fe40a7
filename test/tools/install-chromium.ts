import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium';

if (!findChromium()) {
  const isDebian =
    existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
  const command =
    isDebian && process.getuid?.() === 0
      ? 'apt-get update && apt-get install -y chromium-headless-shell'
      : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium found. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: 'inherit' });
}

if (!findChromium()) {
  console.error(
    'The browser tests need Chrome or Chromium. Install one (on Debian: sudo apt-get install ' +
      'chromium), and put it on PATH or set CHROME_PATH to its executable.',
  );
  process.exit(1);
}
