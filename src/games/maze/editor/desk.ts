// The text that the editor works on, with its undo, and when it is stored.
import { BadInput } from '../../../core/bad-input';
import { Observable } from '../../../core/observable';
import { newRunId } from '../../../data/run-ids';
import { allDrafts, draft, isFromFriend, saveDraft, sketchIn } from '../drafts';
import { type Problem, problemsOf } from '../rules/level';
import { readSketch, type Sketch, writeSketch } from '../rules/text';
import { EMPTY_ROOM } from './edits';

interface Version {
  readonly id: string;
  readonly text: string;
}

const UNDO_DEPTH = 200;

export class Desk {
  readonly changed = new Observable();
  /** The last board that could be read, which the text may no longer be. */
  sketch: Sketch = readSketch(EMPTY_ROOM);
  problems: readonly Problem[] = [];
  isReadable = true;

  private readonly past: Version[] = [];
  /** The draft's text as this desk last saw it in storage. */
  private seen?: string;
  private lastGesture?: unknown;

  constructor(private now: Version = { id: newRunId(), text: EMPTY_ROOM }) {
    this.show(now);
  }

  get id(): string {
    return this.now.id;
  }

  get text(): string {
    return this.now.text;
  }

  get isSaved(): boolean {
    return this.seen === this.text;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  /** Changes with the same `gesture` in a row are undone as one. */
  write(text: string, gesture?: unknown): void {
    if (text === this.text) return;
    if (!gesture || gesture !== this.lastGesture) this.remember();
    this.lastGesture = gesture;
    // A level that was kept from a friend stays as it came.
    this.show({ id: isFromFriend(this.id) ? newRunId() : this.id, text });
    this.save();
  }

  draw(sketch: Sketch, gesture?: unknown): void {
    if (sketch !== this.sketch) this.write(writeSketch(sketch), gesture);
  }

  /** Another level becomes a new draft, so that it costs none. It is stored by `save`, or its first edit. */
  begin(text: string): void {
    this.remember();
    this.show({ id: allDrafts().find((one) => one.text === text)?.id ?? newRunId(), text });
  }

  undo(): void {
    const [before, { id }] = [this.past.pop(), this];
    if (!before) return;
    this.lastGesture = undefined;
    this.show(before);
    if (before.id === id) this.save();
  }

  /** A text that is no board at all leaves the draft as it last was. */
  save(): void {
    if (!this.isReadable || this.isSaved) return;
    this.seen = this.text;
    saveDraft(this.id, this.text);
  }

  /** Takes up what another tab has made of this draft. Undo brings ours back. */
  catchUp(): void {
    const text = draft(this.id).read()?.text;
    if (text === undefined || text === this.seen) return;
    this.remember();
    this.show({ id: this.id, text });
  }

  private remember(): void {
    this.lastGesture = undefined;
    if (this.past.push(this.now) > UNDO_DEPTH) this.past.shift();
  }

  private show(version: Version): void {
    const read = sketchIn(version.text);
    this.now = version;
    this.seen = draft(version.id).read()?.text;
    this.isReadable = !(read instanceof BadInput);
    if (read instanceof BadInput) this.problems = [{ words: read.message }];
    else [this.sketch, this.problems] = [read, problemsOf(read)];
    this.changed.notify();
  }
}
