import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeFormat2 } from '../../src/core/links/format-2';
import { findCode } from '../../src/core/links/finding';
import { decodeRun, encodeRun } from '../../src/core/links/links';
import links from '../fixtures/links-2.json';
import { decodeWithRules, lastState, runs, RULEBOOK } from './helpers';

test('any run on any level survives, in letters, digits and single hyphens with no long stretch', () => {
  const levels = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.constant('#@ .$\n'.repeat(99)),
  );
  fc.assert(
    fc.property(runs, levels, ({ game: plain, run }, level) => {
      const game = { ...plain, takesLevel: true };
      const code = encodeRun(game, { ...run, level });
      expect(code).toMatch(/^2(-[a-zA-Z0-9]{1,240})+$/);
      expect(decodeRun([game], findCode(`See #/replay/${code}-it is good`)).run).toEqual({
        ...run,
        level,
      });
    }),
  );
});

test.each(links)('the recorded link of $game gives its result', ({ code, level, score, steps }) => {
  const { game, run } = decodeRun(
    RULEBOOK.map((game) => ({ ...game, takesLevel: true })),
    code,
  );
  expect([run.level, run.steps, game.score(lastState(game, run))]).toEqual([level, steps, score]);
  const tape = run.moves + (run.idle ? run.idle.toString(36) : '');
  expect(writeFormat2({ ...run, tape }, game)).toBe(code.slice(0, -8));
});

test("a sender's name travels inside the checksum, and leaves the run as it is", () => {
  fc.assert(
    fc.property(runs, fc.string({ unit: 'binary', minLength: 1 }), ({ game, run }, sender) => {
      const code = encodeRun(game, run, sender);
      expect(code).toMatch(/^2(-[a-zA-Z0-9]{1,240})+$/);
      expect(decodeWithRules(code)).toEqual({ game, run, sender });
      expect(() => decodeRun(RULEBOOK, code.replace(/-N-(?!.*-N-)/, '-N-x'))).toThrow('changed');
    }),
  );
});
