import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { strict } from "../../tools/table/client/core/namespaces.ts";
import { isNewerVersion, mergeObject } from "../../tools/table/client/core/utils.ts";
import * as fields from "../../tools/table/client/data/fields.ts";
import { DataModel } from "../../tools/table/client/data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "../../tools/table/client/data/operators.ts";
import { applyPatch, diffPatch } from "../../tools/table/common/patch.ts";

const { ArrayField, BooleanField, NumberField, SchemaField, SetField, StringField, TypedObjectField } = fields;

describe("a field", () => {
  test.each([
    [new NumberField(), undefined, undefined],
    [new NumberField({ required: true }), undefined, null],
    [new NumberField({ integer: true, max: 5 }), "7.2", 5],
    [new NumberField({ nullable: false, initial: 3 }), null, 3],
    [new StringField(), undefined, undefined],
    [new StringField({ required: true }), undefined, ""],
    [new StringField(), " a ", "a"],
    [new BooleanField(), undefined, false],
    [new SchemaField({ a: new BooleanField() }), { b: 1 }, { a: false }],
    [new SchemaField({ a: new BooleanField() }, { nullable: true }), undefined, null],
    [new ArrayField(new NumberField()), { 0: "1" }, [1]],
    [new SetField(new StringField()), new Set(["a"]), ["a"]],
  ])("cleans case %#", (field, given, cleaned) => {
    expect(field.clean(given)).toEqual(cleaned);
  });

  test.each([
    [new NumberField(), "1,5", /finite/],
    [new StringField({ choices: ["a"] }), "", /blank/],
    [new StringField({ choices: { a: "A" } }), "b", /valid choice/],
    [new fields.FilePathField({ categories: ["IMAGE"] }), "a.txt", /extension/],
    [new fields.DocumentIdField(), "short", /16-character/],
    [new fields.DocumentUUIDField({ type: "Item" }), "Actor.abcdefghijklmnop", /of a Item/],
    [new TypedObjectField(new NumberField()), { a: "x" }, /^a: /],
  ])("refuses case %#", (field, given, reason) => {
    expect(field.validate(field.clean(given)).message).toMatch(reason);
  });

  test("cannot be used twice", () => {
    const field = new NumberField();
    expect(() => new SchemaField({ a: field, b: field })).toThrow(/may not be reused/);
  });
});

describe("a model on v14", () => {
  class Bag extends DataModel {
    static defineSchema() {
      const pair = () => new SchemaField({ a: new NumberField({ initial: 1 }), b: new NumberField({ initial: 2 }) });
      return {
        size: new NumberField({ initial: 1 }),
        list: new ArrayField(pair()),
        keyed: new TypedObjectField(pair()),
      };
    }

    static validateJoint({ size, list }) {
      if (list.length > size) throw new Error("too full");
    }
  }
  const bag = () => new Bag({ list: [{ a: 5, b: 6 }], keyed: { x: { a: 5, b: 6 } } });

  test("reports only what changed, and forgets derived values", () => {
    const model = bag();
    model.keyed.x.a = 99;
    expect(model.updateSource({ size: "1", "keyed.x.b": 7, unknown: 1 })).toEqual({ keyed: { x: { b: 7 } } });
    expect(model.keyed.x).toEqual({ a: 5, b: 7 });
  });

  test("replaces an array whole", () => {
    expect(bag().updateSource({ "list.0.a": 9 })).toEqual({ list: [{ a: 9, b: 2 }] });
  });

  test("deletes and replaces with operators, and refuses v13's keys", () => {
    expect(bag().clone({ "keyed.x": new ForcedDeletion() }).keyed).toEqual({});
    expect(bag().clone({ keyed: new ForcedReplacement({ y: {} }) }).keyed).toEqual({ y: { a: 1, b: 2 } });
    expect(() => bag().updateSource({ "keyed.-=x": null })).toThrow(/practice table lacks/);
  });

  test("is untouched by an invalid change", () => {
    const model = bag();
    expect(() => model.updateSource({ size: 0, "keyed.x.a": 0 })).toThrow(/too full/);
    expect(model.toObject()).toEqual(bag().toObject());
  });
});

test("the difference of two sources, sent as JSON, turns one into the other", () => {
  const { source } = fc.letrec((tie) => ({
    source: fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value"), { noNullPrototype: true }),
    value: fc.oneof({ maxDepth: 3 }, fc.constantFrom(null, 0, "x"), fc.array(fc.nat(2)), tie("source")),
  }));
  fc.assert(
    fc.property(source, source, (before, after) => {
      const patch = JSON.parse(JSON.stringify(diffPatch(before, after)));
      expect(applyPatch(structuredClone(before), patch)).toEqual(after);
    }),
  );
});

test("mergeObject expands paths and honours its options", () => {
  expect(mergeObject({ a: { b: 1 } }, { "a.c": 2, d: 3 }, { insertKeys: false })).toEqual({ a: { b: 1, c: 2 } });
  expect(mergeObject({ a: 1, b: 1 }, { a: new ForcedDeletion() }, { applyOperators: true })).toEqual({ b: 1 });
  expect(() => mergeObject({}, {}, { performDeletions: true })).toThrow(/lacks/);
});

test("versions compare part by part", () => {
  expect([isNewerVersion("0.10.0", "0.9.1"), isNewerVersion("1.0", "1.0")]).toEqual([true, false]);
});

test("a strict namespace names what it lacks", () => {
  expect(() => strict("game", {}).cards).toThrow("lacks game.cards");
});
