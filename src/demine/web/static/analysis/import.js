// Bringing a position in: by pasting, by dropping, or from a dialog. The backend does the reading.

/** @import {Editor} from "./editor.js" */

import { ask } from "../backend.js";
import { openDialog } from "../ui/dialog.js";
import { button, field, h, isForControl } from "../ui/dom.js";
import { notify, notifyRefusal } from "../ui/notices.js";
import { chooseFile } from "../ui/sharing.js";
import { fromDiagram } from "./address.js";

const MOST_BYTES = 1 << 20;

/** Takes pastes and drops anywhere on the page, and gives the button for the dialog. @param {Editor} editor */
export function acceptImports(editor) {
  /** @param {Blob} content */
  const load = (content) => read(editor, content).catch(notifyRefusal);
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    const text = data?.getData("text/plain");
    const content = data?.files[0] ?? (text && !isForControl(event) ? new Blob([text]) : null);
    if (!content) return;
    event.preventDefault();
    document.querySelector("dialog")?.close();
    load(content);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
  return button("Import", () => openImportDialog(load));
}

/** @param {Editor} editor @param {Blob} content */
async function read(editor, content) {
  if (content.size > MOST_BYTES) {
    notify(`That is larger than the limit of ${MOST_BYTES >> 20} MiB.`);
    return;
  }
  const { position, notes } = await ask("analysis/read", { data: await toBase64(content) });
  editor.change(fromDiagram(position));
  notify([`Read a ${position.grid[0].length}×${position.grid.length} board.`, ...notes].join(" "));
}

/** A phone has no other way to paste. @param {(content: Blob) => void} load */
function openImportDialog(load) {
  const text = h("textarea", {
    rows: 8,
    spellcheck: "false",
    autofocus: true,
    placeholder: "3 mines\nxxxx\n121x",
  });
  /** @param {Blob} content */
  const finish = (content) => {
    dialog.close();
    load(content);
  };
  const dialog = openDialog(
    "Import a position",
    field("Paste a board, in any format that demine reads", text),
    h(
      "div",
      { class: "row" },
      button("Read it", () => finish(new Blob([text.value])), { class: "primary" }),
      button("Choose a file", () => chooseFile(finish)),
    ),
  );
}

/** @param {Blob} content */
async function toBase64(content) {
  const bytes = new Uint8Array(await content.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
