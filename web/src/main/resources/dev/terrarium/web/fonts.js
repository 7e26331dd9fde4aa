// Measures and paints text. The class PageFonts is the other side.
"use strict";

globalThis.terrariumFonts = (() => {
  const MEASURING_SIZE = 100;
  const families = new Map();
  const sheet = document.createElement("canvas");
  const pen = sheet.getContext("2d", { willReadFrequently: true });

  function use(font, size) {
    pen.font = `${size}px ${families.get(font)}, sans-serif`;
    // Unhinted, so that widths grow evenly with size.
    pen.textRendering = "geometricPrecision";
    return pen;
  }

  return {
    load(font, bytes) {
      // A face that is made from bytes is parsed at once.
      const face = new FontFace(`terrarium${families.size}`, bytes);
      face.loaded.catch(() => {});
      if (face.status === "error") return NaN;
      document.fonts.add(face);
      families.set(font, face.family);
      const line = use(font, MEASURING_SIZE).measureText("x");
      return (line.fontBoundingBoxAscent - line.fontBoundingBoxDescent) / 2 / MEASURING_SIZE;
    },

    widthOf: (font, text) => use(font, MEASURING_SIZE).measureText(text).width / MEASURING_SIZE,

    paint(font, size, text, width, height, x, y) {
      [sheet.width, sheet.height] = [width, height];
      pen.fillStyle = "white";
      use(font, size).fillText(text, x, y);
      return new Int32Array(pen.getImageData(0, 0, width, height).data.buffer)
        .map((abgr) => (abgr & 0xff00ff00) | (abgr & 0xff) << 16 | (abgr >> 16 & 0xff));
    },
  };
})();
