/** The editing surface inside `<prose-mirror>`: real ProseMirror, with a small part of Foundry's schema and menu. */
import { baseKeymap, lift, toggleMark, wrapIn } from "prosemirror-commands";
import { history, redo, undo } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import { DOMParser, DOMSerializer, Schema, type NodeSpec } from "prosemirror-model";
import { marks, nodes } from "prosemirror-schema-basic";
import { bulletList, listItem, orderedList, splitListItem, wrapInList } from "prosemirror-schema-list";
import { EditorState, type Command } from "prosemirror-state";
import { EditorView } from "prosemirror-view";
import { randomID } from "../../common/objects.ts";
import { el, iconButton, parseHTML } from "../apps/dom.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { t } from "../apps/text.ts";
import { fromUuid } from "../documents/uuid.ts";

const secret: NodeSpec = {
  attrs: { id: { default: null }, revealed: { default: false } },
  content: "block+",
  group: "block",
  defining: true,
  parseDOM: [{ tag: "section.secret", getAttrs: (dom) => ({ id: dom.id, revealed: dom.matches(".revealed") }) }],
  toDOM: ({ attrs }) => ["section", { class: attrs.revealed ? "secret revealed" : "secret", id: attrs.id }, 0],
};

const schema = new Schema({
  nodes: {
    ...nodes,
    secret,
    bullet_list: { ...bulletList, content: "list_item+", group: "block" },
    ordered_list: { ...orderedList, content: "list_item+", group: "block" },
    list_item: { ...listItem, content: "paragraph block*" },
  },
  marks,
});

const toggleSecret: Command = (state, dispatch) => {
  const isSecret = state.selection.$from.node(-1)?.type === schema.nodes.secret;
  return (isSecret ? lift : wrapIn(schema.nodes.secret, { id: `secret-${randomID()}` }))(state, dispatch);
};

const bold = toggleMark(schema.marks.strong);
const italic = toggleMark(schema.marks.em);

const lineBreak: Command = (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(schema.nodes.hard_break.create()));
  return true;
};

/** A document dropped on the editor becomes a link to it. */
function handleDrop(view: EditorView, event: DragEvent): boolean {
  const { uuid } = TextEditor.getDragEventData(event);
  if (typeof uuid !== "string") return false;
  event.stopPropagation();
  const at = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos;
  void fromUuid(uuid).then((dropped) => dropped && view.dispatch(view.state.tr.insertText(dropped.link, at)));
  return true;
}

export function serialize({ state }: EditorView): string {
  const isEmpty = state.doc.eq(schema.node("doc", null, schema.node("paragraph")));
  return isEmpty ? "" : el("div", {}, DOMSerializer.fromSchema(schema).serializeFragment(state.doc.content)).innerHTML;
}

/** Fills `host` with a menu and an editable copy of `html`. */
export function mountEditor(host: HTMLElement, html: string, save: () => void): EditorView {
  const saveCommand: Command = () => (save(), true);
  const keys = {
    "Mod-b": bold,
    "Mod-i": italic,
    "Mod-s": saveCommand,
    "Mod-z": undo,
    "Mod-y": redo,
    "Shift-Enter": lineBreak,
    Enter: splitListItem(schema.nodes.list_item),
  };
  const state = EditorState.create({
    doc: DOMParser.fromSchema(schema).parse(parseHTML(html)),
    plugins: [history(), keymap(keys), keymap(baseKeymap)],
  });
  const mount = el("div", { class: "editor-content" });
  const attributes = { role: "textbox", "aria-multiline": "true", "aria-label": t("Editor.text") };
  const view = new EditorView({ mount }, { state, attributes, handleDrop });
  const commands: [action: string, icon: string, command: Command][] = [
    ["bold", "bold", bold],
    ["italic", "italic", italic],
    ["bullet-list", "list-ul", wrapInList(schema.nodes.bullet_list)],
    ["secret", "eye-slash", toggleSecret],
    ["save", "floppy-disk", saveCommand],
  ];
  const items = commands.map(([action, icon, command]) => {
    const button = iconButton(icon, t(`Editor.${action}`), { "data-action": action });
    button.addEventListener("click", (event) => {
      event.stopPropagation();
      view.focus();
      command(view.state, view.dispatch);
    });
    return el("li", {}, button);
  });
  host.replaceChildren(el("menu", { class: "editor-menu" }, ...items), el("div", { class: "editor-container" }, mount));
  return view;
}
