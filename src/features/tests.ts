import { riftTestKind } from "../chat/cards/rift-test.ts";
import { defineCard } from "../chat/registry.ts";
import { RiftTestCard } from "../data/message/rift-test.ts";

export function registerTests(): void {
  defineCard("riftTest", RiftTestCard, riftTestKind);
}
