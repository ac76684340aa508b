import fc from "fast-check";
import { expect, test } from "vitest";
import { htmlToText, splitSecrets, textToHTML } from "../../src/rules/common/html.ts";

const SECRET = '<section class="secret" id="s1"><p>É o <section>mordomo</section>.</p></section>';

test("plain text becomes HTML that reads the same", () => {
  expect(textToHTML("a < b & c\r\n\n<b>d</b> &lt;")).toBe("a &lt; b &amp; c<br /><br />&lt;b&gt;d&lt;/b&gt; &amp;lt;");
  expect(textToHTML(`Um "corte" d'água por [[/r 1d6]]`)).toBe(`Um "corte" d'água por [[/r 1d6]]`);
});

test("any plain text survives the way in and out", () => {
  const piece = fc.constantFrom("<", ">", "&", "\n", " ", "a", "lt;", "#39;", "<p>", "<br>", "é", SECRET);
  const text = fc.array(piece).map((pieces) => pieces.join("").trim());
  fc.assert(fc.property(text, (typed) => htmlToText(textToHTML(typed)) === typed));
});

test("the editor's HTML becomes lines, without its secrets", () => {
  const html = `<h2>Maré</h2><p>Um <strong>corte</strong>&#39;&#x21;</p>${SECRET}<ul><li><p>a</p></li><li><p>b</p></li></ul>`;
  expect(htmlToText(html)).toBe("Maré\nUm corte'!\na\nb");
  expect(htmlToText('<section class="secret revealed"><p>Dito</p></section>')).toBe("Dito");
  expect(htmlToText("&constructor; &#99999999; a < b")).toBe("&constructor; &#99999999; a < b");
  expect(splitSecrets('a<section class="secret">b').open).toBe("a");
});

test("a cell that comes back keeps the formatting if it is unchanged, and the secrets always", () => {
  const stored = `<p>Um <em>corte</em></p>${SECRET}`;
  expect(textToHTML("Um corte", stored)).toBe(stored);
  expect(textToHTML("Dois", stored)).toBe(`Dois${SECRET}`);
});
