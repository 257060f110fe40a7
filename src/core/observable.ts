/** Tells its listeners that something has changed. They read what it is from its owner. */
export class Observable<News = void> {
  private readonly listeners = new Set<(news: News) => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: (news: News) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  notify(news: News): void {
    for (const listener of [...this.listeners]) listener(news);
  }
}
