// A grid and a start in the fragment of an address, which browsers send to no server:
//
//     #v=1&start=0,3,down&grid=ROWS
//
// ROWS is the grid's text, compressed as zlib and written in base64url. zlib's checksum catches a
// link that was cut short or altered. Every later release must open every earlier version.

import { base64urlnopad } from "@scure/base";
import type { Problem } from "../engine/types.ts";

export interface Link {
  grid: Blob;
  /** As `ROW,COL,FACING`. */
  start: string;
}

const VERSION = 1;
/** Longer addresses get cut by the programs that they are sent through. */
const LONGEST_LINK = 65_000;
/** A short link can unpack to any size. No grid that the page takes is larger than this. */
const MOST_BYTES = 2 ** 24;

const DAMAGED: Problem = {
  reason: "this link is damaged, or was cut short",
  hint: "ask for it again, and copy all of it",
};

export async function writeLink({ grid, start }: Link): Promise<string> {
  const packed = await bytesOf(grid.stream().pipeThrough(new CompressionStream("deflate")));
  if ((packed.length * 4) / 3 > LONGEST_LINK) {
    throw { reason: "this grid is too large for a link", hint: "download it, and send the file" };
  }
  return `v=${VERSION}&start=${start}&grid=${base64urlnopad.encode(packed)}`;
}

export async function readLink(fragment: string): Promise<Link> {
  const { v: version, start, grid: rows } = Object.fromEntries(new URLSearchParams(fragment));
  if (Number(version) > VERSION) throw { reason: "this link needs a newer version of the page" };
  if (Number(version) !== VERSION || !start || !rows) throw DAMAGED;
  try {
    const packed = new Blob([new Uint8Array(base64urlnopad.decode(rows))]);
    const unpacked = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    return { grid: new Blob([await bytesOf(unpacked.pipeThrough(atMost(MOST_BYTES)))]), start };
  } catch {
    throw DAMAGED;
  }
}

async function bytesOf(stream: ReadableStream): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function atMost(bytes: number): TransformStream<Uint8Array, Uint8Array> {
  let room = bytes;
  return new TransformStream({
    transform(chunk, onward) {
      room -= chunk.length;
      if (room < 0) onward.error(new RangeError("too many bytes"));
      else onward.enqueue(chunk);
    },
  });
}
