// A mesh and its texture as a binary glTF file.
import { type Accessor, Document, TextureInfo, WebIO } from "npm:@gltf-transform/core@4.5.1";
import type { TileMesh } from "./blocks.ts";

/** The last 16-bit index is reserved. */
const MOST_NARROW_VERTICES = 65535;

export function glbOf(name: string, mesh: TileMesh, png: Uint8Array): Promise<Uint8Array> {
  const { positions, normals, uvs, indices } = mesh;
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type: "SCALAR" | "VEC2" | "VEC3", array: Parameters<Accessor["setArray"]>[0]): Accessor =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);

  const texture = document.createTexture(name).setMimeType("image/png").setImage(png);
  const material = document.createMaterial(name).setBaseColorTexture(texture).setMetallicFactor(0);
  // A texture that repeats would bleed the far edge's colours into each seam.
  material.getBaseColorTextureInfo()!
    .setWrapS(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setWrapT(TextureInfo.WrapMode.CLAMP_TO_EDGE)
    .setMagFilter(TextureInfo.MagFilter.LINEAR)
    .setMinFilter(TextureInfo.MinFilter.LINEAR_MIPMAP_LINEAR);

  const primitive = document.createPrimitive()
    .setAttribute("POSITION", accessor("VEC3", positions))
    .setAttribute("NORMAL", accessor("VEC3", normals))
    .setAttribute("TEXCOORD_0", accessor("VEC2", uvs))
    .setIndices(accessor("SCALAR", positions.length / 3 <= MOST_NARROW_VERTICES ? new Uint16Array(indices) : indices))
    .setMaterial(material);
  const node = document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive));
  document.getRoot().setDefaultScene(document.createScene(name).addChild(node));
  return new WebIO().writeBinary(document);
}
