const bytesOf = (text) => [...text].map((character) => character.charCodeAt(0));

/** Silent MP3 frames of 1,152 samples at 44,100 Hz and 128 kbit/s, in mono. */
export function frames(count) {
  return Array.from({ length: count }, () => [0xff, 0xfb, 0x90, 0xc0, ...Array(413).fill(0)]).flat();
}

/** A first frame as LAME writes it, which tells a decoder to drop it and 576 samples from each end of `count` more. */
export function infoFrame(count) {
  const lame = [...bytesOf("LAME3.100"), ...Array(12).fill(0), 0x24, 0x02, 0x40];
  const tag = [...bytesOf("Info"), 0, 0, 0, 1, 0, 0, 0, count, ...lame];
  return frames(1).toSpliced(21, tag.length, ...tag);
}

/** Each frame's body is given as bytes, or as text of one byte a character. */
export function id3v2(version, fields) {
  const size = (count, bits) => [0, 0, count >> bits, count & (2 ** bits - 1)];
  const body = Object.entries(fields).flatMap(([id, text]) => [
    ...bytesOf(id),
    ...size(text.length, version === 3 ? 8 : 7),
    ...bytesOf(`\0\0${text}`),
  ]);
  return [...bytesOf("ID3"), version, 0, 0, ...size(body.length + 20, 7), ...body, ...Array(20).fill(0)];
}

export function id3v1(title, track, genre) {
  return [...bytesOf(`TAG${title.padEnd(30)}`.padEnd(126, "\0")), track, genre];
}
