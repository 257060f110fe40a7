// Undo and Redo, of what the editor shows and of the drafts that it has stored or deleted.
import { bestOnLevel, draft, removeDraft, saveDraft } from '../drafts';

/** What to go back to: the view, and the text of each draft concerned, or undefined for no draft. */
interface Step<View> {
  readonly view: View;
  readonly drafts: Map<string, string | undefined>;
}

export const storedText = (id: string): string | undefined => draft(id).read()?.text;

const hasResult = (id: string): boolean => bestOnLevel(storedText(id) ?? '') !== undefined;

export class UndoStack<View extends { readonly id: string; readonly text: string }> {
  /** Whether the last draft that was stored will outlast the page. */
  isPersisted = true;

  private readonly steps: Record<'undo' | 'redo', Step<View>[]> = { undo: [], redo: [] };
  /** For each deleted draft, what brings it back. */
  private readonly restorers = new Map<string, () => void>();

  can(way: 'undo' | 'redo'): boolean {
    return this.steps[way].length > 0;
  }

  /** Begins a step. Undo will show `view` again, and store `text` as its draft. */
  beginStep(view: View, text = storedText(view.id)): void {
    this.steps.undo.push({ view, drafts: new Map([[view.id, text]]) });
    this.steps.redo = [];
  }

  /** Stores a draft, or deletes it, as part of the latest step. */
  store(id: string, text: string | undefined): void {
    const drafts = this.steps.undo.at(-1)?.drafts;
    if (drafts && !drafts.has(id)) drafts.set(id, storedText(id));
    this.put(id, text);
  }

  /** Takes one step away from the view `from`, and returns the view to show. */
  go(way: 'undo' | 'redo', from: View): View {
    const step = this.steps[way].pop();
    if (!step) return from;
    const drafts = new Map([from.id, ...step.drafts.keys()].map((id) => [id, storedText(id)]));
    this.steps[way === 'undo' ? 'redo' : 'undo'].push({ view: from, drafts });
    for (const [id, text] of step.drafts) {
      // Undoing the step that made a draft would also delete a level that has been finished since.
      const isSpared = way === 'undo' && text === undefined && hasResult(id);
      if (!isSpared) this.put(id, text);
      else if (id === step.view.id) this.put(id, step.view.text);
    }
    return step.view;
  }

  private put(id: string, text: string | undefined): void {
    if (text === storedText(id)) return;
    if (text === undefined) {
      this.restorers.set(id, removeDraft(id));
      return;
    }
    this.restorers.get(id)?.();
    this.restorers.delete(id);
    this.isPersisted = saveDraft(id, text);
  }
}
