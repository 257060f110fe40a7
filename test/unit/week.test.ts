import { expect, test } from 'vitest';
import { FIRST_WEEK, weekdayOf } from '../../src/core/week';
import { shiftDay } from '../../src/data/day';
import { info } from '../../src/games/feathers/info';
import { range } from './helpers';

test('the weekday agrees with the calendar, across leap years and centuries', () => {
  const days = ['1999-12-01', '2026-01-01', '2099-12-01'].flatMap((first) =>
    range(1500).map((ahead) => shiftDay(first, ahead)),
  );
  expect(days.filter((day) => weekdayOf(day) !== (new Date(day).getUTCDay() + 6) % 7)).toEqual([]);
});

test('the first week begins on Monday 2026-12-28', () => {
  expect([FIRST_WEEK, weekdayOf(FIRST_WEEK)]).toEqual(['2026-12-28', 0]);
});

const optionsInWeek = (monday) =>
  range(7).map((ahead) => info.dailyOptions(shiftDay(monday, ahead)));

test('each day has its kind of Feathers, and up to 2027-01-01 also the course of earlier releases', () => {
  expect(optionsInWeek(FIRST_WEEK)).toEqual([
    [{ course: 'hop' }, {}],
    [{ course: 'hand' }, {}],
    [{ course: 'wind' }, {}],
    [{ course: 'refill' }, {}],
    [{ course: 'sweep' }, {}],
    [{}],
    [{ course: 'storm' }],
  ]);
});

test.each(['2027-01-04', '2028-02-28'])('in the week of %s each day has one course', (monday) => {
  expect(optionsInWeek(monday)).toEqual([
    [{ course: 'hop' }],
    [{ course: 'hand' }],
    [{ course: 'wind' }],
    [{ course: 'refill' }],
    [{ course: 'sweep' }],
    [{}],
    [{ course: 'storm' }],
  ]);
});

test('earlier days keep the classic course of Feathers', () => {
  for (const back of range(14))
    expect(info.dailyOptions(shiftDay('2026-12-27', -back))).toEqual([{}]);
});
