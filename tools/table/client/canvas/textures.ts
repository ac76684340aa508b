import { Texture } from "pixi.js";

/** Vector images are drawn once at this many pixels along their longer side, unless they fill a scene. */
const VECTOR_SIZE = 512;
const textures = new Map<string, Promise<Texture | null>>();

async function read(src: string, size: number): Promise<Texture> {
  const image = Object.assign(new Image(), { src, crossOrigin: "anonymous" });
  await image.decode();
  if (!/\.svg($|\?)|^data:image\/svg/i.test(src)) return Texture.from(image);
  const scale = size / Math.max(image.naturalWidth, image.naturalHeight);
  const bitmap = document.createElement("canvas");
  bitmap.width = Math.round(image.naturalWidth * scale);
  bitmap.height = Math.round(image.naturalHeight * scale);
  bitmap.getContext("2d")?.drawImage(image, 0, 0, bitmap.width, bitmap.height);
  return Texture.from(bitmap);
}

export async function loadTexture(src: string, { fallback = "", size = VECTOR_SIZE } = {}): Promise<Texture | null> {
  const loading =
    textures.get(src) ??
    read(src, size).catch(() => {
      console.error(`The canvas could not load the image "${src}".`);
      return null;
    });
  textures.set(src, loading);
  return (await loading) ?? (fallback ? loadTexture(fallback) : null);
}
