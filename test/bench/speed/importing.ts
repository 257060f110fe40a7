import { setTimeout as pause } from 'node:timers/promises';
import { Player } from '../../e2e/player';
import { busyTime, newPlayer, site } from '../rig';

const YEAR = Array.from({ length: 365 }, (_, back) => new Date(Date.now() - back * 86_400_000))
  .flatMap((date) =>
    ['snake', 'feast', 'flappy'].map((game) => `daily/${game}/${date.toISOString().slice(0, 10)}`),
  )
  .map((key) => [key, { best: 10, onTheDay: true }]);

/** What a year of daily games, imported in one tab, costs another that rests on the menu. */
export async function importing() {
  const resting = await newPlayer();
  const other = await Player.at(await resting.page.context().newPage(), site.url, {
    freeze: false,
  });
  await Promise.all([resting.open('#/'), other.open('#/settings')]);
  const file = { app: 'ascii-arcade', format: 2, entries: Object.fromEntries(YEAR) };
  const busy = await busyTime(resting, async () => {
    await other.page.locator('input[type=file]').setInputFiles({
      name: 'year.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(file)),
    });
    await resting.text('Streak 365').waitFor();
    await pause(1000);
  });
  console.log(`A year's import keeps another tab busy for ${busy.toFixed(0)} ms (limit 1,000)`);
  await resting.page.close();
}
