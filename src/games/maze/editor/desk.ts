// The draft that the editor works on, the text that is being typed over it, and when each is stored.
import { Observable } from '../../../core/observable';
import { newId } from '../../../data/order';
import { allDrafts, isFromFriend } from '../drafts';
import { type Problem, problemsIn } from '../rules/level';
import { boardIn, boardTextOf, type NamedBoard, readBoard, writeBoard } from '../rules/text';
import { EMPTY_ROOM } from './edits';
import { storedText, UndoStack } from './undo-stack';

/** Text that is kept apart from the draft, because half-way through typing it may be anything. */
export interface Typed {
  readonly text: string;
  /** Whether it began in place of the draft's text, and so is another level. */
  readonly isAnother: boolean;
}

interface Version {
  readonly id: string;
  /** The draft's text. A level that was only started from is not stored until it is used. */
  readonly text: string;
  readonly typed?: Typed;
}

const newDraft = (text = EMPTY_ROOM): Version => ({ id: newId(), text });

/** The same for two texts of one level, however each was typed. */
function tidied(text: string): string {
  const board = boardIn(text);
  return board ? writeBoard(board) : text;
}

const isLevel = (text: string): boolean => problemsIn(text).length === 0;

/** Typed text may not take a draft's place if that would cut its board down, or give it a fault. */
function damages(draft: string, text: string): boolean {
  const size = (one: string): number => boardIn(one)?.cells.length ?? 0;
  return size(text) < size(draft) || (isLevel(draft) && !isLevel(text));
}

export class Desk {
  readonly changed = new Observable();
  /** The typed board if there is one, or else the draft's. */
  board: NamedBoard = readBoard(EMPTY_ROOM);
  problems: readonly Problem[] = [];
  /** What the last change did that the board does not show. */
  news?: 'copied' | 'deleted';

  private readonly history = new UndoStack<Version>();
  private lastGesture?: string;

  constructor(private current = newDraft()) {
    this.show(current);
  }

  get id(): string {
    return this.current.id;
  }

  get draftText(): string {
    return this.current.text;
  }

  get typed(): Typed | undefined {
    return this.current.typed;
  }

  get text(): string {
    return this.typed?.text ?? this.draftText;
  }

  /** Whether the text on show is a board, with faults or without. */
  get hasBoard(): boolean {
    return boardIn(this.text) !== undefined;
  }

  get isStored(): boolean {
    return storedText(this.id) !== undefined;
  }

  /** Whether what was last stored will outlast the page. */
  get isPersisted(): boolean {
    return this.history.isPersisted;
  }

  can(action: 'undo' | 'redo' | 'delete'): boolean {
    return action === 'delete' ? this.isStored && !this.typed?.isAnother : this.history.can(action);
  }

  /** Stores a changed board or name. Changes with the same `gesture` in a row are undone as one. */
  draw(board: NamedBoard, gesture?: string): void {
    const text = writeBoard(board);
    if (text === writeBoard(this.board)) return;
    this.beginStep(gesture);
    // Beside typed text that is no board, it was the draft that was drawn on.
    if (!this.hasBoard) this.current = { id: this.id, text: this.draftText };
    this.store(text);
  }

  /** Takes the whole text of the field, and stores nothing. */
  type({ text, isAnother }: Typed, gesture?: string): void {
    this.beginStep(gesture);
    const typed = { text, isAnother: isAnother || Boolean(this.typed?.isAnother) };
    this.show({ ...this.current, typed: text === this.draftText ? undefined : typed });
  }

  /** Ends a spell of typing. The text is stored if it is a level. */
  settle(): void {
    this.lastGesture = undefined;
    if (this.typed && this.problems.length === 0) this.store(this.text);
  }

  /** Stores a typed board even if it has faults, for when the player leaves it. */
  putAway(): void {
    this.lastGesture = undefined;
    if (this.typed && this.hasBoard) this.store(this.text);
  }

  /** Stores the level on show, for playing it. */
  save(): void {
    this.store(this.text);
  }

  /** Takes in text that was pasted or opened, as another level. */
  takeIn(text: string): void {
    this.putAway();
    this.type({ text: tidied(text), isAnother: true });
    this.settle();
  }

  startFrom(text: string): void {
    this.putAway();
    this.beginStep();
    this.show(newDraft(text));
  }

  delete(): void {
    if (!this.can('delete')) return;
    this.beginStep();
    this.history.store(this.id, undefined);
    this.show(newDraft(), 'deleted');
  }

  go(way: 'undo' | 'redo'): void {
    this.lastGesture = undefined;
    this.show(this.history.go(way, this.current));
  }

  /** Takes up what another tab has made of this draft. Undo brings ours back. */
  catchUp(): void {
    const text = storedText(this.id);
    if (text === undefined || text === this.draftText) return;
    this.lastGesture = undefined;
    this.history.beginStep(this.current, this.draftText);
    this.show({ id: this.id, text, typed: this.typed && { ...this.typed, isAnother: true } });
  }

  private beginStep(gesture?: string): void {
    if (!gesture || gesture !== this.lastGesture) this.history.beginStep(this.current);
    this.lastGesture = gesture;
  }

  /** Whether the draft has to stay as it is, so that `text` needs one of its own. */
  private mustKeepDraft(text: string): boolean {
    if (!this.isStored) return false;
    if (isFromFriend(this.id) && boardTextOf(text) !== boardTextOf(this.draftText)) return true;
    return this.typed !== undefined && damages(this.draftText, text);
  }

  private store(text: string): void {
    const isAnother = this.typed?.isAnother;
    const isCopy = !isAnother && this.mustKeepDraft(text);
    const isUnchanged = !this.isStored && text === this.draftText;
    const wanted = tidied(text);
    const twin =
      isAnother || isCopy || isUnchanged
        ? allDrafts().find((one) => tidied(one.text) === wanted)
        : undefined;
    const version = twin ?? { id: isAnother || isCopy ? newId() : this.id, text };
    this.history.store(version.id, version.text);
    this.show({ id: version.id, text: version.text }, isCopy ? 'copied' : undefined);
  }

  private show(version: Version, news?: Desk['news']): void {
    this.current = version;
    this.news = news;
    this.board = boardIn(this.text) ?? boardIn(this.draftText) ?? this.board;
    this.problems = problemsIn(this.text);
    this.changed.notify();
  }
}
