type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

interface Options {
  dtypes?: Record<string, string>;
  disabled?: boolean;
  readonly?: boolean;
}

const isField = (element: Element): element is Field =>
  element.matches(":is(input, select, textarea, prose-mirror)[name]");

function cast(value: unknown, dtype: string | undefined): unknown {
  if (Array.isArray(value)) return value.map((entry) => cast(entry, dtype));
  if (value === null || dtype === undefined || dtype === "String") return value;
  if (dtype === "Boolean") return value !== "false" && Boolean(value);
  if (dtype === "Number") return value === "" || value === "null" ? null : Number(value);
  if (dtype === "JSON") return JSON.parse(String(value));
  throw new Error(`The practice table has no data-dtype "${dtype}".`);
}

function read(field: Field, dtype = field.dataset.dtype): unknown {
  if ("selectedOptions" in field && field.multiple) {
    return cast(
      Array.from(field.selectedOptions, (option) => option.value),
      dtype,
    );
  }
  if ("checked" in field && field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return cast(field.checked ? field.value : null, dtype);
  }
  if (field.type === "number" || field.type === "range") return cast(field.value, dtype ?? "Number");
  return cast(field.value.trim(), dtype);
}

/** A form's values, typed: numbers, booleans, null for a cleared number, and a list where a name repeats. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { dtypes = {}, disabled = false, readonly = true }: Options = {}) {
    super();
    const fields = [...form.elements].filter(isField);
    for (const field of fields) {
      const { name } = field;
      if (!name || name in this.object) continue;
      if ((!disabled && field.matches(":disabled")) || (!readonly && field.matches("[readonly]"))) continue;
      const namesakes = fields.filter((other) => other.name === name);
      if (field.type === "radio") {
        const chosen = namesakes.find((radio) => radio.matches(":checked"));
        this.#put(name, chosen ? read(chosen, dtypes[name]) : null);
      } else {
        const values = namesakes.map((other) => read(other, dtypes[name]));
        this.#put(name, values.length > 1 ? values : values[0]);
      }
    }
    for (const element of form.querySelectorAll<HTMLElement>("[data-edit]")) {
      const name = element.dataset.edit ?? "";
      if (name in this.object) continue;
      this.#put(name, element.tagName === "IMG" ? element.getAttribute("src") : element.innerHTML.trim());
    }
  }

  #put(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, Array.isArray(value) ? JSON.stringify(value) : String(value));
  }
}
