// Stored entries as earlier formats laid them out, for comparing with the fixtures of those.

/** Entries with each daily result under its own day, as the first formats have them. */
export const byDay = (entries) =>
  Object.fromEntries(
    Object.entries(entries).flatMap(([key, data]) =>
      key.startsWith('days/')
        ? Object.entries(data).map(([date, [best, onTheDay]]) => [
            `${key.replace('days', 'daily')}-${date}`,
            { best, onTheDay },
          ])
        : [[key, data]],
    ),
  );

/** Entries under the keys of formats 1 and 2, which named neither a daily's course nor a match. */
export const byOldKeys = (entries) =>
  Object.fromEntries(
    Object.entries(entries).map(([key, data]) => [
      key
        .replace(/^(run\/\w+\/daily|day-best\/\w+)[-/].*/, '$1')
        .replace('run/duel/match', 'run/duel/own'),
      data,
    ]),
  );
