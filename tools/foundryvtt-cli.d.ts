/** The package ships no types. These follow the comments in its lib/package.mjs. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(source: string, destination: string, options?: object): Promise<void>;
}
