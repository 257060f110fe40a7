/** A week of dailies, with room to spare. */
const REMEMBERED = 16;

/**
 * A maker of courses that remembers its latest ones. One course is started many times over: for its
 * ghosts, its replay, and each friend's link that holds a run on it.
 */
export function remembered<Kind extends string, Course>(
  make: (kind: Kind, seed: number) => Course,
): (kind: Kind, seed: number) => Course {
  const recent = new Map<string, Course>();
  return (kind, seed) => {
    const key = `${kind} ${seed}`;
    const course = recent.get(key) ?? make(kind, seed);
    recent.delete(key);
    recent.set(key, course);
    if (recent.size > REMEMBERED) recent.delete(recent.keys().next().value!);
    return course;
  };
}
