// Has the browser decode a sound file to exactly its own frames, so that it can loop.
"use strict";

const decodeSound = (() => {
  const OGG_PAGE = 0x4f676753;
  const LAST_PAGE = 4;
  const LARGEST_BLOCK = 8192;

  function rateOf(bytes) {
    const text = new TextDecoder("latin1").decode(bytes.subarray(0, 512));
    const header = text.indexOf(text.startsWith("OggS") ? "\x01vorbis" : "fmt ");
    return header < 0 || header + 16 > bytes.length ? 0 : new DataView(bytes.buffer).getUint32(header + 12, true);
  }

  // The start of an Ogg file's last page, if no other page has sound.
  function onlyPageOfSound(bytes) {
    const view = new DataView(bytes.buffer);
    for (let page = 0; page + 27 < bytes.length && view.getUint32(page) === OGG_PAGE; ) {
      if (view.getBigInt64(page + 6, true) > 0) return bytes[page + 5] & LAST_PAGE ? page : undefined;
      page = endOfPage(bytes, page);
    }
  }

  function endOfPage(bytes, page) {
    const sizes = bytes.subarray(page + 27, page + 27 + bytes[page + 26]);
    return sizes.reduce((sum, size) => sum + size, page + 27 + sizes.length);
  }

  function setLength(bytes, page, frames) {
    const view = new DataView(bytes.buffer);
    view.setUint32(page + 6, frames, true);
    view.setUint32(page + 22, 0);
    let checksum = 0;
    for (const byte of bytes.subarray(page, endOfPage(bytes, page))) {
      checksum ^= byte << 24;
      for (let bit = 0; bit < 8; bit++) checksum = checksum << 1 ^ (checksum < 0 ? 0x04c11db7 : 0);
    }
    view.setInt32(page + 22, checksum, true);
  }

  function firstFrames(buffer, length) {
    const cut = new AudioBuffer({ length, numberOfChannels: buffer.numberOfChannels, sampleRate: buffer.sampleRate });
    for (let side = 0; side < cut.numberOfChannels; side++) cut.copyToChannel(buffer.getChannelData(side), side);
    return cut;
  }

  return async (bytes) => {
    // The browser resamples to the rate of the context that decodes, which would blur the two ends of a loop.
    const rate = rateOf(bytes);
    const decoder = new OfflineAudioContext(2, 1, rate >= 8000 && rate <= 96000 ? rate : 44100);
    const page = onlyPageOfSound(bytes);
    if (page === undefined) return decoder.decodeAudioData(bytes.buffer);

    // Chromium takes more than the padding off the end of such a file. Told that it is longer, it takes nothing.
    const frames = new DataView(bytes.buffer).getUint32(page + 6, true);
    setLength(bytes, page, frames + 2 * LARGEST_BLOCK);
    const padded = await decoder.decodeAudioData(bytes.buffer);
    return firstFrames(padded, Math.min(padded.length, Math.round(frames * padded.sampleRate / rate)));
  };
})();
