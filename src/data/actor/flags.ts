/** Records which consequences of a fall or a death have been handled, so that none is handled twice. */
export interface FallRecord {
  count: number;
  /** True from when a fall is announced until the actor has Vida again. */
  open: boolean;
  /** True once Foundry's defeated status was set for this actor's death, or its 0 Vida in Dungeon Rift. */
  marked: boolean;
}

declare global {
  interface FlagConfig {
    Actor: {
      "fratura-e-lua": {
        fall?: Partial<FallRecord>;
        /** L28: each rescuer's latest try, with the round that it counts for. */
        rescues?: Record<string, { round: string; card: string }>;
        /** See `usual-reaction.ts`. */
        usualReaction?: string;
        /** On a summon: its summoner, and the summoner's condition that counts its duration. */
        summonedBy?: { uuid: string; conditionId: string };
        /** For each former owner's id, the time until which they owned the actor. */
        ownedUntil?: Record<string, number>;
      };
    };
  }
}
