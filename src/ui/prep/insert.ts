import type { Editor } from "obsidian";
import { blockOf, fileNameFor } from "../../index/block";
import { namesakes } from "../../index/candidates";
import { type Kind, languageOf } from "../../index/languages";
import { namesInUse, roster } from "../../index/resolve";
import type { Edit } from "../../markdown/cursor";
import { writeFence } from "../../markdown/fence";
import { insertAt, insertAtEnd } from "../../markdown/insert";
import { type Note, scanNote } from "../../markdown/note";
import { realDie } from "../../play/dice/dice";
import type { Game } from "../../play/game";
import { unusedPath } from "../../play/log/session-notes";
import { freshName } from "../../play/prep/generate";
import { applyEdits } from "../../text/edits";
import { editInEditor } from "../../vault/editors";
import type { Outcome } from "../../vault/writer";
import { makeNotes } from "../log/session-commands";
import type { Services } from "../view/services";

const atCursor = (note: Note, editor: Editor, markdown: string): Edit => ({
  ...insertAt(note, editor.posToOffset(editor.getCursor()), markdown),
  takesCursor: true,
});

/** A working example, about a character of this note where that makes sense. */
export function insertExample(services: Services, game: Game, kind: Kind, editor: Editor, path: string): void {
  services.index.update(path, path ? editor.getValue() : undefined);
  const scope = services.index.scope(path);

  const usual = blockOf(game, "char", path, game.example("char")).name ?? "";
  const another = (): string | undefined =>
    namesakes(scope, game, "char", usual).length > 0 ? freshName(realDie, namesInUse(scope, game)) : undefined;
  const name =
    kind === "char" ? another() : roster(scope, game, "char").find((block) => block.path === path && block.value)?.name;
  const fence = writeFence(languageOf({ game, kind }), game.example(kind, name));
  if (services.notes.editorOf(path) === editor) return void insertInNote(services, path, fence, kind);
  // A canvas card or an embedded section is no note of its own, so only its editor can undo this.
  const note = scanNote(editor.getValue());
  const edits = [atCursor(note, editor, fence)];
  editInEditor(editor, note, { edits, after: scanNote(applyEdits(note.text, edits), note) });
}

/** Adds blocks at the cursor, or at the end of a note that is being read, or with no note open to a new one. */
export async function insertInNote(
  services: Services,
  path: string,
  markdown: string,
  title: string,
): Promise<Pick<Outcome, "saved" | "failure">> {
  const { notes, dispatcher, settings } = services;
  const lookedAt = services.index.scope(path).vault.placeOf(path);
  if (!notes.fileAt(path)) {
    const name = fileNameFor(title) || "Characters";
    const outcome = await makeNotes(services, { lookedAt }, (transaction) => {
      const free = unusedPath(transaction, "", (attempt) => (attempt > 1 ? `${name} ${attempt}` : name));
      transaction.newNotes.push({ path: free, text: `${markdown}\n` });
    });
    const editor = notes.editorOf(outcome.transaction?.newNotes[0]?.path ?? "");
    editor?.setCursor(editor.lastLine());
    return outcome;
  }
  return dispatcher.act({ lookedAt }, ({ noteEdits, takenFrom = path }) => {
    const edit = (note: Note): Edit[] => {
      const editor = notes.editorOf(takenFrom);
      return [editor ? atCursor(note, editor, markdown) : insertAtEnd(note, settings.logHeading, markdown)];
    };
    noteEdits.push({ path: takenFrom, edit, undoable: true });
  });
}
