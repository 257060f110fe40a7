// The figures of docs/performance.md. `npm run bench -- steps leaks` measures only those named.
import '../size';
import { closeRig } from '../rig';
import { baselines } from './baselines';
import { brush } from './brush';
import { coldStart, games } from './cold-start';
import { importing } from './importing';
import { levelList } from './level-list';
import { audits } from './lighthouse';
import { longRuns } from './long-runs';
import { response } from './response';
import { steps } from './steps';
import { idling, leaks } from './upkeep';
import { friends, veteran } from './veteran';

const BENCHES = {
  start: coldStart,
  games,
  runs: longRuns,
  importing,
  veteran,
  friends,
  levels: levelList,
  steps,
  idling,
  response,
  brush,
  leaks,
  lighthouse: audits,
};
const named = process.argv.slice(2);

for (const [name, bench] of Object.entries(BENCHES)) {
  if (named.length === 0 || named.includes(name)) await bench();
}
await Promise.all([closeRig(), baselines.stop()]);
