import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { expect, test } from "vitest";

/**
 * Finds each `{{name}}` that Handlebars would give to a helper of that name. Helpers are shared by every package in a
 * world, so a module that registers `min` or `count` would change what we show. `{{this.name}}` is always the value.
 */
class BareNames extends Handlebars.Visitor {
  found: string[] = [];
  #blockParams: string[] = [];

  override Program(program: hbs.AST.Program): void {
    const outer = this.#blockParams;
    this.#blockParams = [...outer, ...(program.blockParams ?? [])];
    super.Program(program);
    this.#blockParams = outer;
  }

  override MustacheStatement(node: hbs.AST.MustacheStatement): void {
    this.#check(node);
  }

  override BlockStatement(node: hbs.AST.BlockStatement): void {
    this.#check(node);
    super.BlockStatement(node);
  }

  #check({ path, params, hash }: hbs.AST.MustacheStatement | hbs.AST.BlockStatement): void {
    const name = "original" in path ? String(path.original) : "";
    const isBare = /^@?[\w-]+$/.test(name) && name !== "this" && params.length === 0 && !hash;
    if (isBare && !name.startsWith("fl-") && !this.#blockParams.includes(name)) this.found.push(name);
  }
}

function bareNames(source: string): string[] {
  const visitor = new BareNames();
  visitor.accept(Handlebars.parse(source));
  return visitor.found;
}

test("the check finds a bare name wherever a helper could take it", () => {
  const source = "{{min}} {{this.max}} {{a.b}} {{#each rows as |row|}}{{row}} {{{sum}}} {{@index}} {{../c}}{{/each}}";
  expect(bareNames(source)).toEqual(["min", "sum", "@index"]);
});

test("no template has a value that a module's helper could replace: write {{this.name}}", () => {
  const files = readdirSync("templates", { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".hbs"));
  const found = files.flatMap((file) =>
    bareNames(readFileSync(`templates/${file}`, "utf8")).map((name) => `${file}: {{${name}}}`),
  );
  expect(files.length).toBeGreaterThan(0);
  expect(found).toEqual([]);
});
