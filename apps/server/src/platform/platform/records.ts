/** Regroups a stream's bytes into whole records, each of which gives its size in its first bytes. */
export async function* recordsOf(
  stream: AsyncIterable<Buffer>,
  headerBytes: number,
  sizeOf: (start: Buffer) => number,
): AsyncGenerator<Buffer> {
  let [held, length, wanted]: [Buffer[], number, number] = [[], 0, headerBytes];
  for await (const bytes of stream) {
    held.push(bytes);
    length += bytes.length;
    if (length < wanted) continue;
    let rest = Buffer.concat(held);
    for (;;) {
      wanted = rest.length < headerBytes ? headerBytes : sizeOf(rest);
      if (wanted < headerBytes) throw new Error('A record is shorter than its own header.');
      if (wanted > rest.length) break;
      yield rest.subarray(0, wanted);
      rest = rest.subarray(wanted);
    }
    [held, length] = [[rest], rest.length];
  }
}
