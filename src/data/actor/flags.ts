/** What has already followed from an actor's Vida and death, so that nothing follows twice. */
export interface FallRecord {
  count: number;
  /** The latest fall was told, and has not ended. */
  open: boolean;
  /** Its death was passed on to Foundry's defeated status. */
  marked: boolean;
}

declare global {
  interface FlagConfig {
    Actor: {
      "fratura-e-lua": {
        fall?: Partial<FallRecord>;
        /** L28: each rescuer's latest try, with the round that it counts for. */
        rescues?: Record<string, { round: string; card: string }>;
        /** By user id: the time up to which they are known to have owned it. */
        ownedUntil?: Record<string, number>;
      };
    };
  }
}
