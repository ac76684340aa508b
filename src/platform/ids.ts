const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const FNV_OFFSET = 0x6c62272e07bb014262b821756295c58dn;
const FNV_PRIME = 0x1000000000000000000013bn;

/**
 * A document id that depends only on what it is for, so a repeated step finds its own earlier work.
 * It is 128-bit FNV-1a, because browsers withhold `crypto.subtle` from a LAN's plain HTTP.
 */
export function derivedId(...parts: (string | number)[]): string {
  let hash = FNV_OFFSET;
  for (const byte of new TextEncoder().encode(JSON.stringify(parts))) {
    hash = BigInt.asUintN(128, (hash ^ BigInt(byte)) * FNV_PRIME);
  }
  let id = "";
  for (; id.length < 16; hash /= 62n) id += ALPHABET.charAt(Number(hash % 62n));
  return id;
}
