/** Part of the app's code did not arrive: the network is away, or a release has replaced it. */
export class NotFetched extends Error {}

/** Tells a failure to fetch code apart from a fault in it. */
export function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  return loading.catch((cause: unknown) => {
    throw new NotFetched('Code did not load', { cause });
  });
}
